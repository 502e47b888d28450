//! The knight's moves, and the board that bounds them.
//!
//! ```
//! use knight_core::board::{Board, Square};
//!
//! // K . .
//! // . . 1
//! // . 2 .
//! let (board, knight) = (Board { rows: 3, cols: 3 }, Square::new(0, 0));
//! let targets: Vec<Square> = board.moves(knight).collect();
//! assert_eq!(targets, [Square::new(1, 2), Square::new(2, 1)]);
//! assert!(knight.attacks(targets[0]) && !knight.attacks(Square::new(1, 1)));
//! assert_eq!(board.index(targets[0]), 5);
//! assert_eq!(board.square(5), targets[0]);
//! ```

// The files are small so that a submission can take only what it uses.
mod attacks;
mod bounds;
mod chequer;
mod index;
mod moves;
mod types;

pub use moves::MOVES;
pub use types::{Board, Square};

impl Board {
    /// The squares a knight's move away, in the order of [`MOVES`].
    #[inline]
    pub fn moves(self, from: Square) -> impl Iterator<Item = Square> {
        MOVES.iter().filter_map(move |&step| self.offset(from, step))
    }

    /// The inverse of [`Board::index`]. Panics on a board with no columns.
    pub fn square(self, index: usize) -> Square {
        let cols = self.cols as usize;
        Square::new((index / cols) as u32, (index % cols) as u32)
    }
}
