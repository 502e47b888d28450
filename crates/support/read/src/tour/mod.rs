//! A tour, or any other walk, as people publish it.
//!
//! Numbers that pair into knight's moves are a list. Otherwise the largest run of rows of one
//! shape is a grid. Otherwise the squares are a list. Then `doubt` looks for other readings.

mod aside;
mod cells;
mod doubt;
mod grid;
mod items;
mod list;
mod table;

use crate::error::{Result, unexpected, unsure};
use crate::walk::{Walk, check_size};
use grid::{Block, Grid};
use items::Spelling;
use knight_core::board::Board;
use list::List;
use std::io::Read;
use table::Table;

/// Reads a walk, on `board` if that is given. With `gaps_are_holes`, no square is unvisited.
pub fn read(source: impl Read, board: Option<Board>, gaps_are_holes: bool) -> Result<Walk> {
    let table = Table::read(source)?;
    let as_list = |spelling: Spelling| {
        let (list, aside) = List::read(&table, spelling, board)?;
        let walk = list.walk(&list.places, gaps_are_holes)?;
        doubt::of_list(&list, &walk, &aside)?;
        Ok(Walk { first: list.first_number(), notes: list.notes, ..walk })
    };
    if let Some(pairs) = Spelling::of_pairs(&table, board) {
        return as_list(pairs);
    }
    let Some(block) = Block::find(&table) else { return as_list(Spelling::Squares) };
    let is_list_a_tour = (2 * table.squares > block.cells())
        .then(|| as_list(Spelling::Squares).is_ok_and(|list| list.is_tour));

    let mut grid = block.read(table, board)?;
    if let Err(shapeless) = grid.settle_shape(board) {
        return doubt::of_indices(&grid.cells.codes, grid.lines.0).and(Err(shapeless));
    }
    let Grid { cells, lines, has_header, notes, .. } = grid;
    check_size(cells.board())?;
    let walk = cells.into_walk(gaps_are_holes)?;
    if walk.area() == 0 {
        return Err(unexpected(lines.0, "only holes", "move numbers"));
    }
    doubt::of_grid(&walk, lines, has_header)?;
    if is_list_a_tour.is_some_and(|is_tour| is_tour != walk.is_tour) {
        return Err(unsure(lines.0, "the grid or the list of squares is meant; give only one"));
    }
    Ok(Walk { notes, ..walk })
}
