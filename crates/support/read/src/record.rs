//! One row of a file with its text, and the squares that it lists.

use crate::comment::Comment;
use crate::error::{Error, Result, unexpected};
use crate::lexer::{Kind, Lexer};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::quoting::quote;
use std::io::Read;
use std::ops::Range;

/// A heading is looked for on so many lines.
const MOST_TITLES: u32 = 20;

pub struct Lexeme {
    pub kind: Kind,
    line: u32,
    pub span: Range<usize>,
    comment: Comment,
}

#[derive(Default)]
pub struct Record {
    pub text: String,
    /// All but spaces, delimiters and what is a comment in any file.
    pub tokens: Vec<Lexeme>,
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
        while let Some((kind, line)) = lexer.next()? {
            if ends.contains(&kind) {
                return Ok(true);
            } else if self.text.len() > most {
                return Err(unexpected(line, "a very long row", format!("at most {most} bytes")));
            }
            let span = self.text.len()..self.text.len() + lexer.text.len();
            self.text.push_str(&lexer.text);
            let is_blank = matches!(kind, Kind::Space | Kind::Delimiter | Kind::RowEnd);
            if !is_blank && lexer.comment != Comment::Yes {
                limits::push(
                    &mut self.tokens,
                    Lexeme { kind, line, span, comment: lexer.comment },
                )?;
            }
        }
        Ok(!self.text.is_empty())
    }

    pub fn line(&self) -> u32 {
        self.tokens.first().map_or(0, |token| token.line)
    }

    /// The tokens, as a list has them.
    pub fn listed(&self) -> &[Lexeme] {
        let comment = self.tokens.iter().rev().take_while(|token| token.comment != Comment::No);
        &self.tokens[..self.tokens.len() - comment.count()]
    }

    /// The text from the first of `tokens` to the last.
    pub fn text(&self, tokens: &[Lexeme]) -> &str {
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.text[first.span.start..last.span.end])
    }

    /// Whether it names columns, as `row,col` or `from,to`. A word of two letters may be a
    /// mistyped square, and under `x,y` or `col,row` the rows may not come first.
    pub fn is_header(&self) -> bool {
        let words =
            touching(self.listed()).map(|word| self.text(word).to_lowercase()).collect_vec();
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
        let tokens = self.listed();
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

/// What stands above the squares: a row that counts them, or titles and a row that names columns.
#[derive(Default)]
pub enum Heading {
    #[default]
    None,
    Count(u32, i32),
    /// Words, and their fault if no names follow them.
    Title(Error),
    /// Words, and their fault if no squares follow them.
    Names(Error),
}

impl Heading {
    /// Lets the `fault` of a `record` pass, if no square came before and it can be a heading.
    pub fn excuse(&mut self, record: &Record, is_first: bool, fault: Result<()>) -> Result<()> {
        let is_on_top = is_first && record.line() <= MOST_TITLES;
        *self = match (std::mem::take(self), fault, record.listed()) {
            (heading, _, []) => heading,
            (Heading::None, _, &[Lexeme { kind: Kind::Number(count), line, .. }]) if is_first => {
                Heading::Count(line, count)
            }
            (Heading::None | Heading::Names(_), Err(fault), [first, ..])
            | (Heading::Title(fault), Err(_), [first, ..])
                if is_on_top && first.kind == Kind::Word =>
            {
                if record.is_header() {
                    Heading::Names(fault)
                } else {
                    Heading::Title(fault)
                }
            }
            (Heading::Title(fault), ..) | (_, Err(fault), _) => return Err(fault),
            (heading, ..) => heading,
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
            Heading::Title(fault) | Heading::Names(fault) if items == 0 => Err(fault),
            _ => Ok(()),
        }
    }
}

/// The stretches of `tokens` that have nothing between them.
pub fn touching(tokens: &[Lexeme]) -> impl Iterator<Item = &[Lexeme]> {
    tokens.chunk_by(|token, next| token.span.end == next.span.start)
}
