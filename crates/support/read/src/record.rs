//! One row of a file with its text, and the squares that it lists.

use crate::error::{Error, Result, unexpected};
use crate::lexer::{Kind, Lexer};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::quoting::quote;
use std::io::Read;
use std::ops::Range;

pub struct Lexeme {
    pub kind: Kind,
    line: u32,
    span: Range<usize>,
}

#[derive(Default)]
pub struct Record {
    pub text: String,
    pub tokens: Vec<Lexeme>,
    /// The line of the latest comment, and where it starts in this row.
    comment: (u32, usize),
}

impl Record {
    /// Reads the next row, up to one of the `ends`. False means that the file has ended.
    pub fn read(
        &mut self,
        lexer: &mut Lexer<impl Read>,
        ends: &[Kind],
        most: usize,
    ) -> Result<bool> {
        self.text.clear();
        self.tokens.clear();
        self.comment.1 = 0;
        while let Some((kind, line)) = lexer.next()? {
            if ends.contains(&kind) {
                return Ok(true);
            } else if self.text.len() > most {
                return Err(unexpected(line, "a very long row", format!("at most {most} bytes")));
            }
            let span = self.text.len()..self.text.len() + lexer.text.len();
            // A spreadsheet's `#N/A` starts no comment, and nor does `#1`.
            let is_comment = |mark: &str| mark.bytes().all(|byte| byte == b'#');
            let word = &lexer.text;
            let start = match (kind, self.tokens.last()) {
                (Kind::Symbol, _) => word.starts_with('#').then_some(span.start),
                (Kind::Word, Some(last)) if is_comment(&self.text[last.span.clone()]) => {
                    (word.to_uppercase() != *word || !word.is_ascii()).then_some(last.span.start)
                }
                _ => None,
            };
            if let Some(start) = start.filter(|_| self.comment.0 != line) {
                self.comment = (line, start);
            }
            self.text.push_str(word);
            if !matches!(kind, Kind::Space | Kind::Delimiter | Kind::RowEnd) {
                limits::push(&mut self.tokens, Lexeme { kind, line, span })?;
            }
        }
        Ok(!self.text.is_empty())
    }

    pub fn line(&self) -> u32 {
        self.tokens.first().map_or(0, |token| token.line)
    }

    /// The tokens before the comment, and those in it.
    pub fn parts(&self) -> (&[Lexeme], &[Lexeme]) {
        let (line, start) = self.comment;
        let is_comment = |token: &&Lexeme| token.line == line && token.span.start >= start;
        let length = self.tokens.iter().rev().take_while(is_comment).count();
        self.tokens.split_at(self.tokens.len() - length)
    }

    /// The text from the first of `tokens` to the last.
    pub fn text(&self, tokens: &[Lexeme]) -> &str {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.span.start..last.span.end])
    }

    /// Whether it names columns, as `row,col` or `from,to`. A word of two letters may be a
    /// mistyped square, and under `x,y` or `col,row` the rows may not come first.
    pub fn is_header(&self) -> bool {
        let tokens = self.parts().0;
        let words = touching(tokens).map(|word| self.text(word).to_lowercase()).collect_vec();
        words.iter().any(|word| word.len() > 2 || word == "r")
            && words.iter().all(|word| word.chars().all(|c| c.is_alphabetic() || c == '_'))
            && !words[0].starts_with("col")
            && words[0] != "c"
    }

    /// Shows `take` each square, as `parse` reads `a1` or `ROW,COL`. Punctuation may stand
    /// between the squares of `moves`.
    pub fn squares<S>(
        &self,
        moves: bool,
        expected: &str,
        parse: impl Fn(&str) -> Option<S>,
        mut take: impl FnMut(S, u32) -> Result<()>,
    ) -> Result<()> {
        let tokens = self.parts().0;
        let mut rest = tokens;
        while let Some(first) = rest.first() {
            let index = tokens.len() - rest.len();
            let (square, length) = match (first.kind, rest.get(1).map(|next| next.kind)) {
                (Kind::Symbol | Kind::Punctuation, Some(_)) if moves && index > 0 => {
                    rest = &rest[1..];
                    continue;
                }
                (Kind::Number(row), Some(Kind::Number(col))) => (parse(&format!("{row},{col}")), 2),
                _ => (parse(self.text(&rest[..1])), 1),
            };
            take(square.ok_or_else(|| self.refusal(index, length, expected))?, first.line)?;
            rest = &rest[length..];
        }
        Ok(())
    }

    /// The error that so many tokens from `index` on, with all that they touch, are not `expected`.
    fn refusal(&self, index: usize, length: usize, expected: &str) -> Error {
        let before = touching(&self.tokens[..=index]).last().map_or(1, <[_]>::len);
        let after = touching(&self.tokens[index + length - 1..]).next().map_or(1, <[_]>::len);
        let found = &self.tokens[index + 1 - before..index + length - 1 + after];
        unexpected(self.tokens[index].line, quote(self.text(found)), expected)
    }
}

/// A first row that counts the others, or names their columns.
#[derive(Default)]
pub enum Heading {
    #[default]
    None,
    Count(u32, i32),
    /// Words, and their fault if nothing follows them.
    Names(Error),
}

impl Heading {
    /// Lets the `fault` of a `record` pass, if that `is_first` and can be the heading.
    pub fn excuse(&mut self, record: &Record, is_first: bool, fault: Result<()>) -> Result<()> {
        *self = match (fault, record.parts().0) {
            (fault, _) if !is_first || !matches!(self, Heading::None) => return fault,
            (_, &[Lexeme { kind: Kind::Number(count), line, .. }]) => Heading::Count(line, count),
            (Err(fault), _) if record.is_header() => Heading::Names(fault),
            (fault, _) => return fault,
        };
        Ok(())
    }

    /// Refuses a heading that does not suit so many `items`.
    pub fn check(self, items: u64) -> Result<()> {
        match self {
            Heading::Count(line, count) if u64::try_from(count) != Ok(items) => Err(unexpected(
                line,
                format!("the count {count}"),
                format!("{items} for what follows"),
            )),
            Heading::Names(fault) if items == 0 => Err(fault),
            _ => Ok(()),
        }
    }
}

/// The stretches of `tokens` that have nothing between them.
pub fn touching(tokens: &[Lexeme]) -> impl Iterator<Item = &[Lexeme]> {
    tokens.chunk_by(|token, next| token.span.end == next.span.start)
}
