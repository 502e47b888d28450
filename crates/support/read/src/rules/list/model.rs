//! What a list's lines look like. A line of text beside them must look different.

use super::{List, Spelling};
use crate::error::{Result, unexpected, unsure};
use crate::rules::header::{count_names, width_of};
use crate::rules::layout::{has_keyed_pairs, has_square, listed};
use crate::table::{Cell, Line};
use itertools::Itertools;

/// The form of a list's first line.
pub struct Model {
    spelling: Spelling,
    /// The index of the list's header.
    header: Option<usize>,
    words: Vec<Cell>,
    has_square: bool,
    width: usize,
    delimiter: Option<u8>,
}

impl Model {
    pub fn of(list: &List) -> Model {
        let first = list.table.line(list.body.start);
        let first = list.lines().next().unwrap_or(first);
        Model {
            spelling: list.spelling,
            header: list.header.as_ref().map(|header| header.index),
            words: first.words().collect(),
            has_square: has_square(first),
            width: width_of(first),
            delimiter: first.delimiter(),
        }
    }

    /// A `line` of text might be a mistyped square, a damaged pair, or a header that we do not know.
    pub fn check_text(&self, line: Line) -> Result<()> {
        let Some(word) = line.words().next() else { return Ok(()) };
        if line.words().eq(self.words.iter().copied()) && line.cells().any(Cell::is_number) {
            return Err(unexpected(line.number(), "no whole square", "one, as on the other lines"));
        }
        if self.may_be_pair(line) {
            return Err(unsure(line.number(), "these numbers are a square of the list"));
        }
        if self.may_be_square(line) {
            return Err(unexpected(line.number(), line.table.found(word), "a square"));
        }
        if self.may_be_header(line) {
            let word = line.table.found(word);
            let question =
                format!("{word} begins a title, a header or a square; for a header, write row,col");
            return Err(unsure(line.number(), question));
        }
        Ok(())
    }

    fn may_be_pair(&self, line: Line) -> bool {
        let has_two = listed(line).tuple_windows().any(|(a, b)| a.is_number() && b.is_number());
        has_two && self.spelling != Spelling::Squares || has_keyed_pairs(line)
    }

    /// As `cl` may be `c1`, and `ab 3` may be `ab3`.
    fn may_be_square(&self, line: Line) -> bool {
        let cells = listed(line).filter(|&cell| cell != Cell::Empty).take(3).collect_vec();
        let ([Cell::Word(word)] | [Cell::Word(word), Cell::Number(_)]) = cells[..] else {
            return false;
        };
        let word = line.table.store.text(word);
        self.has_square && word.len() <= 2 && !word.eq_ignore_ascii_case("ok")
    }

    /// It has one cell or one name for each column of a list of plain numbers.
    fn may_be_header(&self, line: Line) -> bool {
        let is_title = self.header.is_some_and(|header| line.index < header);
        if is_title || self.has_square || !self.words.is_empty() {
            return false;
        }
        let is_table = line.delimiter().is_some_and(|delimiter| delimiter != b':');
        let is_as_wide = width_of(line) == self.width || count_names(line) == Some(self.width);
        is_as_wide && (is_table || line.delimiter() == self.delimiter)
    }
}
