//! A whole file as rows of tokens, at four bytes a token.

use crate::comment::Comment;
use crate::error::{Error, Result, unexpected};
use crate::lexer::{Kind, Lexer};
use crate::walk::{HOLE, LEAST_MARK as TAG};
use knight_cli::limits::{self, MOST_HELD};
use knight_core::notation::Notation;
use knight_core::quoting::quote;
use std::collections::HashMap;
use std::io::Read;
use std::ops::Range;

pub const EXPECTED: &str = "a list of squares or a grid of move numbers";
/// A numbered list has four tokens a square.
const MOST_TOKENS: usize = 4 * MOST_HELD as usize + 1000;
/// The most different words, and the most words with no number between them.
const MOST_WORDS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Token {
    Number(u32),
    /// The letters of a square. The next token is its rank.
    File(u32),
    /// An index into [`Table::words`].
    Word(u32),
    Hole,
    Dot,
    Dash,
    MinusOne,
    /// An empty cell, or other punctuation that stands by itself.
    Gap,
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
            Dot => HOLE + 1,
            Dash => HOLE + 2,
            MinusOne => HOLE + 3,
            Gap => HOLE + 4,
            Word(index) => HOLE + 5 + index,
            End(line) => 3 * TAG + line % TAG,
        }
    }

    #[inline]
    pub fn of(code: u32) -> Token {
        match (code / TAG, code % TAG) {
            (0, number) => Number(number),
            (1, file) => File(file),
            (2, index @ ..5) => [Hole, Dot, Dash, MinusOne, Gap][index as usize],
            (2, index) => Word(index - 5),
            (_, line) => End(line),
        }
    }

    /// Whether it can be a square of a grid.
    #[inline]
    pub fn is_cell(self) -> bool {
        matches!(self, Number(_) | Hole | Dot | Dash | MinusOne)
    }

    pub fn is_text(self) -> bool {
        matches!(self, File(_) | Word(_))
    }
}

#[derive(Default)]
pub struct Table {
    pub codes: Vec<u32>,
    pub words: Vec<String>,
    /// How many squares it names, as `a1`.
    pub squares: usize,
    /// Whether comments were left out, and the line of the first.
    pub has_comments: bool,
    pub comment: Option<u32>,
}

/// It is never empty.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u32,
    pub start: usize,
    pub codes: &'a [u32],
}

impl Table {
    /// Without `has_comments`, the words and squares of a comment are read like any others.
    pub fn read(source: impl Read, has_comments: bool) -> Result<Table> {
        let (mut lexer, mut builder) = (Lexer::new(source), Builder::default());
        loop {
            while let Some((number, is_delimited)) = lexer.plain_number() {
                builder.push(Number(number), lexer.line())?;
                builder.is_cell_filled = !is_delimited;
            }
            let Some((kind, line)) = lexer.next()? else {
                return builder.end_row().map(|()| Table { has_comments, ..builder.table });
            };
            if lexer.comment == Comment::Yes && has_comments {
                builder.table.comment.get_or_insert(line);
            } else {
                builder.take(kind, &lexer.text, line, lexer.row_has_words)?;
            }
        }
    }

