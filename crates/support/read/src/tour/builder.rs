//! Text into a table. Every cell keeps its place, also an empty one.

use super::table::{EMPTY, EXPECTED, Table, Token, Token::*};
use crate::comment::Comment;
use crate::error::{Error, Result, unexpected};
use crate::lexer::{Kind, Lexer, timestamp_length};
use knight_cli::limits::{self, MOST_HELD};
use knight_core::quoting::quote;
use knight_core::scanner::is_line_end;
use std::collections::HashMap;
use std::io::Read;
use std::rc::Rc;

/// A numbered list has four tokens a square.
const MOST_TOKENS: usize = 4 * MOST_HELD as usize + 1000;
const MOST_DIFFERENT_WORDS: usize = 100_000;
/// The most words and marks with no number between them. A puzzle may have a million.
const MOST_IN_A_RUN: usize = 2_000_000;

#[derive(Default)]
struct Builder {
    table: Table,
    word_indices: HashMap<String, u32>,
    words_in_a_run: usize,
    /// Where the present row starts, and on which line.
    row: (usize, u32),
    /// Whether anything has come since the last delimiter.
    is_cell_filled: bool,
    /// The first character of the last token that was no space.
    previous: char,
    /// The rows with bars so far, each with whether it could be a heading. Two are enough.
    barred_rows: Vec<bool>,
    row_has_bars: bool,
    /// Where the last token begins and ends on its line.
    edges: Option<[u32; 2]>,
}

/// Without `has_comments`, the words and squares of a comment are read like any others.
pub fn read(source: impl Read, has_comments: bool, keeps_edges: bool) -> Result<Table> {
    let (mut lexer, mut builder) = (Lexer::new(source), Builder::new(keeps_edges));
    let mut comments = Builder::new(false);
    loop {
        while let Some((number, end)) = if keeps_edges { None } else { lexer.plain_number() } {
            builder.push(Number(number), lexer.line())?;
            (builder.is_cell_filled, builder.previous) = (end == ' ', '0');
            builder.table.has_tabs |= end == '\t';
        }
        let Some((kind, line)) = lexer.next()? else { break };
        let text = lexer.text.as_str();
        if lexer.comment == Comment::Yes && has_comments {
            comments.take(kind, text, line, true)?;
        } else {
            comments.end_row()?;
            builder.take(kind, text, line, lexer.row_has_words)?;
        }
        builder.previous = text.chars().find(|&c| c != ' ').unwrap_or(builder.previous);
        comments.previous = builder.previous;
    }
    builder.end_row().and_then(|()| comments.end_row())?;
    Ok(Table { comments: has_comments.then(|| Rc::new(comments.table)), ..builder.table })
}

impl Builder {
    fn new(keeps_edges: bool) -> Builder {
        let edges = keeps_edges.then_some([0; 2]);
        let mut builder = Builder { previous: '\n', edges, ..Builder::default() };
        builder.index_of("");
        builder
    }

