//! The labels and the spare empty columns at a grid's edges.

use super::Grid;
use super::block::Row;
use crate::rules::labels::{counts, is_label};
use crate::table::Cell;
use itertools::Itertools;

impl Grid<'_> {
    /// Drops the labels at the four edges. If the board is given, only cells that are too many for
    /// it can be labels.
    pub(super) fn drop_labels(&mut self) {
        if self.line_of(self.rows.end - 1).has_words() {
            self.notes.push("the words beside the rows were read as labels".into());
        }
        if self.has_spare_row() && self.is_row_of_labels(self.rows.start) {
            self.note_row(self.rows.start);
            self.rows.start += 1;
        }
        if self.has_spare_row() && self.is_row_of_labels(self.rows.end - 1) {
            self.note_row(self.rows.end - 1);
            self.rows.end -= 1;
        }
        while self.has_spare_column() && self.is_prefix(self.cols.start) {
            self.note_column(self.cols.start, "first");
            self.cols.start += 1;
        }
        self.drop_empty_columns_at_end();
        if self.has_spare_column() && is_label(self.column(self.cols.end - 1)) {
            self.note_column(self.cols.end - 1, "last");
            self.cols.end -= 1;
        }
    }

    /// Empty columns at the edges are spare, unless the board needs them. Those at the end go first.
    pub(super) fn drop_empty_columns(&mut self) {
        self.drop_empty_columns_at_end();
        while self.is_spare(self.cols.start) {
            self.cols.start += 1;
        }
    }

    fn drop_empty_columns_at_end(&mut self) {
        while self.is_spare(self.cols.end - 1) {
            self.cols.end -= 1;
        }
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> + Clone {
        self.codes_of(row).iter().map(|&code| self.table.store.cell(code))
    }

    fn column(&self, col: usize) -> impl Iterator<Item = Cell> + Clone {
        self.rows.clone().map(move |row| self.table.store.cell(self.all_codes_of(row)[col]))
    }

    fn has_spare_row(&self) -> bool {
        self.rows.len() > self.board.map_or(2, |board| board.rows as usize)
    }

    fn has_spare_column(&self) -> bool {
        self.cols.len() > self.board.map_or(1, |board| board.cols as usize)
    }

    fn is_spare(&self, col: usize) -> bool {
        self.has_spare_column() && self.column(col).all(|cell| cell == Cell::Empty)
    }

    /// Such a row counts across the whole grid. Only its ends may be empty, and its corner above
    /// the labels of the rows may hold anything.
    fn is_row_of_labels(&self, row: usize) -> bool {
        let has_row_labels = self.rows.len() > 3 && counts(self.column(0).skip(1));
        let corner = usize::from(has_row_labels || self.row(row).next() == Some(Cell::Empty));
        let labels = self.row(row).skip(corner).take_while(|&cell| cell != Cell::Empty);
        let count = labels.clone().count();
        let is_rest_empty = self.row(row).skip(corner + count).all(|cell| cell == Cell::Empty);
        counts(labels) && is_rest_empty && (count > 2 || corner + count == self.width)
    }

    /// Labels are a prefix. So is the rest of a log's prefix: a time such as `0.25s`, or the same
    /// dash or number after a word, as in `INFO -` and `main.py:31:`.
    fn is_prefix(&self, col: usize) -> bool {
        let is_time = |cell: Cell| matches!(cell, Cell::Odd(_));
        if is_label(self.column(col)) || self.column(col).all(is_time) {
            return true;
        }
        let first = Row::of(self.line_of(self.rows.start), self.data);
        let Ok(cell) = self.column(col).all_equal_value() else { return false };
        let is_after_word = first.is_some_and(|row| row.start > 0);
        is_after_word && (matches!(cell, Cell::Number(2..)) || self.table.store.show(cell) == "-")
    }

    fn note_row(&mut self, row: usize) {
        let has_numbers = self.row(row).any(Cell::is_number);
        self.has_number_labels |= has_numbers;
        self.notes.push(format!("line {} was read as labels", self.line_of(row).number()));
    }

    fn note_column(&mut self, col: usize, name: &str) {
        let has_numbers = self.column(col).any(Cell::is_number);
        self.has_number_labels |= has_numbers;
        self.notes.push(format!("the {name} column was read as labels"));
    }
}
