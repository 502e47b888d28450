//! A whole file as rows of tokens, at four bytes a token.

use crate::error::{Error, unexpected};
use crate::walk::{HOLE, LEAST_MARK as TAG};
use knight_core::notation::Notation;
use knight_core::quoting::quote;
use std::ops::Range;
use std::rc::Rc;

pub const EXPECTED: &str = "a list of squares or a grid of move numbers";
/// An empty cell of a table, and the same where it is a square of a grid.
pub const EMPTY: Token = Symbol(0);
pub const BLANK: Token = Mark(0);
const PLACEHOLDERS: [&str; 6] = ["x", "none", "null", "nil", "nan", "undefined"];

/// `Word`, `Symbol` and `Mark` hold an index into [`Table::words`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Token {
    Number(u32),
    /// The letters of a square. The next token is its rank.
    File(u32),
    Word(u32),
    /// An empty cell, or punctuation that stands by itself.
    Symbol(u32),
    /// A square of a grid that has no number.
    Mark(u32),
    Hole,
    Dash,
    MinusOne,
    /// The end of a row that began on this line.
    End(u32),
}
use Token::*;

impl Token {
    /// A number is its own code, so that a grid needs no second copy.
    #[inline]
    pub const fn code(self) -> u32 {
        match self {
            Number(number) => number,
            File(file) => TAG + file,
            Hole => HOLE,
            Dash => HOLE + 1,
            MinusOne => HOLE + 2,
            Word(index) => HOLE + 3 + 3 * index,
            Symbol(index) => HOLE + 4 + 3 * index,
            Mark(index) => HOLE + 5 + 3 * index,
            End(line) => 3 * TAG + line % TAG,
        }
    }

    #[inline]
    pub fn of(code: u32) -> Token {
        match (code / TAG, code % TAG) {
            (0, number) => Number(number),
            (1, file) => File(file),
            (2, index @ ..3) => [Hole, Dash, MinusOne][index as usize],
            (2, index) => [Word, Symbol, Mark][index as usize % 3](index / 3 - 1),
            (_, line) => End(line),
        }
    }

    /// Whether it is a square, if it stands in a grid.
    #[inline]
    pub fn is_cell(self) -> bool {
        matches!(self, Number(_) | Mark(_) | Hole | Dash | MinusOne)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Number(_))
    }

    pub fn is_text(self) -> bool {
        matches!(self, File(_) | Word(_))
    }

    pub fn is_empty(self) -> bool {
        self == EMPTY || self == BLANK
    }

    pub fn is_gap(self) -> bool {
        matches!(self, Symbol(_))
    }
}

/// Whether a word is one that people put for a square with no number, as `?`, `X` or `None`.
pub fn is_mark(word: &str) -> bool {
    !word.contains(char::is_alphanumeric)
        || PLACEHOLDERS.iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

#[derive(Default)]
pub struct Table {
    pub codes: Vec<u32>,
    pub words: Vec<String>,
    /// Where each token begins and ends on its line, if that was asked for.
    pub edges: Vec<[u32; 2]>,
    /// How many squares it names, as `a1`.
    pub squares: usize,
    /// The comments, if they were left out.
    pub comments: Option<Rc<Table>>,
    /// The word or symbol that stands for a square with no number.
    pub mark: Option<Token>,
    pub has_tabs: bool,
    pub has_bars: bool,
    pub is_markdown: bool,
}

/// It is never empty.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u32,
    /// Where it starts in the table, and where the next row does.
    pub start: usize,
    pub end: usize,
    pub codes: &'a [u32],
}

impl Table {
    /// The same table with other `codes`.
    pub fn with(&self, codes: Vec<u32>) -> Table {
        let (words, comments) = (self.words.clone(), self.comments.clone());
        Table { codes, words, edges: Vec::new(), comments, ..*self }
    }

    /// All rows, as they were written.
    pub fn whole_rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.whole_rows_in(0..self.codes.len())
    }

    fn whole_rows_in(&self, span: Range<usize>) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self.codes[span.clone()].split_inclusive(|&code| code >= End(0).code());
        rows.scan(span.start, |end, row| {
            let (last, codes) = row.split_last()?;
            let start = std::mem::replace(end, *end + row.len());
            Some(Row { line: last % TAG, start, end: *end, codes })
        })
    }

    /// The rows in `span`, without the gaps at their ends. A ruled or empty line is no row.
    pub fn rows_in(&self, span: Range<usize>) -> impl Iterator<Item = Row<'_>> + Clone {
        self.whole_rows_in(span).filter_map(|row| {
            let last = row.codes.iter().rposition(|&code| !Token::of(code).is_gap())?;
            Some(Row { codes: &row.codes[..=last], ..row })
        })
    }

    pub fn rows_from(&self, start: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows_in(start..self.codes.len())
    }

    /// The line of the first comment that was left out.
    pub fn first_comment(&self) -> Option<u32> {
        Some(self.comments.as_ref()?.rows_from(0).next()?.line)
    }

    /// The text of a word, or else nothing.
    pub fn word(&self, token: Token) -> &str {
        if matches!(token, Word(_)) { self.text(token) } else { "" }
    }

    /// The text of a word, a symbol or a mark.
    pub fn text(&self, token: Token) -> &str {
        if let Word(i) | Symbol(i) | Mark(i) = token { &self.words[i as usize] } else { "" }
    }

    pub fn show(&self, token: Token) -> String {
        match token {
            EMPTY | BLANK => "an empty cell".to_string(),
            Word(_) | Symbol(_) | Mark(_) => quote(self.text(token)),
            File(file) => {
                format!("a number with the letter {}", Notation::Algebraic.col_label(file - 1))
            }
            Number(number) => number.to_string(),
            MinusOne => "-1".to_string(),
            Dash => "a dash".to_string(),
            Hole | End(_) => "a mark".to_string(),
        }
    }

    /// The error that the first word of `row`, or else its first token, is not what was `expected`.
    pub fn refusal(&self, row: Row, expected: &str) -> Error {
        let token = row.tokens().find(|token| token.is_text()).unwrap_or(Token::of(row.codes[0]));
        unexpected(row.line, self.show(token), expected)
    }
}

impl Row<'_> {
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Token> + Clone {
        self.codes.iter().map(|&code| Token::of(code))
    }

    pub fn count(self, is_wanted: impl Fn(Token) -> bool) -> usize {
        self.tokens().filter(|&token| is_wanted(token)).count()
    }
}
