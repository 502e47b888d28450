//! What a path through one tile has to do.

use super::joint::Joint;
use super::point::{Point, Rect};
use crate::solution::starts::is_outer;
use knight_core::board::{Board, Square};

/// A set of squares, as bits in the order of [`Board::index`]. No tile has more than 121.
pub type Set = u128;

/// Where a path has to end.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Anywhere,
    /// A knight's move from this square.
    NextTo(Square),
    At(Square),
}

/// It says nothing of where the tile lies, so there are only finitely many.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    size: (u32, u32),
    /// The squares to visit.
    pub squares: Set,
    pub starts: Set,
    pub ends: Set,
    /// Squares to visit before all the others.
    pub early: Set,
    /// A square, and the square that must come somewhere after it.
    pub order: Option<(usize, usize)>,
}

impl Task {
    /// A path through a `tile` of `board`, which makes the moves that its `joints` replace.
    pub fn leg(board: Board, tile: Rect, from: Square, goal: Goal, joints: &[Joint]) -> Task {
        let on_board = |keep: &dyn Fn(Square) -> bool| {
            set_where(tile.size, |square| keep((tile.origin + square.into()).square()))
        };
        let index = |point: Point| tile.index(point).expect("it is a square of the tile");
        let last_is_light = from.is_light() == (tile.size.area() % 2 == 1);
        let may_end = |square: Square| match goal {
            _ if joints.iter().any(|joint| joint.corner() == square) => false,
            Goal::Anywhere => square.is_light() == last_is_light,
            Goal::NextTo(next) => square.attacks(next),
            Goal::At(end) => square == end,
        };
        let half = on_board(&|square| is_in_half(board, from, square));
        // A leg after the root starts on an inner line, and covers only that half.
        let squares = if is_outer(board, from) { on_board(&|_| true) } else { half };
        let at_start = joints.iter().find(|joint| joint.corner() == from);
        Task {
            size: (tile.size.rows, tile.size.cols),
            squares,
            starts: 1 << index(from.into()),
            ends: on_board(&|square| may_end(square) && is_outer(board, square)),
            early: half,
            order: at_start.map(|joint| joint.corner_moves().map(index).into()),
        }
    }

    /// A detour as pictured in [`super::joint`], which makes the next joint's move as `u` to `v`.
    pub fn detour(tile: Board) -> Task {
        let (u, v) = (Square::new(0, tile.cols - 1), Square::new(2, tile.cols - 2));
        let squares = set_where(tile, |square| is_in_half(tile, u, square));
        let pair = |wanted: [(u32, u32); 2]| {
            squares & set_where(tile, |square| wanted.contains(&(square.row, square.col)))
        };
        Task {
            size: (tile.rows, tile.cols),
            squares,
            starts: pair([(1, 1), (2, 0)]),
            ends: pair([(1, 0), (3, 0)]),
            early: 0,
            order: Some((tile.index(u), tile.index(v))),
        }
    }

    pub fn tile(&self) -> Board {
        Board { rows: self.size.0, cols: self.size.1 }
    }
}

fn set_where(tile: Board, keep: impl Fn(Square) -> bool) -> Set {
    tile.squares().filter(|&square| keep(square)).map(|square| 1 << tile.index(square)).sum()
}

/// A tour of a 4-wide board covers the outer squares of one colour with the inner squares of the
/// other, and then the rest. Other boards are all one half.
fn is_in_half(board: Board, with: Square, square: Square) -> bool {
    let half = |square: Square| is_outer(board, square) == square.is_light();
    board.rows != 4 && board.cols != 4 || half(square) == half(with)
}
