//! Where a walk that cannot be finished went wrong.

use super::puzzle::Puzzle;
use super::solve::{Outcome, solve};
use knight_core::board::Square;

/// How many squares of a lost walk still had a tour, and the next square of such a tour.
/// `tour` is one from the walk's start. `None` means that a search gave up.
///
/// If a walk can be finished, so can each of its beginnings. So bisection finds the move.
pub fn last_chance(puzzle: Puzzle, mut tour: Vec<Square>, budget: u64) -> Option<(usize, Square)> {
    let mut lost = puzzle.begun.len();
    loop {
        let kept = puzzle.begun.iter().zip(&tour).take_while(|(a, b)| a == b).count();
        if kept + 1 == lost {
            return Some((kept, tour[kept]));
        }
        let middle = (kept + lost).div_ceil(2);
        match solve(Puzzle { begun: &puzzle.begun[..middle], ..puzzle }, budget) {
            Outcome::Tour(longer) => tour = longer,
            Outcome::NoTour(_) => lost = middle,
            Outcome::GaveUp => return None,
        }
    }
}
