//! From a list's squares, as they were written, to a walk on a board.

use super::request::{Gaps, Request};
use crate::error::{Result, unexpected};
use crate::table::cell::Place;
use crate::walk::{self, Walk};
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::notation::{FileRank, Notation};

/// A list must not be this many times shorter than its board, if that has over so many squares.
const SPARSEST: u64 = 16;
const SMALL_AREA: u64 = 1000;

/// A square of the list, and its line.
#[derive(Clone, Copy)]
pub struct Step {
    pub place: Place,
    pub line: u32,
}

pub fn walk_of(steps: &[Step], request: Request) -> Result<Walk> {
    if steps.is_empty() {
        return Err(unexpected(1, "no square", "a list of squares"));
    }
    let notation = notation_of(steps);
    let board = match request.board {
        Some(board) => board,
        None => board_round(steps, notation)?,
    };
    let mut path = Vec::new();
    for step in steps {
        let Some(square) = square_of(step.place, board, notation) else {
            return Err(unexpected(
                step.line,
                step.place.text(),
                format!("a square of the {board} board"),
            ));
        };
        limits::push(&mut path, board.index(square) as u32)?;
    }
    Walk::of_list(board, path, notation, request.gaps == Gaps::Holes)
}

/// Pairs count from 0 if there is a 0, and otherwise from 1.
fn notation_of(steps: &[Step]) -> Notation {
    let has_zero =
        |step: &Step| matches!(step.place, Place::Pair { row, col } if row == 0 || col == 0);
    match steps[0].place {
        Place::Named { .. } => Notation::Algebraic,
        Place::Pair { .. } if steps.iter().any(has_zero) => Notation::FromZero,
        Place::Pair { .. } => Notation::FromOne,
    }
}

fn square_of(place: Place, board: Board, notation: Notation) -> Option<Square> {
    match place {
        Place::Named { file, rank } => FileRank { file, rank }.on(board),
        Place::Pair { row, col } => {
            let from_zero = |line: i32| u32::try_from(line).ok()?.checked_sub(notation.origin()?);
            Some(Square::new(from_zero(row)?, from_zero(col)?)).filter(|&it| board.contains(it))
        }
    }
}

/// The smallest board that has this `place`.
fn reach(place: Place, notation: Notation) -> Board {
    let side = |line: i32| (line + 1 - notation.origin().unwrap_or(0) as i32).max(1) as u32;
    match place {
        Place::Named { file, rank } => Board { rows: rank, cols: file },
        Place::Pair { row, col } => Board { rows: side(row), cols: side(col) },
    }
}

/// The smallest board that has all the `steps`.
fn board_round(steps: &[Step], notation: Notation) -> Result<Board> {
    let mut board = Board { rows: 1, cols: 1 };
    for &step in steps {
        let own = reach(step.place, notation);
        board = Board { rows: board.rows.max(own.rows), cols: board.cols.max(own.cols) };
    }
    walk::check_size(board)?;
    if board.area() > SMALL_AREA && board.area() > SPARSEST * steps.len() as u64 {
        let farthest = steps.iter().max_by_key(|step| reach(step.place, notation).area());
        let farthest = farthest.unwrap_or(&steps[0]);
        let count = steps.len();
        let expected =
            format!("a smaller board than {board} for only {count} squares; give it with --board");
        return Err(unexpected(farthest.line, farthest.place.text(), expected));
    }
    Ok(board)
}
