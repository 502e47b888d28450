//! A walk from a grid of move numbers.

use super::grid_doubts;
use super::request::{Gaps, Request, proves_itself};
use crate::error::{Result, unexpected};
use crate::rules::aside::{Body, check_outside};
use crate::rules::grid::Grid;
use crate::rules::grid::marks::{Numbers, numbers_of, two_marks};
use crate::rules::layout::no_data;
use crate::rules::text::Data;
use crate::table::{Cell, Table};
use crate::walk::{self, Walk};
use knight_core::board::Board;
use knight_core::quoting::quote;

pub fn read(table: &Table, data: Data, request: Request) -> Result<Walk> {
    let Some(grid) = Grid::find(table, data, request.board)? else {
        return Err(no_data(table, "a list of squares, or a grid of move numbers"));
    };
    let walk = walk_of(&grid, request);
    if !walk.as_ref().is_ok_and(proves_itself) {
        // A row that is no part of the grid is a truer cause than a grid of the wrong shape.
        check_outside(Body::Grid(&grid), request.board)?;
        grid.check_margins()?;
    }
    let mut walk = walk?;
    grid_doubts::check(&grid, &walk, request)?;
    walk.notes = [Body::Grid(&grid).notes(), grid.notes].concat();
    let own_mark = walk.mark.as_ref().filter(|mark| !["_", "-", "-1"].contains(&mark.as_str()));
    if let (Some(mark), Gaps::Unvisited) = (own_mark, request.gaps) {
        let mark = quote(mark);
        walk.notes.push(format!("{mark} was read as an unvisited square; for a hole, add --holes"));
    }
    Ok(walk)
}

fn walk_of(grid: &Grid, request: Request) -> Result<Walk> {
    let Numbers { numbers, mark } = numbers_of(grid)?;
    let board = board_of(grid, request.board)?;
    walk::check_size(board)?;
    let has_zero = numbers.contains(&0);
    let mut walk = Walk::of_grid(board, numbers, request.gaps == Gaps::Holes)?;
    if walk.area() == 0 {
        return Err(unexpected(grid.first_line(), "only holes", "move numbers"));
    }
    let Some((mark, line)) = mark else { return Ok(walk) };
    if has_zero && walk.first == 1 {
        return Err(two_marks(grid.table, line, mark, "0"));
    }
    let text = grid.table.store.show(mark);
    if mark != Cell::Empty && !text.starts_with('.') {
        walk.mark = Some(text);
    }
    Ok(walk)
}

/// A single row or column of numbers takes the shape of the `given` board.
fn board_of(grid: &Grid, given: Option<Board>) -> Result<Board> {
    let shape = grid.shape();
    let is_flat = shape.rows.min(shape.cols) == 1 && shape.area() > 1;
    let found = format!("{shape} numbers");
    match given {
        Some(board) if board == shape || is_flat && board.area() == shape.area() => Ok(board),
        Some(board) => Err(unexpected(grid.first_line(), found, format!("the {board} board"))),
        None if is_flat => Err(unexpected(
            grid.first_line(),
            found,
            "ROW,COL pairs, or a grid; give its shape with --board",
        )),
        None => Ok(shape),
    }
}
