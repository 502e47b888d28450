use super::{Board, Square};

impl Board {
    /// How many squares come before `square`, row by row, on a board that fits in memory.
    pub fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }
}
