//! Standard output, buffered, with a progress bar for long jobs.

use crate::progress::Progress;
use std::io::{self, BufWriter, IsTerminal, Write};

/// Fewer squares than this are printed before a bar could be read.
const LONG_JOB: u64 = 10_000_000;

/// Where every answer goes.
pub type Output = BufWriter<Sink>;

/// Standard output, with errors that name it.
pub struct Sink {
    stdout: Box<dyn Write>,
    progress: Option<Progress>,
}

pub(crate) fn open() -> Output {
    // Someone typing cases wants each answer at once.
    let is_dialogue = io::stdin().is_terminal() && io::stdout().is_terminal();
    let capacity = if is_dialogue { 0 } else { 1 << 16 };
    BufWriter::with_capacity(capacity, Sink { stdout: unbuffered_stdout(), progress: None })
}

/// `Stdout` searches all it is given for line ends, which costs a large grid a fifth of its time.
fn unbuffered_stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(copy));
    }
    Box::new(io::stdout().lock())
}

/// Runs a `job` that prints `squares` squares, with a bar if that is long and would be seen.
pub fn with_progress(
    output: &mut Output,
    squares: u64,
    job: impl FnOnce(&mut Output) -> io::Result<()>,
) -> io::Result<()> {
    if squares >= LONG_JOB && io::stderr().is_terminal() && !io::stdout().is_terminal() {
        output.get_mut().progress = Some(Progress::new(squares));
    }
    let result = job(output);
    output.get_mut().progress = None;
    result
}

impl Write for Sink {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let written = self.stdout.write(text).map_err(name_the_output)?;
        if let Some(progress) = &mut self.progress {
            // A space or a line end follows each square in every text format.
            progress.advance(text[..written].iter().filter(|&&byte| byte <= b' ').count() as u64);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush().map_err(name_the_output)
    }
}

fn name_the_output(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write standard output: {error}"))
}
