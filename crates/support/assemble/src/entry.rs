use std::io::{self, Read};

fn main() {
    let (mut text, mut output) = (String::new(), io::BufWriter::new(io::stdout()));
    let read = io::stdin().read_to_string(&mut text);
    let solved = read.and_then(|_| run(&mut Words(&text), &mut output));
    if let Err(error) = solved.and(output.flush()) {
        eprintln!("{error}");
        std::process::exit(2);
    }
}
