//! What all three binaries do around their work: arguments in, messages and a status out.

use crate::output::{self, Output};
use crate::usage;
use clap::Parser;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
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
pub trait Binary: Parser + Default {
    /// The name that begins its messages.
    const NAME: &'static str;

    /// Does the work, and returns the exit status.
    fn run(self, output: &mut Output) -> io::Result<u8>;

    /// The exit status if there is an error, in the arguments or in the work.
    fn failure_status(_command: &OsStr) -> u8 {
        FAILED
    }
}

/// Parses the arguments and runs them.
pub fn run<B: Binary>() -> ExitCode {
    PROGRAM.get_or_init(|| B::NAME);
    let mut output = output::open();
    // Judge mode does not pay for building the parser.
    let arguments = if std::env::args_os().len() > 1 { usage::parse() } else { Ok(B::default()) };
    let result = match arguments {
        Ok(arguments) => arguments.run(&mut output),
        Err(misuse) if misuse.use_stderr() => Err(io::Error::other(usage::one_line(misuse))),
        Err(help) => write!(output, "{help}").map(|()| ANSWERED),
    };
    let flushed = output.flush();
    let status = *result.as_ref().unwrap_or(&ANSWERED);
    ExitCode::from(match result.and(flushed) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            say(error);
            B::failure_status(&std::env::args_os().nth(1).unwrap_or_default())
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
