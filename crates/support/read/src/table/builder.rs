//! Tokens into lines of cells. A line of the table ends with a line of the file, or with a bracket
//! round several cells.

use super::cell::{Cell, Code, Place};
use super::chain::Chain;
use super::lexer::Lexer;
use super::lines::{LineEnd, Span, Table};
use super::ruled;
use super::token::Token;
use crate::error::{Result, unexpected};
use itertools::Itertools;
use knight_cli::limits;
use std::io::Read;

/// No layout nests brackets deeper than this.
const DEEPEST: usize = 8;
const MOST_TEXTS: usize = 100_000;
/// So many words, empty cells and line ends may follow each other.
const MOST_IDLE: usize = 2_000_000;
/// The largest grid, or list of pairs, with room for its labels.
const MOST_CELLS: usize = 1_000_000_000;

/// What an option needs besides the cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// Where each cell stands in its line, since a blank may be a hole.
    Aligned,
    /// The cells of a drawing, on a board of this width.
    Map(u32),
}

pub fn read(source: impl Read, style: Style) -> Result<Table> {
    let map_width = if let Style::Map(width) = style { Some(width as usize) } else { None };
    let mut lexer = Lexer::new(source, map_width);
    let mut builder = Builder::new(style == Style::Aligned);
    loop {
        if style == Style::Plain {
            builder.add_plain_numbers(&mut lexer)?;
        }
        builder.file_line = lexer.line();
        match lexer.next()? {
            None => return builder.finish(),
            Some(Token::Comment) => builder.skip_comment(&mut lexer)?,
            Some(token) => builder.add(token, &lexer.text)?,
        }
        builder.check_limits()?;
    }
}

struct Builder {
    table: Table,
    keeps_spans: bool,
    file_line: u32,
    /// The column of the text where the next token begins.
    column: u32,
    /// The line that is being built, and where its codes begin.
    line: LineEnd,
    start: usize,
    line_has_word: bool,
    /// The delimiter since the last cell, or the bracket that ended the last line.
    gap: Gap,
    chain: Chain,
    brackets: Vec<Bracket>,
    /// How many tokens have come since the last number, square or mark.
    idle: usize,
    has_number: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    /// The line of the file has nothing yet.
    Start,
    None,
    Delimiter(u8),
    /// After a closing bracket, a delimiter leaves no cell empty.
    Closed,
}

struct Bracket {
    sign: char,
    /// The index of its first code.
    start: usize,
}

impl Builder {
    fn new(keeps_spans: bool) -> Builder {
        Builder {
            table: Table::new(),
            keeps_spans,
            file_line: 1,
            column: 0,
            line: LineEnd::default(),
            start: 0,
            line_has_word: false,
            gap: Gap::Start,
            chain: Chain::default(),
            brackets: Vec::new(),
            idle: 0,
            has_number: false,
        }
    }

    fn add(&mut self, token: Token, text: &str) -> Result<()> {
        let span = Span { start: self.column, end: self.column + text.chars().count() as u32 };
        self.column = if text.starts_with('\x1b') { span.start } else { span.end };
        self.idle += 1;
        match token {
            Token::Cell(cell) => self.add_cell(cell, span)?,
            Token::Text(kind) => {
                let text = self.table.store.keep_text(text);
                self.add_cell(kind(text), span)?;
            }
            Token::Delimiter(delimiter) => self.add_delimiter(delimiter)?,
            Token::Slash => self.chain.is_open = true,
            Token::Colon => {
                // `3/36:` is a move's number and the total.
                self.chain = Chain::default();
                self.line.delimiter.get_or_insert(b':');
                self.note_link();
            }
            Token::Link => {
                self.end_chain()?;
                self.note_link();
            }
            Token::Open(sign) => self.open(sign)?,
            Token::Close => self.close()?,
            Token::Space => self.chain.has_space |= text == " ",
            Token::LineEnd => self.end_file_line()?,
            Token::Comment => {}
        }
        Ok(())
    }

    /// Nearly all of a large grid is more numbers like those before them. They need no closer look.
    #[inline(always)]
    fn add_plain_numbers(&mut self, lexer: &mut Lexer<impl Read>) -> Result<()> {
        let separator = match self.gap {
            _ if self.table.codes.len() == self.start => return Ok(()),
            Gap::Delimiter(b',') if self.chain.is_long_row() => b',',
            Gap::Delimiter(delimiter @ (b'\t' | b';')) => delimiter,
            Gap::None if self.chain.is_after_lone_cell() => b' ',
            _ => return Ok(()),
        };
        while let Some(number) = lexer.number_before(separator) {
            limits::push(&mut self.table.codes, Code(number))?;
            self.idle = 0;
        }
        Ok(())
    }

    fn add_cell(&mut self, cell: Cell, span: Span) -> Result<()> {
        if !self.chain.takes(cell) {
            self.end_chain()?;
        }
        self.chain.add(cell);
        if !matches!(cell, Cell::Word(_) | Cell::Time | Cell::Letter(_) | Cell::Empty) {
            self.idle = 0;
        }
        self.has_number |= cell.is_number();
        self.line_has_word |= matches!(cell, Cell::Word(_) | Cell::Letter(_));
        self.gap = Gap::None;
        self.push(cell, span)
    }

    fn push(&mut self, cell: Cell, span: Span) -> Result<()> {
        if self.table.codes.len() == self.start {
            self.line.number = self.file_line;
        }
        if self.keeps_spans {
            limits::push(&mut self.table.spans, span)?;
        }
        let code = self.table.store.code(cell)?;
        limits::push(&mut self.table.codes, code)
    }

