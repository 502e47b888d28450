//! Errors that say where they happened.

use knight_core::quoting::shorten;
use std::fmt::Display;
use std::io;
use std::path::Path;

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
