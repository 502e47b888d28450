use std::io;
use std::io::Read;
use std::io::Write;

fn main() {
    let (mut text, mut output) = (String::new(), io::BufWriter::new(io::stdout()));
    let read = io::stdin().read_to_string(&mut text);
    let text = text.replace(is_blank, " ");
    let solved = read.and_then(|_| run(&mut text.split_whitespace(), &mut output));
    if let Err(error) = solved.and(output.flush()) {
        eprintln!("{error}");
        std::process::exit(2);
    }
}
