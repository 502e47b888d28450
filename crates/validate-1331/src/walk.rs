//! What a file says the knight did, whether or not that is a tour.

use knight_core::board::{Board, Square};

/// In a path, a move number that stands on no square or on several.
pub const UNKNOWN: u32 = u32::MAX;

pub struct Walk {
    pub board: Board,
    /// Each move's square, as its [`Board::index`], or [`UNKNOWN`].
    pub path: Vec<u32>,
    /// The number of the first move: 0 or 1.
    pub first: usize,
    pub source: Source,
    /// What was set aside in reading, so that nothing is dropped in silence.
    pub notes: Vec<String>,
}

pub enum Source {
    /// A list of squares, which `returns` if it ends by naming the first again.
    List { returns: bool },
    /// The number on each square, row by row.
    Grid(Vec<u32>),
}

impl Walk {
    /// Each move's square, if it is known.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Option<Square>> + Clone {
        self.path.iter().map(|&index| (index != UNKNOWN).then(|| self.board.square(index as usize)))
    }

    /// The first and the last square, if both are known.
    pub fn ends(&self) -> Option<(Square, Square)> {
        self.squares().next()?.zip(self.squares().next_back()?)
    }

    pub fn closes(&self) -> bool {
        self.ends().is_some_and(|(first, last)| last.attacks(first))
    }
}
