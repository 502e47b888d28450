//! Characters and line numbers from a stream of UTF-8, in constant memory.

use std::io::{self, Read};

/// No legal word has this many bytes, so an endless one is cut short here.
const LONGEST_WORD: usize = 32;

/// Whether `c` separates tokens. Text pasted from web pages brings zero-width spaces, editors
/// add a byte order mark, and DOS tools end a file with Ctrl-Z.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

/// Whether `c` is, or is half of, a line end.
pub fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// Reads no further than it is asked to, so it suits a terminal as well as a file.
pub struct Scanner<R> {
    source: R,
    buffer: Vec<u8>,
    start: usize,
    exhausted: bool,
    line: u64,
    previous: char,
}

impl<R: Read> Scanner<R> {
    /// Starts on line 1 of `source`.
    pub fn new(source: R) -> Self {
        Scanner { source, buffer: Vec::new(), start: 0, exhausted: false, line: 1, previous: ' ' }
    }

    /// The line of the next character. LF, CRLF and CR each end a line.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The last character consumed.
    pub fn previous(&self) -> char {
        self.previous
    }

    /// The bytes that have arrived and are not yet consumed.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// The next character, or U+FFFD where the bytes are not UTF-8.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<char>> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some(char::from(byte))),
            _ => self.decode(),
        }
    }

    /// Consumes `bytes` buffered bytes, the last character being `last` and no other a line end.
    #[inline]
    pub fn consume(&mut self, bytes: usize, last: char) {
        self.start += bytes;
        self.line += u64::from(is_line_end(last) && (self.previous, last) != ('\r', '\n'));
        self.previous = last;
    }

    /// Consumes the next character if it is `wanted`.
    #[inline]
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        let next = self.peek()?.filter(|&c| wanted(c));
        if let Some(c) = next {
            let bytes = if c == char::REPLACEMENT_CHARACTER { 1 } else { c.len_utf8() };
            self.consume(bytes, c);
        }
        Ok(next)
    }

    /// Replaces `word` with all up to a `separator`. An overlong one is cut and ends in `...`.
    pub fn word(&mut self, word: &mut String, separator: impl Fn(char) -> bool) -> io::Result<()> {
        word.clear();
        while let Some(c) = self.next_if(|c| !separator(c))? {
            if word.len() >= LONGEST_WORD {
                word.push_str("...");
                break;
            }
            word.push(c);
        }
        Ok(())
    }

    #[cold]
    fn decode(&mut self) -> io::Result<Option<char>> {
        self.fill(1)?;
        let length = match self.buffered().first() {
            Some(lead) => lead.leading_ones().clamp(1, 4) as usize,
            None => return Ok(None),
        };
        self.fill(length)?;
        let text = self.buffered().get(..length).and_then(|bytes| std::str::from_utf8(bytes).ok());
        Ok(text.map_or(Some(char::REPLACEMENT_CHARACTER), |text| text.chars().next()))
    }

    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while self.buffered().len() < wanted && !self.exhausted {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let kept = self.buffer.len();
            self.buffer.resize(8192, 0);
            let result = self.source.read(&mut self.buffer[kept..]);
            self.buffer.truncate(kept + result.as_ref().unwrap_or(&0));
            match result {
                Ok(count) => self.exhausted = count == 0,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
