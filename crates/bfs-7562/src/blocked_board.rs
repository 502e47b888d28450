//! The search on a board with blocked squares.

use crate::solution::search::{UNSEEN, search};
use knight_cli::limits::{self, MOST_HELD};
use knight_core::board::{Board, Square};
use std::io;

const BLOCKED: u32 = UNSEEN - 1;

/// A board on which squares can be blocked, with the distances that a search has found.
pub struct BlockedBoard {
    board: Board,
    distances: Vec<u32>,
}

impl BlockedBoard {
    /// An empty board, unless it is too large to hold.
    pub fn new(board: Board) -> io::Result<BlockedBoard> {
        limits::check_area(board, MOST_HELD, "the breadth-first search")?;
        Ok(BlockedBoard { board, distances: limits::filled(UNSEEN, board.area() as usize)? })
    }

    pub fn block(&mut self, square: Square) {
        self.distances[self.board.index(square)] = BLOCKED;
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.distances[self.board.index(square)] == BLOCKED
    }

    /// Forgets the distances, and keeps the blocked squares.
    pub fn clear(&mut self) -> &mut Self {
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