    /// A cell is empty if it lies between two like delimiters, or between one and the line's edge.
    /// In brackets, no cell may be empty.
    fn add_delimiter(&mut self, delimiter: u8) -> Result<()> {
        let is_doubled = self.gap == Gap::Delimiter(delimiter);
        if self.brackets.is_empty() && (is_doubled || self.gap == Gap::Start) {
            self.table.has_empty_tabs |= delimiter == b'\t';
            self.add_cell(Cell::Empty, Span::default())?;
        } else if is_doubled && delimiter == b',' {
            let text = self.table.store.keep_text(",");
            self.add_cell(Cell::Odd(text), Span::default())?;
        }
        if self.gap != Gap::Closed {
            self.gap = Gap::Delimiter(delimiter);
        }
        self.line.delimiter.get_or_insert(delimiter);
        if delimiter != b',' {
            return self.end_chain();
        }
        self.chain.is_open = true;
        self.chain.has_space = false;
        Ok(())
    }

    fn end_chain(&mut self) -> Result<()> {
        let chain = std::mem::take(&mut self.chain);
        if !chain.is_pairs() {
            return Ok(());
        }
        self.make_pairs(self.table.codes.len() - chain.length)
    }

    /// The numbers from the code with the index `start` on become pairs.
    fn make_pairs(&mut self, start: usize) -> Result<()> {
        let codes = self.table.codes.split_off(start);
        self.table.spans.truncate(start);
        let number = self.line.number;
        for (row, col) in codes.into_iter().tuples() {
            let store = &self.table.store;
            if let (Cell::Number(row), Cell::Number(col)) = (store.cell(row), store.cell(col)) {
                self.push(Cell::Place(Place::Pair { row, col }), Span::default())?;
            }
        }
        self.line.number = number;
        Ok(())
    }

    fn note_link(&mut self) {
        let last = self.table.codes[self.start..].last().map(|&code| self.table.store.cell(code));
        self.line.has_link |= matches!(last, Some(Cell::Place(_)));
    }

    fn open(&mut self, sign: char) -> Result<()> {
        if self.brackets.len() == DEEPEST {
            let expected = format!("at most {DEEPEST}");
            return Err(unexpected(self.file_line, "deeply nested brackets", expected));
        }
        let start = self.table.codes.len();
        // What stands before `[[` is a name.
        if self.brackets.last().is_some_and(|outer| outer.start == start) && self.line_has_word {
            self.end_chain()?;
            self.end_line()?;
        }
        let start = self.table.codes.len();
        self.brackets.push(Bracket { sign, start });
        Ok(())
    }

    /// Brackets round two numbers make a pair. Round more cells, they make a line of their own,
    /// unless they hold a remark. Round one cell, as in `[ 1][48]`, they change nothing.
    fn close(&mut self) -> Result<()> {
        let Some(bracket) = self.brackets.pop() else { return self.end_chain() };
        let length = self.table.codes.len();
        let start = bracket.start.clamp(self.start, length);
        if length - start == 1 {
            return Ok(());
        }
        let inside = self.table.codes[start..].iter().map(|&code| self.table.store.cell(code));
        let is_remark = bracket.sign != '{' && inside.clone().any(|it| matches!(it, Cell::Word(_)));
        if length - start == 2 && inside.clone().all(Cell::is_number) {
            self.chain = Chain::default();
            self.make_pairs(start)?;
        } else if length > start && !is_remark {
            self.end_chain()?;
            self.end_line()?;
        }
        self.gap = Gap::Closed;
        Ok(())
    }

    fn end_file_line(&mut self) -> Result<()> {
        self.column = 0;
        // A title may leave a bracket open.
        while self.brackets.last().is_some_and(|it| it.sign == '(') && self.line_has_word {
            self.brackets.pop();
        }
        // The long rows of a nested array are wrapped.
        if self.brackets.len() > 1 {
            self.chain.has_space = true;
            return Ok(());
        }
        if matches!(self.gap, Gap::Delimiter(_)) && self.brackets.is_empty() {
            if self.chain.length > 2 {
                self.end_chain()?;
            }
            self.add_cell(Cell::Empty, Span::default())?;
        }
        self.end_chain()?;
        if self.gap == Gap::Start || self.table.codes.len() > self.start {
            self.end_line()?;
        }
        self.gap = Gap::Start;
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        if self.table.codes.len() == self.start {
            self.line.number = self.file_line;
        }
        self.start = self.table.codes.len();
        self.line_has_word = false;
        let line = LineEnd { end: self.start as u32, ..std::mem::take(&mut self.line) };
        limits::push(&mut self.table.ends, line)
    }

    fn skip_comment(&mut self, lexer: &mut Lexer<impl Read>) -> Result<()> {
        self.table.first_comment.get_or_insert(self.file_line);
        if self.gap == Gap::Start {
            self.gap = Gap::None;
        }
        let mut is_start = true;
        while lexer.skip_comment()? {
            if is_start && !self.has_number {
                self.table.top_comment = Some((self.file_line, lexer.text.clone()));
            }
            is_start = false;
            self.idle += 1;
            self.check_limits()?;
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<()> {
        let found = if self.idle > MOST_IDLE {
            format!("over {MOST_IDLE} words, blanks or empty cells in a row")
        } else if self.table.store.count_of_texts() > MOST_TEXTS {
            format!("over {MOST_TEXTS} different words")
        } else if self.table.codes.len() > MOST_CELLS {
            format!("over {MOST_CELLS} cells")
        } else {
            return Ok(());
        };
        Err(unexpected(self.file_line, found, "fewer"))
    }

    fn finish(mut self) -> Result<Table> {
        self.brackets.clear();
        if self.gap != Gap::Start || self.table.codes.len() > self.start {
            self.end_file_line()?;
        }
        ruled::drop_ruled_lines(&mut self.table);
        ruled::drop_frame(&mut self.table);
        Ok(self.table)
    }
}
