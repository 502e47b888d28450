//! The files of squares that the queries read.

pub mod avoid;
mod map;
pub mod pairs;

use knight_core::reader::is_blank;
use knight_core::scanner::{Scanner, is_line_end};
use std::io::{self, Read};

/// A file's words, line by line.
///
/// Spreadsheets and scripts write `ROW,COL` with other separators, in quotes or in brackets. So
/// all of these separate words, and two numbers in a row make a square.
struct Lines<R> {
    scanner: Scanner<R>,
    longest_word: usize,
    is_in_comment: bool,
}

struct Word {
    text: String,
    is_after_bracket: bool,
    /// A lone `#` starts a comment. A spreadsheet's `#N/A` does not, and binary data ends one.
    is_comment: bool,
}

impl<R: Read> Lines<R> {
    fn new(source: R, longest_word: usize) -> Self {
        Lines { scanner: Scanner::new(source), longest_word, is_in_comment: false }
    }

    /// The number of the next line, if there is one.
    fn start(&mut self) -> io::Result<Option<u64>> {
        self.is_in_comment = false;
        while self.scanner.next_if(is_separator)?.is_some() {}
        Ok(self.scanner.peek()?.map(|_| self.scanner.line()))
    }

    /// The rest of the line's words.
    fn words(&mut self) -> impl Iterator<Item = io::Result<Word>> {
        std::iter::from_fn(|| self.word().transpose())
    }

    fn word(&mut self) -> io::Result<Option<Word>> {
        let (mut text, mut is_after_bracket) = (String::new(), false);
        while let Some(c) = self.scanner.next_if(|c| is_separator(c) && !is_line_end(c))? {
            is_after_bracket |= ")]}".contains(c);
        }
        self.scanner.word(&mut text, self.longest_word, is_separator)?;
        self.is_in_comment = (self.is_in_comment || text == "#") && !text.contains('\0');
        let is_comment = self.is_in_comment;
        Ok((!text.is_empty()).then_some(Word { text, is_after_bracket, is_comment }))
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c) || ",;\"'()[]{}".contains(c)
}

/// Joins the words of one line into the texts of squares.
#[derive(Default)]
struct Joiner {
    row: Option<String>,
}

impl Joiner {
    /// The square that `word` completes, if it does.
    fn push(&mut self, word: &str) -> Option<String> {
        match self.row.take() {
            Some(row) => Some(format!("{row},{word}")),
            None if is_digits(word.trim_start_matches('-')) => self.row.replace(word.to_owned()),
            None => Some(word.to_owned()),
        }
    }

    /// A row that was left without its column.
    fn finish(&mut self) -> Option<String> {
        self.row.take().map(|row| row + ",")
    }
}

fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
