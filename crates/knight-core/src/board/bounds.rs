use super::{Board, Square};

impl Board {
    /// The number of squares.
    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// Whether `square` is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }
}
