//! A tour of any board, built from tiles. The README explains it with pictures.
//!
//! The knight goes one way through a few legs, from the root to the tile that holds the end.
//! Every other tile is a detour from those.

mod axis;
mod builder;
mod chain;
mod joint;
mod point;
mod search;
mod task;

pub use axis::Axis;
pub use search::Solver;
pub use task::Goal;

use builder::Builder;
use chain::{Chain, Points};
use knight_core::board::{Board, Square};
use point::Point;

/// A board cut into tiles, and the path through them.
#[derive(Clone, Debug)]
pub struct Tiling {
    pub rows: Axis,
    pub cols: Axis,
    /// At most five, each with its first place.
    legs: Vec<(u64, Chain)>,
}

impl Tiling {
    /// Builds a tour that the rules allow. Only on a board of at most 30 squares can there be none.
    pub fn new(board: Board, start: Square, goal: Goal, solver: &mut Solver) -> Option<Tiling> {
        let short = board.rows.min(board.cols);
        let end = if let Goal::At(end) = goal { Some(end) } else { None };
        let axis = |length: u32, line: fn(Square) -> u32| {
            Tiling::axis(short, length, line(start), end.map(line))
        };
        let (rows, cols) = (axis(board.rows, |at| at.row), axis(board.cols, |at| at.col));
        let chains =
            Builder { board, period: rows.period, start, goal, solver }.legs(&rows, &cols)?;
        let legs = chains.into_iter().scan(0, |place, leg| {
            let next = *place + leg.len();
            Some((std::mem::replace(place, next), leg))
        });
        Some(Tiling { legs: legs.collect(), rows, cols })
    }

    /// How a side of `length` is cut, on a board whose shorter side is `short`.
    pub fn axis(short: u32, length: u32, start: u32, end: Option<u32>) -> Axis {
        // A repeated tile's length, and the least root that serves every start, and every pair.
        let (period, for_starts, for_pairs) = match short {
            3 => (8, 9, 14),
            4 => (4, 6, 6),
            5 => (6, 8, 10),
            _ => (6, 6, 6),
        };
        match end {
            None => Axis::new(length, start, period, for_starts),
            Some(end) => Axis::new(length, start, period, for_pairs).ending_at(end, short <= 5),
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        Points::new(self.legs.iter().map(|(_, leg)| leg)).map(Point::square)
    }

    /// The square visited after `place` others.
    pub fn square(&self, place: u64) -> Square {
        let (first, leg) = &self.legs[self.legs.partition_point(|&(first, _)| first <= place) - 1];
        leg.point(place - first).square()
    }

    /// How many squares are visited before `square`, which is on the board.
    pub fn place(&self, square: Square) -> u64 {
        let in_leg = |(first, leg): &(u64, Chain)| Some(first + leg.place(square.into())?);
        self.legs.iter().find_map(in_leg).expect("the tiles cover the board")
    }
}
