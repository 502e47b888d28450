//! The squares of a board as two sets of bits, one for each colour.
//!
//! A row has an odd length here, so a square's index tells its colour, and half of it is its bit.
//! A move then turns a whole set by a fixed amount. Side 0 has the colour of the odd numbers.

use knight_core::board::{MOVES, Square};
use knight_core::holes::Holes;
use std::array::from_fn;

/// Any board of so many squares fits in twice 64 bits, with its longer side as the rows.
pub const MOST_SQUARES: u64 = 100;

/// For each of the [`MOVES`], some squares of one side. The move back is `direction ^ 4`.
pub type Ways = [u64; 8];

pub struct Layout {
    width: u32,
    is_turned: bool,
    /// The side of the top left square.
    shift: u32,
    turns: [[u32; 8]; 2],
    /// Each side's squares, and the moves that leave them.
    pub squares: [u64; 2],
    pub moves: [Ways; 2],
}

impl Layout {
    /// The layout in which the top left square is on side `shift`.
    pub fn new(holes: &Holes, shift: u32) -> Layout {
        let board = holes.board();
        let (width, is_turned) = (board.rows.max(board.cols) | 1, board.rows > board.cols);
        let turn = |side: i32, (down, right): (i32, i32)| {
            let (down, right) = if is_turned { (right, down) } else { (down, right) };
            ((side + down * width as i32 + right) >> 1).rem_euclid(64) as u32
        };
        let turns = [0, 1].map(|side| MOVES.map(|step| turn(side, step)));
        let mut layout =
            Layout { width, is_turned, shift, turns, squares: [0; 2], moves: [[0; 8]; 2] };
        for square in holes.squares_left() {
            let (side, bit) = layout.bit(square);
            layout.squares[side] |= bit;
            for (from, step) in layout.moves[side].iter_mut().zip(MOVES) {
                if board.offset(square, step).is_some_and(|to| !holes.contains(to)) {
                    *from |= bit;
                }
            }
        }
        layout
    }

    /// The side and the bit of `square`.
    pub fn bit(&self, Square { row, col }: Square) -> (usize, u64) {
        let (row, col) = if self.is_turned { (col, row) } else { (row, col) };
        let index = row * self.width + col + self.shift;
        (index as usize % 2, 1 << (index / 2))
    }

    /// Some `squares`, as a set for each side.
    pub fn sets(&self, squares: impl Iterator<Item = Square>) -> [u64; 2] {
        let mut sets = [0; 2];
        squares.map(|square| self.bit(square)).for_each(|(side, bit)| sets[side] |= bit);
        sets
    }

    pub fn square(&self, side: usize, bit: u64) -> Square {
        let index = 2 * bit.trailing_zeros() + side as u32 - self.shift;
        let (row, col) = (index / self.width, index % self.width);
        if self.is_turned { Square::new(col, row) } else { Square::new(row, col) }
    }

    /// The same links as the `ways` of one `side`, as the other side sees them.
    #[inline(always)]
    pub fn across(&self, side: usize, ways: &Ways) -> Ways {
        from_fn(|direction| ways[direction ^ 4].rotate_left(self.turns[side][direction ^ 4]))
    }
}

/// The squares that are in at least one, two and three of the `ways`.
#[inline(always)]
pub fn tally(ways: &Ways) -> [u64; 3] {
    ways.iter()
        .fold([0; 3], |[one, two, three], set| [one | set, two | one & set, three | two & set])
}

#[inline(always)]
pub fn any(ways: &Ways) -> u64 {
    tally(ways)[0]
}

/// Whether `set` has at most one square.
pub fn is_settled(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}
