//! What all three binaries do around their work: arguments in, messages and a status out.

use crate::output::{self, Output};
use crate::tokens::{describe, is_binary};
use clap::Parser;
use clap::error::{ContextKind, ErrorKind};
use itertools::Itertools;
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

/// Parses the arguments and runs `command` on them. Any error exits with `failure`.
pub fn run<A: Parser + Default>(
    program: &'static str,
    failure: u8,
    command: impl FnOnce(A, &mut Output) -> io::Result<u8>,
) -> ExitCode {
    PROGRAM.get_or_init(|| program);
    let mut output = output::open();
    // Judge mode does not pay for building the parser.
    let arguments = if std::env::args_os().len() > 1 { A::try_parse() } else { Ok(A::default()) };
    let result = match arguments {
        Ok(arguments) => command(arguments, &mut output),
        Err(usage) if usage.use_stderr() => Err(io::Error::other(one_line(&usage))),
        Err(help) => write!(output, "{help}").map(|()| ANSWERED),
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

/// A user's text for a message: in quotes, cut short, with control characters escaped.
pub fn quote(text: &str) -> String {
    if is_binary(text) { describe(text) } else { format!("{:?}", shorten(text, 40)) }
}

/// The error that `path` could not be used for `action`.
pub fn path_error(action: &str, path: &Path, error: &io::Error) -> io::Error {
    let name = shorten(&format!("{path:?}"), 200);
    io::Error::new(error.kind(), format!("cannot {action} {name}: {error}"))
}

fn shorten(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// clap's complaint without the usage block. It echoes arguments, so it is made safe too.
fn one_line(usage: &clap::Error) -> String {
    let text = match (usage.kind(), usage.get(ContextKind::InvalidSubcommand)) {
        // A mistyped command passes for FILE, and clap then calls the next word a subcommand.
        (ErrorKind::ArgumentConflict, Some(word)) => {
            format!("unexpected argument '{word}': give one FILE, or begin with a command")
        }
        _ => usage.to_string(),
    };
    let complaint = text
        .trim_start_matches("error: ")
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .flat_map(str::split_whitespace)
        .map(|word| shorten(word, 40).escape_debug().to_string().replace("\\'", "'"))
        .join(" ");
    format!("{} (see --help)", shorten(&complaint, 300))
}
