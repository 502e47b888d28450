//! This is breadth-first search. The queue holds squares in order of distance, so the first way
//! found to a square is a shortest one.

use knight_core::board::{Board, Square};
use std::collections::VecDeque;

pub const LONGEST_SIDE: u32 = 10_000;
pub const UNSEEN: u32 = u32::MAX;

pub fn solve(board: Board, from: Square, to: Square) -> u32 {
    let mut distances = vec![UNSEEN; board.area() as usize];
    search(board, &mut distances, from, Some(to));
    distances[board.index(to)]
}

/// Fills in the `distances` from `start`, until the `goal` or else the last square is reached.
pub fn search(board: Board, distances: &mut [u32], start: Square, goal: Option<Square>) {
    let mut queue = VecDeque::from([start]);
    distances[board.index(start)] = 0;
    while let Some(square) = queue.pop_front() {
        if Some(square) == goal {
            break;
        }
        let distance = distances[board.index(square)];
        for next in board.moves(square) {
            // Marking a square as it joins the queue keeps it from joining twice.
            if distances[board.index(next)] == UNSEEN {
                distances[board.index(next)] = distance + 1;
                queue.push_back(next);
            }
        }
    }
}
