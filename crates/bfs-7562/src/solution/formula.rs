//! The answer by formula, in constant time.

use super::Case;
use knight_core::board::Square;

pub const LONGEST_SIDE: u32 = 1_000_000_000;

/// On a board whose sides are at least 4, only the corners get in the knight's way.
#[inline(always)]
pub fn solve(Case { board, from, to }: Case) -> u32 {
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
            // A move gains at most 2 on the longer gap and 3 on the sum, and changes colour.
            let (long, sum) = (u64::from(long), u64::from(long) + u64::from(short));
            let least = ((long + 1) / 2).max((sum + 2) / 3);
            (least + (least + sum) % 2) as u32
        }
    }
}
