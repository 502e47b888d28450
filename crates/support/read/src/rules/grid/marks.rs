//! Rule 2 for a grid of move numbers: it has one mark for the squares that have no number.

use super::Grid;
use crate::error::{Result, unexpected};
use crate::table::{Cell, Code, Table};
use crate::walk::{HOLE, LEAST_MARK};
use itertools::Itertools;
use knight_cli::limits;

pub const EXPECTED_CELL: &str = "a number, # or a mark such as . or X or None";

/// A grid's cells, as [`crate::walk::Walk`] takes them.
pub struct Numbers {
    pub numbers: Vec<u32>,
    /// The mark, and the line where it first stands.
    pub mark: Option<(Cell, u32)>,
}

pub fn numbers_of(grid: &Grid) -> Result<Numbers> {
    let table = grid.table;
    let mut numbers = limits::filled(0, grid.shape().area() as usize)?;
    let mut mark: Option<(Cell, u32)> = None;
    for ((line, codes), row) in grid.rows().zip(numbers.chunks_mut(grid.shape().cols as usize)) {
        for (&code, number) in codes.iter().zip(row) {
            *number = match code {
                Code(plain @ ..LEAST_MARK) => plain,
                Code::HOLE => HOLE,
                _ => {
                    let cell = table.store.cell(code);
                    if !is_mark(cell) {
                        return Err(unexpected(line.number(), table.found(cell), EXPECTED_CELL));
                    }
                    let (first, _) = *mark.get_or_insert((cell, line.number()));
                    if cell != first && spelling(table, cell) != spelling(table, first) {
                        return Err(two_marks(table, line.number(), cell, &table.found(first)));
                    }
                    LEAST_MARK
                }
            };
        }
    }
    Ok(Numbers { numbers, mark })
}

fn is_mark(cell: Cell) -> bool {
    matches!(
        cell,
        Cell::Mark(_)
            | Cell::Dashes(_)
            | Cell::Empty
            | Cell::Number(-1)
            | Cell::Letter(b'x' | b'X')
    )
}

/// `.` and `..` are one mark, and so are `x` and `X`.
fn spelling(table: &Table, mark: Cell) -> String {
    table.store.show(mark).to_lowercase().chars().dedup().collect()
}

/// A second mark might mean something else, such as a hole.
pub fn two_marks(table: &Table, line: u32, mark: Cell, other: &str) -> std::io::Error {
    let found = format!("{}, and elsewhere {other}", table.found(mark));
    unexpected(line, found, "one mark for all squares with no number, and # for a hole")
}
