//! The search on a board with blocked squares.

use crate::solution::search::{UNSEEN, search};
use knight_cli::limits::{self, MOST_HELD};
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use std::io;

const BLOCKED: u32 = UNSEEN - 1;

/// The distances that a search has found. A hole has a mark, so the search takes it for seen.
pub struct BlockedBoard {
    board: Board,
    distances: Vec<u32>,
    /// The two squares of the last question to [`BlockedBoard::between`].
    asked: Option<[Square; 2]>,
    /// The square from which that has found all distances.
    mapped: Option<Square>,
}

/// Refuses a `board` that is too large to search.
pub fn check_size(board: Board) -> io::Result<()> {
    limits::check_area(board, MOST_HELD, "the breadth-first search")
}

impl BlockedBoard {
    /// A board with no distances yet, unless it is too large to hold.
    pub fn new(holes: &Holes) -> io::Result<BlockedBoard> {
        let board = holes.board();
        check_size(board)?;
        let mut distances = limits::filled(UNSEEN, board.area() as usize)?;
        holes.squares().for_each(|hole| distances[board.index(hole)] = BLOCKED);
        Ok(BlockedBoard { board, distances, asked: None, mapped: None })
    }

    /// The distance between two free squares. If two questions in a row share a square, all its
    /// distances are found and kept. So many targets of one start cost one search.
    pub fn between(&mut self, from: Square, to: Square) -> Option<u32> {
        let asked = self.asked.replace([from, to]);
        let is_asked_again = |square: &Square| asked.is_some_and(|asked| asked.contains(square));
        if self.mapped != Some(from) && self.mapped != Some(to) {
            self.mapped = [from, to].into_iter().find(is_asked_again);
            match self.mapped {
                Some(shared) => self.clear().search(shared, None),
                None => self.clear().search(from, Some(to)),
            };
        }
        self.get(if self.mapped == Some(to) { from } else { to })
    }

    /// Forgets the distances, and keeps the blocked squares.
    fn clear(&mut self) -> &mut Self {
        self.distances
            .iter_mut()
            .filter(|distance| **distance != BLOCKED)
            .for_each(|distance| *distance = UNSEEN);
        self
    }

    /// Finds the distances from `start`: all of them, or as far out as `goal`.
    pub fn search(&mut self, start: Square, goal: Option<Square>) -> &Self {
        search(self.board, &mut self.distances, start, goal);
        self
    }

    /// The distance of `square`, if the search reached it.
    pub fn get(&self, square: Square) -> Option<u32> {
        Some(self.distances[self.board.index(square)]).filter(|&distance| distance < BLOCKED)
    }
}
