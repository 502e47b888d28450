//! The plain reader that a solution uses, and that a submission carries.
//! The binaries read with [`Tokens`](crate::tokens::Tokens), which streams and names lines.

use std::io;
use std::ops::RangeInclusive;

/// The text that has not been read yet.
pub struct Words<'a>(pub &'a str);

impl Words<'_> {
    /// The next word, as `parse` reads it. Any other word is an error that asks for `what`.
    pub fn read<T>(&mut self, what: &str, parse: impl Fn(&str) -> Option<T>) -> io::Result<T> {
        let text = self.0.trim_start_matches(is_blank);
        let (word, rest) = text.split_at(text.find(is_blank).unwrap_or(text.len()));
        self.0 = rest;
        parse(word).ok_or_else(|| io::Error::new(io::ErrorKind::Other, format!("expected {what}")))
    }

    /// The next word, as a number in `range`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> io::Result<u32> {
        self.read(what, |word| word.parse().ok().filter(|n| range.start() <= n && n <= range.end()))
    }
}

/// Whether `c` separates words. Web pages and editors add spaces that nobody can see.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '\x1a')
}
