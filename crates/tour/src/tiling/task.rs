//! A path through one tile of at most 128 squares.
//!
//! Depth-first search in Warnsdorff's order either succeeds quickly or flounders, so it starts
//! afresh with other tie-breaks whenever it has run for long. The tiles are finitely many and
//! the search is deterministic, so the tests see every case that can arise.

use crate::solution::starts::is_outer;
use knight_core::board::{Board, Square};

/// A set of squares, as bits in the order of [`Board::index`].
type Set = u128;

/// Far more than any tile needs, so that a broken task fails a test and does not hang it.
const MOST_ATTEMPTS: u32 = 200;

/// What a path through a tile has to do.
pub struct Task {
    tile: Board,
    /// The squares to visit.
    squares: Set,
    starts: Set,
    ends: Set,
    /// Squares to visit before all the others.
    early: Set,
    /// A square, and the square that must come somewhere after it.
    order: Option<(usize, usize)>,
}

impl Task {
    /// A path from `start` through the whole tile that does not end on any of `corners`.
    pub fn root(
        tile: Board,
        start: Square,
        corners: impl Iterator<Item = Square>,
        closed: bool,
    ) -> Task {
        let last_is_light = start.is_light() == (tile.area() % 2 == 1);
        let ends = set_where(tile, |square| {
            square.is_light() == last_is_light
                && is_outer(tile, square)
                && (!closed || square.attacks(start))
        });
        Task {
            tile,
            squares: set_where(tile, |_| true),
            starts: 1 << tile.index(start),
            ends: corners.fold(ends, |ends, corner| ends & !(1 << tile.index(corner))),
            early: half_with(tile, start),
            order: None,
        }
    }

    /// A detour as pictured in [`super::joint`], which makes the next joint's move as `u` to `v`.
    pub fn detour(tile: Board) -> Task {
        let (u, v) = (Square { row: 0, col: tile.cols - 1 }, Square { row: 2, col: tile.cols - 2 });
        let squares = if tile.rows == 4 { half_with(tile, u) } else { set_where(tile, |_| true) };
        let pair = |wanted: [(u32, u32); 2]| {
            squares & set_where(tile, |square| wanted.contains(&(square.row, square.col)))
        };
        Task {
            tile,
            squares,
            starts: pair([(1, 1), (2, 0)]),
            ends: pair([(1, 0), (3, 0)]),
            early: 0,
            order: Some((tile.index(u), tile.index(v))),
        }
    }

    /// The path's squares in order, unless the search gives up.
    pub fn solve(&self) -> Option<Vec<Square>> {
        let tile = self.tile;
        let neighbours = |from: Square| -> Set {
            tile.moves(from).map(|to| 1 << tile.index(to)).sum::<Set>() & self.squares
        };
        let neighbours: Vec<Set> = tile.squares().map(neighbours).collect();
        let mut search = Search {
            task: self,
            exits: neighbours.iter().map(|set| set.count_ones() as u8).collect(),
            neighbours,
            attempt: 0,
            steps_left: 0,
            path: Vec::new(),
        };
        let solved = (0..MOST_ATTEMPTS).any(|attempt| {
            search.attempt = attempt;
            search.steps_left = (2 + attempt) * tile.area() as u32;
            search.visit_any(self.starts, self.squares, self.ends)
        });
        solved.then(|| search.path.iter().map(|&index| tile.square(index)).collect())
    }
}

struct Search<'a> {
    task: &'a Task,
    neighbours: Vec<Set>,
    /// How many unvisited neighbours each square has.
    exits: Vec<u8>,
    attempt: u32,
    steps_left: u32,
    path: Vec<usize>,
}

impl Search<'_> {
    /// Tries to finish the path from each of `choices` in turn.
    fn visit_any(&mut self, choices: Set, free: Set, ends: Set) -> bool {
        let early = free & self.task.early;
        let mut untried = if early == 0 { choices } else { choices & early };
        // Passed over now, a square with one exit can only be the last.
        let dead_ends: Set = members(choices).filter(|&i| self.exits[i] <= 1).map(|i| 1 << i).sum();
        while let Some(next) = members(untried).min_by_key(|&i| self.rank(i)) {
            untried &= !(1 << next);
            let passed_over = if self.path.is_empty() { 0 } else { dead_ends & !(1 << next) };
            let ends = match passed_over {
                0 => ends,
                one if one.is_power_of_two() && self.exits[one.ilog2() as usize] == 1 => ends & one,
                _ => 0,
            };
            if self.visit(next, free & !(1 << next), ends) {
                return true;
            }
        }
        false
    }

    /// Fewest exits first, with ties broken by a hash that differs between attempts.
    fn rank(&self, square: usize) -> (u8, u32) {
        let noise = (square as u32 + Set::BITS * self.attempt).wrapping_mul(0x9e37_79b9);
        (self.exits[square], (noise ^ noise >> 15).wrapping_mul(0x85eb_ca6b) >> 24)
    }

    fn visit(&mut self, square: usize, free: Set, ends: Set) -> bool {
        let is_too_soon =
            |(first, second): (usize, usize)| square == second && free >> first & 1 == 1;
        let can_end = if free == 0 { ends >> square & 1 == 1 } else { ends & free != 0 };
        if !can_end || self.steps_left == 0 || self.task.order.is_some_and(is_too_soon) {
            return false;
        }
        self.steps_left -= 1;
        self.path.push(square);
        let choices = self.neighbours[square] & free;
        members(choices).for_each(|i| self.exits[i] -= 1);
        if free == 0 || self.visit_any(choices, free, ends) {
            return true;
        }
        members(choices).for_each(|i| self.exits[i] += 1);
        self.path.pop();
        false
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

fn set_where(tile: Board, keep: impl Fn(Square) -> bool) -> Set {
    tile.squares().filter(|&square| keep(square)).map(|square| 1 << tile.index(square)).sum()
}

/// A tour of a 4-wide tile covers the outer squares of one colour with the inner squares of the
/// other, and then the rest. This is the half with `outer` in it, and empty on other tiles.
fn half_with(tile: Board, outer: Square) -> Set {
    let has_halves = tile.rows == 4 || tile.cols == 4;
    set_where(tile, |square| {
        has_halves && is_outer(tile, square) == (square.is_light() == outer.is_light())
    })
}
