//! A tour, or any other walk, as people publish it.

mod grid;
mod grid_doubts;
mod list;
mod list_doubts;
mod request;
mod steps;

use crate::error::Result;
use crate::rules::layout::{Layout, choose_layout};
use crate::rules::list::{List, Spelling};
use crate::table::{self, Style};
use crate::walk::Walk;
use knight_core::board::Board;
use request::{Gaps, Request};
use std::io::Read;

/// Reads a walk, on `board` if that is given. With `gaps_are_holes`, no square is unvisited.
pub fn read(source: impl Read, board: Option<Board>, gaps_are_holes: bool) -> Result<Walk> {
    let gaps = if gaps_are_holes { Gaps::Holes } else { Gaps::Unvisited };
    read_for(source, Request { board, gaps })
}

/// Reads a walk or a puzzle to finish.
pub fn read_begun(source: impl Read, board: Board) -> Result<Walk> {
    read_for(source, Request { board: Some(board), gaps: Gaps::Free })
}

fn read_for(source: impl Read, request: Request) -> Result<Walk> {
    let style = if request.gaps == Gaps::Holes { Style::Aligned } else { Style::Plain };
    let mut table = table::read(source, style)?;
    let list = match choose_layout(&table, request.board)? {
        Layout::Grid(data) => {
            table.split_pairs()?;
            return grid::read(&table, data, request);
        }
        Layout::Columns(header) => Some(List::under(&table, header)),
        Layout::Squares(data) => List::find(&table, Spelling::Squares, data),
        Layout::Pairs(data) => List::find(&table, Spelling::Pairs, data),
    };
    list::read(&list.expect("the layout was chosen for such a line"), request)
}
