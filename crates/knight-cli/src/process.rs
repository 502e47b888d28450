//! What all three binaries do around their work: arguments in, messages and a status out.

use crate::output::{self, Output};
use crate::usage;
use clap::Parser;
use knight_core::quoting::shorten;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

/// The exit status of a command that answered.
pub const ANSWERED: u8 = 0;
/// The exit status of a subcommand whose answer is no.
pub const NO: u8 = 1;
/// The exit status of bad input, bad usage or an I/O failure.
pub const FAILED: u8 = 2;

static PROGRAM: OnceLock<&str> = OnceLock::new();

/// A binary's arguments. The default is judge mode on standard input.
pub trait Program: Parser + Default {
    /// The name that begins its messages.
    const NAME: &'static str;

    /// Does the work, and returns the exit status.
    fn run(self, output: &mut Output) -> io::Result<u8>;

    /// The exit status if there is an error, in these arguments or in the work.
    fn failure_status(&self) -> u8 {
        FAILED
    }
}

/// Parses the arguments and runs them.
pub fn run<P: Program>() -> ExitCode {
    PROGRAM.get_or_init(|| P::NAME);
    let mut output = output::open();
    // Judge mode does not pay for building the parser.
    let arguments = if std::env::args_os().len() > 1 { usage::parse() } else { Ok(P::default()) };
    let (failure, result) = match arguments {
        Ok(arguments) => (arguments.failure_status(), arguments.run(&mut output)),
        Err(misuse) if misuse.use_stderr() => {
            let understood = usage::parse_up_to_error::<P>().unwrap_or_default();
            (understood.failure_status(), Err(io::Error::other(usage::one_line(misuse))))
        }
        Err(help) => (FAILED, write!(output, "{help}").map(|()| ANSWERED)),
    };
    let flushed = output.flush();
    let status = *result.as_ref().unwrap_or(&ANSWERED);
    ExitCode::from(match result.and(flushed) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            say(error);
            failure
        }
        _ => status,
    })
}

/// A verdict's `status`, which stands even if the reader left before all was `written`.
pub fn verdict(status: u8, written: io::Result<()>) -> io::Result<u8> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(status),
    }
}

/// Prints one line on standard error, after the program's name.
pub fn say(message: impl Display) {
    let line = format!("{}: {message}\n", PROGRAM.get().unwrap_or(&"knight"));
    // There is nowhere left to report a failure to.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Puts `place` before an error's message.
pub fn at(place: impl Display, error: impl Into<io::Error>) -> io::Error {
    let error = error.into();
    io::Error::new(error.kind(), format!("{place}: {error}"))
}

/// The error that something is wrong on a `line` of a file.
pub fn on_line(line: impl Display, problem: impl Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("line {line}: {problem}"))
}

/// The error that `path` could not be used for `action`.
pub fn path_error(action: &str, path: &Path, error: &io::Error) -> io::Error {
    let name = shorten(&format!("{path:?}"), 200);
    io::Error::new(error.kind(), format!("cannot {action} {name}: {error}"))
}

/// `number` and `noun`, which gets an `s` unless there is one.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
