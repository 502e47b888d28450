//! No search is needed. A move gains at most 2 on the longer gap between the squares, and 3 on the
//! sum of the gaps, and it always changes colour. The least count that obeys these three is the
//! answer, except for a few squares that are close together.

use knight_core::board::{Board, Square};

pub const LONGEST_SIDE: u32 = 1_000_000_000;

/// The least number of moves. With sides of at least 4, only the corners get in the way.
#[inline(always)]
pub fn solve(board: Board, from: Square, to: Square) -> u32 {
    let gaps = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let is_corner = |square: Square| {
        (square.row == 0 || square.row == board.rows - 1)
            && (square.col == 0 || square.col == board.cols - 1)
    };
    match (gaps.0.max(gaps.1), gaps.0.min(gaps.1)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (1, 1) if is_corner(from) || is_corner(to) => 4,
        (3, 0) if is_corner(from) && is_corner(to) => 5,
        (long, short) => {
            let (long, sum) = (u64::from(long), u64::from(long) + u64::from(short));
            let least = ((long + 1) / 2).max((sum + 2) / 3);
            (least + (least + sum) % 2) as u32
        }
    }
}
