//! One line of a list, split into its squares and the rest.

use super::Spelling;
use crate::error::{Result, unexpected};
use crate::rules::header::{Header, is_axis};
use crate::rules::layout::{has_keyed_pairs, has_pair, has_square, is_line_of_pairs, listed};
use crate::table::cell::Place;
use crate::table::{Cell, Line};
use itertools::Itertools;
use knight_cli::limits;

#[derive(Default)]
pub struct Parts {
    pub places: Vec<Place>,
    /// The numbers that are no part of a square.
    pub numbers: Vec<i32>,
    /// The words, letters and marks.
    pub others: Vec<Cell>,
    /// How many of the `others` stand before the first square.
    pub leading: usize,
}

impl Parts {
    pub(super) fn clear(&mut self) {
        self.places.clear();
        self.numbers.clear();
        self.others.clear();
        self.leading = 0;
    }

    pub(super) fn split(&mut self, line: Line, spelling: Spelling) -> Result<()> {
        let numbers = meaning_of_numbers(line, spelling);
        let mut open_row = None;
        let mut previous = Cell::Empty;
        for cell in listed(line) {
            let is_in_pair = match numbers {
                Numbers::Labels => false,
                Numbers::Pairs => true,
                Numbers::Keyed => is_axis(line.table, std::mem::replace(&mut previous, cell)),
            };
            match cell {
                Cell::Place(Place::Pair { row, col }) if spelling == Spelling::Squares => {
                    limits::extend(&mut self.numbers, &[row, col])?;
                }
                Cell::Place(Place::Named { .. }) if spelling == Spelling::Pairs => {
                    self.add_rest(cell)?;
                }
                Cell::Place(place) => limits::push(&mut self.places, place)?,
                Cell::Number(number) if is_in_pair => match open_row.take() {
                    Some(row) => self.places.push(Place::Pair { row, col: number }),
                    None => open_row = Some(number),
                },
                _ => self.add_rest(cell)?,
            }
        }
        Ok(())
    }

    /// Under a header, a line of text has no square.
    pub(super) fn split_text(&mut self, line: Line) -> Result<()> {
        columns_of(line).into_iter().try_for_each(|cell| self.add_rest(cell))
    }

    pub(super) fn split_by_header(&mut self, line: Line, header: &Header) -> Result<()> {
        let mut cells = columns_of(line);
        while cells.len() > header.width && cells.last() == Some(&Cell::Empty) {
            cells.pop();
        }
        if cells.len() != header.width {
            let expected = format!("{}, as the header has", header.width);
            return Err(unexpected(line.number(), format!("{} cells", cells.len()), expected));
        }
        let mut take = |index: usize| match std::mem::replace(&mut cells[index], Cell::Empty) {
            Cell::Number(number) => Ok(number),
            other => Err(unexpected(line.number(), line.table.found(other), "a number")),
        };
        for columns in &header.squares {
            self.places.push(Place::Pair { row: take(columns.row)?, col: take(columns.col)? });
        }
        cells.into_iter().try_for_each(|cell| self.add_rest(cell))
    }

    fn add_rest(&mut self, cell: Cell) -> Result<()> {
        match cell {
            Cell::Empty => Ok(()),
            Cell::Number(number) => limits::push(&mut self.numbers, number),
            _ => {
                self.leading += usize::from(self.places.is_empty());
                limits::push(&mut self.others, cell)
            }
        }
    }
}

/// The cells of a `line`, with a pair as two.
fn columns_of(line: Line) -> Vec<Cell> {
    let mut cells = Vec::new();
    for cell in listed(line) {
        match cell {
            Cell::Place(Place::Pair { row, col }) => cells.extend([row, col].map(Cell::Number)),
            _ => cells.push(cell),
        }
    }
    cells
}

/// What the numbers that stand by themselves on a line are.
#[derive(Clone, Copy)]
enum Numbers {
    Labels,
    /// Each two are `ROW COL`.
    Pairs,
    /// Those after `row` and `col` are a pair, and the others are labels.
    Keyed,
}

/// A longer run of numbers is never cut into pairs.
fn meaning_of_numbers(line: Line, spelling: Spelling) -> Numbers {
    let count = listed(line).filter(|cell| cell.is_number()).count();
    let are_pairs = match spelling {
        Spelling::Squares => return Numbers::Labels,
        _ if count > 2 && has_keyed_pairs(line) => return Numbers::Keyed,
        Spelling::Pairs => !has_pair(line) && is_line_of_pairs(line),
        // Words may stand between the two, as in `row 1 col 2`.
        Spelling::Both { .. } if count == 2 && !has_square(line) && !has_pair(line) => true,
        Spelling::Both { most_numbers } => count <= most_numbers && are_runs_even(line),
    };
    if are_pairs { Numbers::Pairs } else { Numbers::Labels }
}

fn are_runs_even(line: Line) -> bool {
    let runs = listed(line).filter(|&cell| cell != Cell::Empty).chunk_by(|cell| cell.is_number());
    runs.into_iter().all(|(is_number, run)| !is_number || run.count() % 2 == 0)
}
