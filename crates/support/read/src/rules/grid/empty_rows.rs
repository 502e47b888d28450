//! Which empty lines are rows of a grid?

use super::Grid;
use crate::error::{Result, unsure};
use crate::table::{Cell, Code, Line};
use itertools::Itertools;

impl<'a> Grid<'a> {
    /// Empty rows belong to the grid if its board needs them.
    pub(super) fn settle_empty_rows(&mut self) -> Result<()> {
        let mut inner = self.body.clone().filter_map(|index| self.empty_row(index)).collect_vec();
        let Some(board) = self.board else { return self.settle_without_board(inner) };
        let missing = (board.rows as usize).saturating_sub(self.rows.len());
        if missing == 0 {
            return Ok(());
        }
        inner.extend(self.outer_empty_rows(missing.saturating_sub(inner.len()))?);
        self.insert_empty_rows(inner)
    }

    /// The `inner` rows belong to the grid if other rows have empty cells too. Only a tour proves that.
    fn settle_without_board(&mut self, mut inner: Vec<Line<'a>>) -> Result<()> {
        if let Some((line, _)) = self.rows().find(|&(line, _)| may_be_ruled(line)) {
            return Err(unsure(line.number(), "this is a ruled line or a row; give --board"));
        }
        self.doubtful_row = inner.first().map(|line| line.number());
        inner.retain(|line| !line.codes().is_empty());
        if inner.is_empty() || !self.rows().any(|(_, codes)| codes.contains(&Code::EMPTY)) {
            return Ok(());
        }
        self.insert_empty_rows(inner)
    }

    /// A blank line with too few cells may be an empty row only if other rows have lost theirs.
    fn empty_row(&self, index: usize) -> Option<Line<'a>> {
        let line = self.table.line(index);
        (line.is_blank() && (self.is_padded || line.codes().len() >= self.cols.len()))
            .then_some(line)
    }

    /// So many of the empty rows above and below. It must be clear which.
    fn outer_empty_rows(&self, count: usize) -> Result<Vec<Line<'a>>> {
        let end = self.table.all_lines().count();
        let above = (0..self.body.start).rev().map_while(|it| self.empty_row(it)).collect_vec();
        let below = (self.body.end..end).map_while(|it| self.empty_row(it)).collect_vec();
        let are_some_spare = count > 0 && count < above.len() + below.len();
        match above.last() {
            Some(top) if are_some_spare && !below.is_empty() => {
                Err(unsure(top.number(), "the empty rows above or those below belong to the board"))
            }
            _ => Ok(above.into_iter().chain(below).take(count).collect()),
        }
    }

    fn insert_empty_rows(&mut self, empty_lines: Vec<Line>) -> Result<()> {
        if empty_lines.is_empty() {
            return Ok(());
        }
        self.all_rows = self.all_rows[self.rows.clone()].to_vec();
        let empty = vec![Code::EMPTY; self.width];
        for line in empty_lines {
            self.add_padded(line, &empty)?;
        }
        self.all_rows.sort_by_key(|row| row.line);
        self.rows = 0..self.all_rows.len();
        Ok(())
    }
}

/// Where `---` is the mark, `| --- | --- |` may be a row with no number.
fn may_be_ruled(line: Line) -> bool {
    line.delimiter() == Some(b'|') && line.cells().all(|cell| matches!(cell, Cell::Dashes(_)))
}
