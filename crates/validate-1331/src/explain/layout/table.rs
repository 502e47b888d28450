//! A whole file as rows of tokens, at four bytes a token.

use knight_cli::error::on_line;
use knight_core::notation::Notation;
use knight_core::quoting::quote;
use std::io;
use std::ops::Range;

/// Numbers, files, words and lines are all counted below this, which leaves two bits for a tag.
pub const TAG: u32 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Number(u32),
    /// The letters of a square. The next token is its rank.
    File(u32),
    /// An index into [`Table::words`].
    Word(u32),
    /// `.` or `_`
    Dot,
    /// `-`
    Dash,
    MinusOne,
    /// An empty cell, or punctuation that stands by itself.
    Gap,
    /// The end of a row that began on this line.
    End(u32),
}
use Token::*;

const MARKS: [Token; 4] = [Dot, Dash, MinusOne, Gap];

impl Token {
    /// A number is its own code, so that a grid needs no second copy.
    #[inline]
    pub const fn code(self) -> u32 {
        match self {
            Number(number) => number,
            File(file) => TAG + file,
            Dot => 2 * TAG,
            Dash => 2 * TAG + 1,
            MinusOne => 2 * TAG + 2,
            Gap => 2 * TAG + 3,
            Word(index) => 2 * TAG + 4 + index,
            End(line) => 3 * TAG + line % TAG,
        }
    }

    #[inline]
    pub fn of(code: u32) -> Token {
        match (code / TAG, code % TAG) {
            (0, number) => Number(number),
            (1, file) => File(file),
            (2, index) => MARKS.get(index as usize).copied().unwrap_or_else(|| Word(index - 4)),
            (_, line) => End(line),
        }
    }

    /// Whether it can be a square of a grid.
    #[inline]
    pub fn is_cell(self) -> bool {
        matches!(self, Number(_) | Dot | Dash | MinusOne)
    }

    pub fn is_text(self) -> bool {
        matches!(self, File(_) | Word(_))
    }
}

#[derive(Default)]
pub struct Table {
    pub codes: Vec<u32>,
    pub words: Vec<String>,
}

/// A line, or what stands in one pair of brackets. It is never empty.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u32,
    pub start: usize,
    pub codes: &'a [u32],
}

impl Table {
    /// The rows whose codes are in `span`.
    pub fn rows_in(&self, span: Range<usize>) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self.codes[span.clone()].split_inclusive(|&code| code >= End(0).code());
        rows.scan(span.start, |next, row| {
            let (end, codes) = row.split_last()?;
            Some(Row { line: end % TAG, start: std::mem::replace(next, *next + row.len()), codes })
        })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows_in(0..self.codes.len())
    }

    /// A word or a square's letters in quotes, or any other token.
    pub fn show(&self, token: Token) -> String {
        match token {
            Word(index) => quote(&self.words[index as usize]),
            File(file) => quote(&Notation::Algebraic.col_label(file - 1)),
            Number(number) => number.to_string(),
            MinusOne => "-1".to_string(),
            _ => "a mark".to_string(),
        }
    }

    /// The error that the first word of `row`, or else its first token, is not what was `expected`.
    pub fn unexpected(&self, row: Row, expected: &str) -> io::Error {
        let token = row.tokens().find(|token| token.is_text()).unwrap_or(Token::of(row.codes[0]));
        on_line(row.line, format_args!("found {}, expected {expected}", self.show(token)))
    }
}

impl Row<'_> {
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Token> + ExactSizeIterator + Clone {
        self.codes.iter().map(|&code| Token::of(code))
    }

    /// Where the next row starts.
    pub fn end(self) -> usize {
        self.start + self.codes.len() + 1
    }

    pub fn has_text(self) -> bool {
        self.tokens().any(Token::is_text)
    }
}
