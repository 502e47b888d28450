//! A judge's input, read token by token, with errors that say where it went wrong.

use crate::scanner::{Scanner, is_blank};
use std::io::{self, Read};

/// Splits a stream at whitespace of any kind.
///
/// # Examples
///
/// ```
/// use knight_core::tokens::Tokens;
///
/// let mut tokens = Tokens::new("\u{feff}8\r\n\u{a0}x".as_bytes());
/// assert_eq!(tokens.number("the side", 4..=300)?, 8);
/// tokens.enter("case", 1);
/// assert_eq!(
///     tokens.number("the row", 0..=7).unwrap_err().to_string(),
///     r#"line 2, case 1: found "x", expected the row (0 to 7)"#
/// );
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Tokens<R> {
    pub(crate) scanner: Scanner<R>,
    word: String,
    part: Option<(&'static str, u64)>,
}

impl<R: Read> Tokens<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Tokens { scanner: Scanner::new(source), word: String::new(), part: None }
    }

    /// Names the part of the input that follows, such as case 2, for error messages.
    pub fn enter(&mut self, unit: &'static str, number: u64) {
        self.part = Some((unit, number));
    }

    /// The next token, which is empty at the end of the input. An overlong one ends in `...`.
    pub fn word(&mut self) -> io::Result<&str> {
        while self.scanner.next_if(is_blank)?.is_some() {}
        self.scanner.word(&mut self.word, is_blank)?;
        Ok(&self.word)
    }

    /// The last [`Tokens::word`] again.
    #[doc(hidden)]
    pub fn last(&self) -> &str {
        &self.word
    }

    /// The error that the last [`Tokens::word`] is not what was `expected`.
    pub fn unexpected(&self, expected: &str) -> io::Error {
        let part = self.part.map_or(String::new(), |(unit, number)| format!(", {unit} {number}"));
        let (line, found) = (self.scanner.line(), describe(self.last()));
        let message = format!("line {line}{part}: found {found}, expected {expected}");
        io::Error::new(io::ErrorKind::InvalidData, message)
    }
}

/// Quotes a token, with the likely cause if it looks like a whole file's fault.
#[doc(hidden)]
pub fn describe(token: &str) -> String {
    if token.is_empty() {
        "the end of the input".to_string()
    } else if is_binary(token) {
        let start: String = token.chars().take(8).collect();
        format!("{start:?} (binary data, or text that is not UTF-8)")
    } else if token.contains([',', ';', '"']) {
        format!("{token:?} (commas, semicolons and quotes are not separators)")
    } else {
        format!("{token:?}")
    }
}

/// Whether `token` was read from something other than UTF-8 text.
#[doc(hidden)]
pub fn is_binary(token: &str) -> bool {
    token.contains(['\0', char::REPLACEMENT_CHARACTER])
}
