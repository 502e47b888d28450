//! Why a file is refused.

use knight_cli::error::on_line;
use std::fmt::Display;
use std::io;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a file is refused. Only the file's own text stands in quotes.
#[derive(Debug)]
pub enum Error {
    /// It cannot be read, or does not fit in memory.
    Io(io::Error),
    /// The line, what was found there, and what was expected.
    Unexpected(u32, String, String),
    /// The line, and the question that the file leaves open.
    Unsure(u32, String),
}

pub fn unexpected(line: u32, found: impl Display, expected: impl Display) -> Error {
    Error::Unexpected(line, found.to_string(), expected.to_string())
}

pub fn unsure(line: u32, question: impl Display) -> Error {
    Error::Unsure(line, question.to_string())
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Io(error)
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> io::Error {
        match error {
            Error::Io(error) => error,
            Error::Unexpected(line, found, expected) => {
                on_line(line, format_args!("found {found}, expected {expected}"))
            }
            Error::Unsure(line, question) => {
                on_line(line, format_args!("cannot tell whether {question}"))
            }
        }
    }
}