    /// The rows whose codes are in `span`.
    pub fn rows_in(&self, span: Range<usize>) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self.codes[span.clone()].split_inclusive(|&code| code >= End(0).code());
        rows.scan(span.start, |next, row| {
            let (end, codes) = row.split_last()?;
            Some(Row { line: end % TAG, start: std::mem::replace(next, *next + row.len()), codes })
        })
    }

    pub fn rows_from(&self, start: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows_in(start..self.codes.len())
    }

    /// The text of a word, or else nothing.
    pub fn word(&self, token: Token) -> &str {
        if let Word(index) = token { &self.words[index as usize] } else { "" }
    }

    pub fn show(&self, token: Token) -> String {
        match token {
            Word(_) => quote(self.word(token)),
            File(file) => format!("a square on file {}", Notation::Algebraic.col_label(file - 1)),
            Number(number) => number.to_string(),
            MinusOne => "-1".to_string(),
            _ => "a mark".to_string(),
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

    /// Where the next row starts.
    pub fn end(self) -> usize {
        self.start + self.codes.len() + 1
    }
}

#[derive(Default)]
struct Builder {
    table: Table,
    word_indices: HashMap<String, u32>,
    words_in_a_run: usize,
    /// Where the present row starts, and on which line.
    row: (usize, u32),
    /// Whether anything has come since the last delimiter.
    is_cell_filled: bool,
    /// Gaps are held back, since at the end of a row they mean nothing.
    gaps: usize,
}

impl Builder {
    fn take(&mut self, kind: Kind, text: &str, line: u32, is_after_words: bool) -> Result<()> {
        let is_cut = matches!(kind, Kind::Symbol | Kind::Punctuation)
            && (text.contains('…') || text.contains("...") && !text.contains("...."));
        let row = &self.table.codes[self.row.0..];
        // A star is how `explain` itself marks a square.
        match (kind, text.strip_suffix('*').unwrap_or(text)) {
            _ if is_cut && is_after_words => self.push_word(text, line)?,
            _ if is_cut => return Err(unexpected(line, quote(text), "the whole tour")),
            (Kind::Number(-1), _) => self.push(MinusOne, line)?,
            (Kind::Number(number @ 0..), _) => self.push(Number(number as u32), line)?,
            (Kind::Number(_) | Kind::Word, _) => self.push_word(text, line)?,
            (Kind::Square(square), _) => {
                self.table.squares += 1;
                self.push(File(square.file), line)?;
                self.push(Number(square.rank), line)?;
            }
            (Kind::Symbol, "#" | "##") => self.push(Hole, line)?,
            (Kind::Symbol, "." | ".." | "_" | "__" | "·") => self.push(Dot, line)?,
            (Kind::Symbol, "-" | "−" | "–" | "—") => self.push(Dash, line)?,
            (Kind::Symbol, _) => (self.gaps, self.is_cell_filled) = (self.gaps + 1, true),
            (Kind::Delimiter, _) => {
                self.gaps += usize::from(!std::mem::take(&mut self.is_cell_filled))
            }
            (Kind::RowEnd | Kind::LineEnd, _) => self.end_row()?,
            // Commas or a bullet before a bracket are no cells.
            (_, "[" | "(" | "{") if row.is_empty() || row == [Dash.code()] => {
                self.table.codes.truncate(self.row.0);
                self.end_row()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        if self.table.codes.len() > self.row.0 {
            self.hold(End(self.row.1))?;
        }
        (self.row.0, self.is_cell_filled, self.gaps) = (self.table.codes.len(), false, 0);
        Ok(())
    }

    fn push_word(&mut self, word: &str, line: u32) -> Result<()> {
        let Table { codes, words, .. } = &mut self.table;
        // Before a word, `#` is no hole.
        if codes[self.row.0..] == [HOLE] {
            codes.pop();
        }
        let index = *self.word_indices.entry(word.to_owned()).or_insert_with(|| {
            words.push(word.to_owned());
            words.len() as u32 - 1
        });
        let run = self.words_in_a_run + 1;
        if run.max(words.len()) > MOST_WORDS {
            return Err(unexpected(line, format!("over {MOST_WORDS} words"), EXPECTED));
        }
        self.push(Word(index), line).map(|()| self.words_in_a_run = run)
    }

    #[inline(always)]
    fn push(&mut self, token: Token, line: u32) -> Result<()> {
        if self.table.codes.len() == self.row.0 {
            self.row.1 = line;
        }
        for _ in 0..std::mem::take(&mut self.gaps) {
            self.hold(Gap)?;
        }
        (self.is_cell_filled, self.words_in_a_run) = (true, 0);
        self.hold(token)
    }

    #[inline(always)]
    fn hold(&mut self, token: Token) -> Result<()> {
        if self.table.codes.len() >= MOST_TOKENS {
            return Err(Error::other(format!("a walk takes at most {MOST_HELD} squares")));
        }
        limits::push(&mut self.table.codes, token.code())
    }
}
