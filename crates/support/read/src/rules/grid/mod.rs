//! A grid: its cells, without the labels and the spare empty cells round them.

mod blanks;
mod block;
mod edges;
mod empty_rows;
pub mod marks;

pub use blanks::has_blank_cells;

use super::text::Data;
use crate::error::{Result, unsure};
use crate::table::{Code, Line, Table};
use block::{Row, find_block};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;
use std::ops::Range;

pub struct Grid<'a> {
    pub table: &'a Table,
    data: Data,
    /// The board, if the user gave it.
    board: Option<Board>,
    /// The indices of the lines from its first row to its last, with its labels.
    pub body: Range<usize>,
    /// Those rows, each `width` cells long.
    all_rows: Vec<RowStart>,
    pub width: usize,
    /// The cells of the rows that were padded with empty cells.
    padded: Vec<Code>,
    /// The rows and the columns that are left.
    rows: Range<usize>,
    cols: Range<usize>,
    /// Whether its rows had lost their empty cells.
    is_padded: bool,
    has_number_labels: bool,
    /// The line of an empty row that may belong to it, or may not.
    pub doubtful_row: Option<u32>,
    pub notes: Vec<String>,
}

/// Where a row's cells begin. Most rows stay in the table, so that a large grid is not copied.
#[derive(Clone, Copy)]
struct RowStart {
    /// The index of its line.
    line: u32,
    is_padded: bool,
    /// An index into the padded cells, or else into the cells of its line.
    cell: u32,
}

impl<'a> Grid<'a> {
    /// There is none if no line can be a row.
    pub fn find(table: &'a Table, data: Data, board: Option<Board>) -> Result<Option<Grid<'a>>> {
        let Some(block) = find_block(table, data, board) else { return Ok(None) };
        let mut grid = Grid {
            table,
            data,
            board,
            body: block.lines,
            all_rows: Vec::new(),
            width: block.width,
            padded: Vec::new(),
            rows: 0..0,
            cols: 0..0,
            is_padded: false,
            has_number_labels: false,
            doubtful_row: None,
            notes: Vec::new(),
        };
        grid.take_rows()?;
        grid.drop_labels();
        grid.drop_empty_columns();
        grid.settle_empty_rows()?;
        Ok(Some(grid))
    }

    fn take_rows(&mut self) -> Result<()> {
        let padded = blanks::padded_rows(self.table, self.data, self.board);
        if let (Some(first), Some(last)) = (padded.first(), padded.last()) {
            self.is_padded = true;
            self.body = first.line.index..last.line.index + 1;
            self.width = first.codes.len();
            for row in &padded {
                self.add_padded(row.line, &row.codes)?;
            }
        } else {
            for index in self.body.clone() {
                if let Some(row) = Row::of(self.table.line(index), self.data) {
                    self.add(row)?;
                }
            }
        }
        self.rows = 0..self.all_rows.len();
        self.cols = 0..self.width;
        Ok(())
    }

    fn add(&mut self, row: Row) -> Result<()> {
        let line = row.line.index as u32;
        limits::push(
            &mut self.all_rows,
            RowStart { line, is_padded: false, cell: row.start as u32 },
        )
    }

    fn add_padded(&mut self, line: Line, codes: &[Code]) -> Result<()> {
        let line = line.index as u32;
        let cell = self.padded.len() as u32;
        limits::extend(&mut self.padded, codes)?;
        limits::push(&mut self.all_rows, RowStart { line, is_padded: true, cell })
    }

    pub fn shape(&self) -> Board {
        Board { rows: self.rows.len() as u32, cols: self.cols.len() as u32 }
    }

    /// Each row's line, and its cells.
    pub fn rows(&self) -> impl Iterator<Item = (Line<'a>, &[Code])> + Clone {
        self.rows.clone().map(|row| (self.line_of(row), self.codes_of(row)))
    }

    /// Whether a `line` is one of its rows.
    pub fn has(&self, line: Line) -> bool {
        self.all_rows.binary_search_by_key(&line.index, |row| row.line as usize).is_ok()
    }

    pub fn first_line(&self) -> u32 {
        self.table.line(self.body.start).number()
    }

    /// Whether numbers were taken for labels, or blanks for cells.
    pub fn has_made_choice(&self) -> bool {
        self.is_padded || self.has_number_labels
    }

    fn line_of(&self, row: usize) -> Line<'a> {
        self.table.line(self.all_rows[row].line as usize)
    }

    /// The cells of a `row`, with its labels.
    fn all_codes_of(&self, row: usize) -> &[Code] {
        let start = self.all_rows[row];
        let codes = if start.is_padded { &self.padded } else { self.line_of(row).codes() };
        &codes[start.cell as usize..][..self.width]
    }

    fn codes_of(&self, row: usize) -> &[Code] {
        &self.all_codes_of(row)[self.cols.clone()]
    }

    /// Rule 7 for the inside of a grid: what stands beside the rows must be the same on each.
    pub fn check_margins(&self) -> Result<()> {
        let margins_of =
            |line: Line<'a>| Row::of(line, self.data).into_iter().flat_map(Row::margins);
        for ((upper, _), (lower, _)) in self.rows().tuple_windows() {
            if margins_of(upper).eq(margins_of(lower)) {
                continue;
            }
            let odd =
                if margins_of(upper).count() > margins_of(lower).count() { upper } else { lower };
            let cell =
                margins_of(odd).next().map(|cell| self.table.found(cell)).unwrap_or_default();
            let question = format!("{cell} is a label, since the other rows do not have it");
            return Err(unsure(odd.number(), question));
        }
        Ok(())
    }
}
