//! What makes a closed tour.

use knight_core::board::{Board, Square};
use std::collections::HashSet;

/// Whether `path` has every square of `board` once, each a knight's move from the one before,
/// and the first a knight's move from the last.
///
/// # Examples
///
/// ```
/// use validate_1331::{Board, Square, is_closed_tour};
///
/// // The knight gets round the rim of a 3x3 board, but misses the centre.
/// let rim = [0, 5, 6, 1, 8, 3, 2, 7].map(|n| Square { row: n / 3, col: n % 3 });
/// assert!(!is_closed_tour(Board { rows: 3, cols: 3 }, &rim));
/// ```
pub fn is_closed_tour(board: Board, path: &[Square]) -> bool {
    let mut seen = HashSet::new();
    let following = path.iter().cycle().skip(1);
    path.len() as u64 == board.area()
        && path.iter().all(|&square| board.contains(square) && seen.insert(square))
        && path.iter().zip(following).all(|(from, &to)| from.attacks(to))
}
