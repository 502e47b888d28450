//! A map of blocked squares: a matrix of 0 and 1, or a drawing.

use crate::error::{Result, unexpected};
use crate::rules::aside::{Body, check_outside};
use crate::rules::grid::Grid;
use crate::table::{Cell, Table};
use knight_cli::limits;
use knight_core::board::{Board, Square};

/// A square, and the line that names it.
pub type Found = (Square, u32);

/// What a file of blocked squares says.
#[derive(Default)]
pub struct Blocked {
    /// The squares that are blocked.
    pub squares: Vec<Found>,
    /// Where a drawing has an `S`, a `K` or an `N`.
    pub starts: Vec<Square>,
    /// Where it has an `E`.
    pub ends: Vec<Square>,
}

enum Meaning {
    Free,
    Blocked,
    Start,
    End,
}

pub fn read(grid: &Grid, board: Board) -> Result<Blocked> {
    let table = grid.table;
    check_outside(Body::Grid(grid), Some(board))?;
    grid.check_margins()?;
    if grid.shape() != board {
        let expected =
            format!("the {board} board, or a list with one ROW,COL in each line or bracket");
        return Err(unexpected(grid.first_line(), format!("a map of {}", grid.shape()), expected));
    }
    let is_matrix =
        grid.rows().any(|(_, codes)| codes.iter().any(|&code| table.store.cell(code).is_number()));
    let mut blocked = Blocked::default();
    for (row, (line, codes)) in (0..).zip(grid.rows()) {
        for (col, &code) in (0..).zip(codes) {
            let cell = table.store.cell(code);
            let meaning = if is_matrix { in_matrix(cell) } else { in_drawing(table, cell) };
            let square = Square::new(row, col);
            match meaning
                .map_err(|expected| unexpected(line.number(), table.found(cell), expected))?
            {
                Meaning::Free => {}
                Meaning::Blocked => limits::push(&mut blocked.squares, (square, line.number()))?,
                Meaning::Start => limits::push(&mut blocked.starts, square)?,
                Meaning::End => limits::push(&mut blocked.ends, square)?,
            }
        }
    }
    Ok(blocked)
}

/// The error says what was expected.
fn in_matrix(cell: Cell) -> std::result::Result<Meaning, &'static str> {
    match cell {
        Cell::Number(0) => Ok(Meaning::Free),
        Cell::Number(1) => Ok(Meaning::Blocked),
        _ => Err("1 (blocked) or 0 (free)"),
    }
}

fn in_drawing(table: &Table, cell: Cell) -> std::result::Result<Meaning, &'static str> {
    match cell {
        Cell::Hole | Cell::Letter(b'X' | b'x') => Ok(Meaning::Blocked),
        Cell::Letter(b'S' | b'K' | b'N') => Ok(Meaning::Start),
        Cell::Letter(b'E') => Ok(Meaning::End),
        Cell::Letter(b'Q' | b'R' | b'B' | b'P') => {
            Err("# if that piece blocks its square, or . if it does not")
        }
        Cell::Mark(text) if table.store.text(text) == "*" => Ok(Meaning::Blocked),
        Cell::Mark(text) if matches!(table.store.text(text), "." | "@") => Ok(Meaning::Free),
        _ => Err("# (blocked) or . (free)"),
    }
}
