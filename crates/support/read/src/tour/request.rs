//! What the user has said about a walk.

use crate::walk::Walk;
use knight_core::board::Board;

/// A tour of fewer squares may stand in a file by chance.
const FEWEST_PROVING: usize = 12;
/// A shorter list is too short to show a pattern.
pub const FEWEST_STEPS: usize = 4;

#[derive(Clone, Copy)]
pub struct Request {
    pub board: Option<Board>,
    pub gaps: Gaps,
}

/// What a square with no move is.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    Unvisited,
    Holes,
    /// It is left for a tour to fill in.
    Free,
}

/// A whole tour proves itself, so any text may stand round it. One with holes does not, since the
/// rest of it may be in that text.
pub fn proves_itself(walk: &Walk) -> bool {
    walk.covers_board && walk.holes.count() == 0 && walk.area() >= FEWEST_PROVING
}
