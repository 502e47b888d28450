//! The textbook breadth-first search.

use knight_core::board::{Board, Square};
use knight_core::limits::{self, MOST_HELD};
use std::collections::VecDeque;
use std::io;

const UNSEEN: u32 = u32::MAX;
const BLOCKED: u32 = u32::MAX - 1;

/// A board on which squares can be blocked, with the distances that a search has found.
pub struct Field {
    board: Board,
    distances: Vec<u32>,
}

impl Field {
    /// An empty board, unless it is too large to hold.
    pub fn new(board: Board) -> io::Result<Field> {
        limits::check_area(board, MOST_HELD, "the breadth-first search")?;
        Ok(Field { board, distances: limits::filled(UNSEEN, board.area() as usize)? })
    }

    pub fn block(&mut self, square: Square) {
        self.distances[self.board.index(square)] = BLOCKED;
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.distances[self.board.index(square)] == BLOCKED
    }

    /// Finds the distances from `start`: all of them, or as far out as `goal`.
    pub fn search(mut self, start: Square, goal: Option<Square>) -> Field {
        let board = self.board;
        let mut queue = VecDeque::from([start]);
        self.distances[board.index(start)] = 0;
        while let Some(square) = queue.pop_front() {
            if Some(square) == goal {
                break;
            }
            let distance = self.distances[board.index(square)];
            for next in board.moves(square) {
                if self.distances[board.index(next)] == UNSEEN {
                    self.distances[board.index(next)] = distance + 1;
                    queue.push_back(next);
                }
            }
        }
        self
    }

    /// The distance of `square`, if the search reached it.
    pub fn get(&self, square: Square) -> Option<u32> {
        Some(self.distances[self.board.index(square)]).filter(|&distance| distance < BLOCKED)
    }
}
