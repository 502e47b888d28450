//! A whole file, as lines of cells.

use super::cell::{Cell, Code, Place, Store};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::quoting::quote;
use std::io;

pub struct Table {
    pub store: Store,
    pub(super) codes: Vec<Code>,
    pub(super) ends: Vec<LineEnd>,
    /// The columns of the text that each cell takes, if they were asked for.
    pub(super) spans: Vec<Span>,
    /// The line of the first comment.
    pub first_comment: Option<u32>,
    /// The start of the last comment above the first number, and its line. It may be a header.
    pub top_comment: Option<(u32, String)>,
    /// Whether tabs leave a cell empty, before another cell of its line.
    pub has_empty_tabs: bool,
}

/// What is kept of a line besides its cells.
#[derive(Clone, Copy, Default)]
pub(super) struct LineEnd {
    /// The index of the code after its last.
    pub end: u32,
    pub number: u32,
    pub delimiter: Option<u8>,
    pub has_link: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// A line of the file, or a row that ends with its bracket.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub table: &'a Table,
    /// Its place in the table.
    pub index: usize,
}

impl Table {
    pub(super) fn new() -> Table {
        Table {
            store: Store::new(),
            codes: Vec::new(),
            ends: Vec::new(),
            spans: Vec::new(),
            first_comment: None,
            top_comment: None,
            has_empty_tabs: false,
        }
    }

    pub fn has_spans(&self) -> bool {
        !self.spans.is_empty()
    }

    pub fn line(&self, index: usize) -> Line<'_> {
        Line { table: self, index }
    }

    pub fn all_lines(&self) -> impl DoubleEndedIterator<Item = Line<'_>> + Clone {
        (0..self.ends.len()).map(|index| self.line(index))
    }

    /// Those that have more than empty cells.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = Line<'_>> + Clone {
        self.all_lines().filter(|line| !line.is_blank())
    }

    /// A `cell`, for a message that says what was found.
    pub fn found(&self, cell: Cell) -> String {
        match cell {
            Cell::Empty => "an empty cell".into(),
            Cell::Time => "a date or a time".into(),
            Cell::Place(place) => place.text(),
            _ => quote(&self.store.show(cell)),
        }
    }

    /// In a grid, two numbers with a comma between them are two cells.
    pub fn split_pairs(&mut self) -> io::Result<()> {
        if !self.codes.iter().any(|code| code.is_pair(&self.store)) {
            return Ok(());
        }
        let mut codes = Vec::new();
        let mut start = 0;
        for line in &mut self.ends {
            for &code in &self.codes[start..line.end as usize] {
                match self.store.cell(code) {
                    Cell::Place(Place::Pair { row, col }) => {
                        limits::push(&mut codes, self.store.code(Cell::Number(row))?)?;
                        limits::push(&mut codes, self.store.code(Cell::Number(col))?)?;
                    }
                    _ => limits::push(&mut codes, code)?,
                }
            }
            start = line.end as usize;
            line.end = codes.len() as u32;
        }
        self.codes = codes;
        self.spans.clear();
        Ok(())
    }
}

impl<'a> Line<'a> {
    /// Its number in the file, from 1.
    pub fn number(self) -> u32 {
        self.table.ends[self.index].number
    }

    /// The first sign between its cells, such as a comma or a colon.
    pub fn delimiter(self) -> Option<u8> {
        self.table.ends[self.index].delimiter
    }

    /// Whether a dash, an arrow or a colon follows a square, as in `a1-a5`.
    pub fn has_link(self) -> bool {
        self.table.ends[self.index].has_link
    }

    pub(super) fn range(self) -> std::ops::Range<usize> {
        let start = self.index.checked_sub(1).map_or(0, |before| self.table.ends[before].end);
        start as usize..self.table.ends[self.index].end as usize
    }

    pub fn codes(self) -> &'a [Code] {
        &self.table.codes[self.range()]
    }

    pub fn spans(self) -> Option<&'a [Span]> {
        self.table.spans.get(self.range())
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<'a> {
        self.codes().iter().map(move |&code| self.table.store.cell(code))
    }

    /// Its cells, but for the empty ones.
    pub fn filled(self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        self.cells().filter(|&cell| cell != Cell::Empty)
    }

    pub fn words(self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        self.cells().filter(|cell| matches!(cell, Cell::Word(_) | Cell::Time))
    }

    pub fn has_words(self) -> bool {
        self.words().next().is_some()
    }

    pub fn is_blank(self) -> bool {
        self.codes().iter().all(|&code| code == Code::EMPTY)
    }

    /// Its numbers, with those in pairs.
    pub fn numbers(self) -> Vec<i32> {
        let numbers = |cell: Cell| match cell {
            Cell::Number(number) => vec![number],
            Cell::Place(Place::Pair { row, col }) => vec![row, col],
            _ => Vec::new(),
        };
        self.cells().flat_map(numbers).collect_vec()
    }

    /// The next line that is not blank.
    pub fn below(self) -> Option<Line<'a>> {
        (self.index + 1..self.table.ends.len())
            .map(|it| self.table.line(it))
            .find(|it| !it.is_blank())
    }

    pub fn above(self) -> Option<Line<'a>> {
        (0..self.index).rev().map(|index| self.table.line(index)).find(|line| !line.is_blank())
    }
}
