//! Finding the lines of a grid.

use crate::rules::labels::{is_line_of_labels, is_size};
use crate::rules::text::Data;
use crate::table::{Cell, Code, Line, Table};
use knight_core::board::Board;
use std::ops::Range;

/// A line that may be a row of the grid.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// Where its longest run of cells with no word begins and ends.
    pub start: usize,
    pub end: usize,
}

impl<'a> Row<'a> {
    pub fn of(line: Line<'a>, data: Data) -> Option<Row<'a>> {
        let is_lettered =
            line.cells().any(|it| matches!(it, Cell::Letter(_))) && is_line_of_labels(line);
        if line.is_blank() || !data.has(line) || is_lettered {
            return None;
        }
        let mut longest = 0..0;
        let mut start = 0;
        for (index, cell) in line.cells().enumerate() {
            if !cell.fits_grid() {
                start = index + 1;
            } else if index + 1 - start > longest.len() {
                longest = start..index + 1;
            }
        }
        (!longest.is_empty()).then_some(Row { line, start: longest.start, end: longest.end })
    }

    pub fn codes(self) -> &'a [Code] {
        &self.line.codes()[self.start..self.end]
    }

    /// The cells before and after that run.
    pub fn margins(self) -> impl Iterator<Item = Cell> + use<'a> {
        self.line.cells().take(self.start).chain(self.line.cells().skip(self.end))
    }
}

/// The lines of the grid, and the number of cells in each.
pub struct Block {
    pub lines: Range<usize>,
    pub width: usize,
}

/// The grid is the largest run of rows that have one width. Blank lines and text may stand
/// between them, and the size of the `board` above them.
pub fn find_block(table: &Table, data: Data, board: Option<Board>) -> Option<Block> {
    let mut largest: Option<Block> = None;
    let mut most_cells = 0;
    let mut run = Block { lines: 0..0, width: 0 };
    let mut cells = 0;
    let lines = table.lines().skip_while(|&line| is_size(line, board) && line.codes().len() == 2);
    for row in lines.filter_map(|line| Row::of(line, data)) {
        let index = row.line.index;
        if row.codes().len() != run.width {
            run = Block { lines: index..index, width: row.codes().len() };
            cells = 0;
        }
        run.lines.end = index + 1;
        cells += run.width;
        if cells > most_cells {
            most_cells = cells;
            largest = Some(Block { lines: run.lines.clone(), width: run.width });
        }
    }
    largest
}
