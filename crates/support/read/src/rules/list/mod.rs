//! A list: all the squares from its first line to its last.

mod model;
mod parts;
mod rest;

pub use model::Model;
pub use parts::Parts;

use super::header::Header;
use super::layout::{has_pair, has_square, is_line_of_pairs, listed};
use super::text::Data;
use crate::error::Result;
use crate::table::cell::Place;
use crate::table::{Cell, Line, Table};
use std::ops::Range;

/// How a list writes its squares.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// As `b3`. Numbers are labels.
    Squares,
    Pairs,
    /// In both ways. So many numbers on a line are read two by two.
    Both {
        most_numbers: usize,
    },
}

impl Spelling {
    /// Whether a `place` is written in this way.
    pub fn has(self, place: Place) -> bool {
        match place {
            Place::Named { .. } => self != Spelling::Pairs,
            Place::Pair { .. } => self != Spelling::Squares,
        }
    }

    fn is_on(self, line: Line) -> bool {
        match self {
            Spelling::Squares => has_square(line),
            Spelling::Pairs => is_line_of_pairs(line),
            Spelling::Both { .. } => {
                let numbers = listed(line).filter(|cell| cell.is_number());
                has_square(line) || has_pair(line) || numbers.count() > 1
            }
        }
    }
}

#[derive(Clone)]
pub struct List<'a> {
    pub table: &'a Table,
    pub spelling: Spelling,
    pub header: Option<Header>,
    /// The indices of its lines.
    pub body: Range<usize>,
}

impl<'a> List<'a> {
    /// The list of those lines of `data` that have a square in this `spelling`.
    pub fn find(table: &'a Table, spelling: Spelling, data: Data) -> Option<List<'a>> {
        let fits = |&line: &Line| spelling.is_on(line) && data.has(line);
        let body = table.lines().find(fits)?.index..table.lines().rfind(fits)?.index + 1;
        Some(List { table, spelling, header: None, body })
    }

    /// The list of the lines under a `header`, up to its last entry.
    pub fn under(table: &'a Table, header: Header) -> List<'a> {
        let first = header.index + 1;
        let last = table.lines().rfind(|&line| header.describes(line)).map_or(0, |line| line.index);
        let body = first..last.max(first) + 1;
        List { table, spelling: Spelling::Pairs, header: Some(header), body }
    }

    /// Its lines that have more than a comment.
    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let table = self.table;
        let lines = self.body.clone().map(move |index| table.line(index));
        lines.filter(|&line| listed(line).any(|cell| cell != Cell::Empty))
    }

    /// Shows `visit` what each line holds.
    pub fn visit(&self, mut visit: impl FnMut(Line<'a>, &Parts) -> Result<()>) -> Result<()> {
        let mut parts = Parts::default();
        for line in self.lines() {
            parts.clear();
            match &self.header {
                Some(header) if header.describes(line) => parts.split_by_header(line, header)?,
                Some(_) => parts.split_text(line)?,
                None => parts.split(line, self.spelling)?,
            }
            visit(line, &parts)?;
        }
        Ok(())
    }
}