    fn take(&mut self, kind: Kind, text: &str, line: u32, is_after_words: bool) -> Result<()> {
        if let Some([start, end]) = &mut self.edges {
            let width = if text.starts_with('\x1b') { 0 } else { text.chars().count() as u32 };
            (*start, *end) = if kind == Kind::LineEnd { (0, 0) } else { (*end, *end + width) };
        }
        let is_cut = matches!(kind, Kind::Symbol | Kind::Punctuation)
            && (text.contains('…') || text.contains("...") && !text.contains("...."));
        // A star is how `explain` itself marks a square.
        match (kind, text.strip_suffix('*').unwrap_or(text)) {
            _ if is_cut && is_after_words => self.push_text(Word, text, line)?,
            _ if is_cut => return Err(unexpected(line, quote(text), "the whole tour")),
            (Kind::Number(-1), _) => self.push(MinusOne, line)?,
            (Kind::Number(number @ 0..), _) => self.push(Number(number as u32), line)?,
            (Kind::Number(_) | Kind::Word, _) => self.push_text(Word, text, line)?,
            (Kind::Square(square), _) => {
                self.table.squares += 1;
                self.push(File(square.file), line)?;
                self.push(Number(square.rank), line)?;
            }
            (Kind::Symbol, "#" | "##") => self.push(Hole, line)?,
            (Kind::Symbol, "." | "..") => self.push_text(Mark, ".", line)?,
            (Kind::Symbol, mark @ ("_" | "__" | "·")) => self.push_text(Mark, mark, line)?,
            (Kind::Symbol, "-" | "−" | "–" | "—") => self.push(Dash, line)?,
            // It ends a row in LaTeX.
            (Kind::Symbol, "\\\\") => {}
            (Kind::Symbol, _) => self.push_text(Symbol, text, line)?,
            (Kind::Delimiter, _) => {
                // The comma after a bracket begins no cell.
                let is_after_bracket = "])}".contains(self.previous) && text == ",";
                if !(self.is_cell_filled || is_after_bracket && self.codes().is_empty()) {
                    self.push_text(Symbol, "", line)?;
                }
                self.is_cell_filled = is_after_bracket;
                self.row_has_bars |= matches!(text, "|" | "│" | "┃" | "║");
                self.table.has_tabs |= text == "\t";
            }
            (Kind::LineEnd, _) => {
                // An empty line has one empty cell.
                if is_line_end(self.previous) && (self.previous, text) != ('\r', "\n") {
                    self.push_text(Symbol, "", line)?;
                }
                self.end_row()?;
            }
            (Kind::RowEnd, _) => self.end_row()?,
            (_, "]") if self.previous == '[' => self.push_text(Symbol, "[]", line)?,
            (_, "[" | "(" | "{") if !self.row_has_bars && self.has_only_a_bullet() => {
                self.table.codes.truncate(self.row.0);
                self.end_row()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn codes(&self) -> &[u32] {
        &self.table.codes[self.row.0..]
    }

    /// A few commas or a bullet before a bracket are no cells.
    fn has_only_a_bullet(&self) -> bool {
        let is_filler = |token: Token| token.is_gap() && self.table.text(token) != "[]";
        let codes = self.codes();
        codes == [Dash.code()]
            || codes.len() < 10 && codes.iter().all(|&it| is_filler(Token::of(it)))
    }

    fn end_row(&mut self) -> Result<()> {
        if !self.is_cell_filled && !self.codes().is_empty() {
            self.hold(EMPTY)?;
        }
        if std::mem::take(&mut self.row_has_bars) && self.barred_rows.len() < 2 {
            self.table.has_bars = true;
            self.drop_markdown_rule();
        }
        if !self.codes().is_empty() {
            self.hold(End(self.row.1))?;
        }
        (self.row.0, self.is_cell_filled) = (self.table.codes.len(), false);
        Ok(())
    }

    /// The second row of a Markdown table is dashes. Short ones may be marks, if marks stand above.
    fn drop_markdown_rule(&mut self) {
        let tokens = self.codes().iter().map(|&code| Token::of(code)).filter(|&it| it != EMPTY);
        let is_ruled = |text: &str| {
            text.chars().all(|c| "-:".contains(c))
                && (text.len() > 2 || text.contains(':') || self.barred_rows == [true])
        };
        let is_dashes = |it: Token| (it == Dash || it.is_gap()) && is_ruled(self.table.text(it));
        let is_rule = self.barred_rows.len() == 1
            && tokens.clone().next().is_some()
            && tokens.clone().all(is_dashes);
        let is_heading = tokens.clone().all(|token| token.is_text() || token.is_number());
        self.barred_rows.push(is_heading);
        if is_rule {
            self.table.is_markdown = true;
            self.table.codes.truncate(self.row.0);
        }
    }

    /// All dates and times are one word, so that they make a label in a log.
    fn index_of(&mut self, text: &str) -> u32 {
        let key = if timestamp_length(text).is_some() { "0:00:00" } else { text };
        self.word_indices.get(key).copied().unwrap_or_else(|| {
            let index = self.table.words.len() as u32;
            self.table.words.push(text.to_owned());
            self.word_indices.insert(key.to_owned(), index);
            index
        })
    }

    fn push_text(&mut self, kind: fn(u32) -> Token, text: &str, line: u32) -> Result<()> {
        let token = kind(self.index_of(text));
        let run = if token.is_cell() { 0 } else { self.words_in_a_run + 1 };
        let excess = match (self.table.words.len() > MOST_DIFFERENT_WORDS, run > MOST_IN_A_RUN) {
            (true, _) => format!("over {MOST_DIFFERENT_WORDS} different words"),
            (_, true) => format!("over {MOST_IN_A_RUN} words or empty cells in a row"),
            _ => return self.push(token, line).map(|()| self.words_in_a_run = run),
        };
        Err(unexpected(line, excess, EXPECTED))
    }

    #[inline(always)]
    fn push(&mut self, token: Token, line: u32) -> Result<()> {
        if self.table.codes.len() == self.row.0 {
            self.row.1 = line;
        }
        (self.is_cell_filled, self.words_in_a_run) = (true, 0);
        self.hold(token)
    }

    #[inline(always)]
    fn hold(&mut self, token: Token) -> Result<()> {
        let Table { codes, edges, .. } = &mut self.table;
        if codes.len() >= MOST_TOKENS {
            return Err(Error::other(format!("a walk takes at most {MOST_HELD} squares")));
        } else if let Some(own) = self.edges {
            edges.truncate(codes.len());
            limits::push(edges, own)?;
        }
        limits::push(codes, token.code())
    }
}
