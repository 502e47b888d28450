//! One square, and its colour.

/// A square, counted from 0 at the top left.
///
/// Squares sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows above it.
    pub row: u32,
    /// Columns to its left.
    pub col: u32,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Square {
        Square { row, col }
    }

    /// Whether it has the colour of the top left square.
    pub fn is_light(self) -> bool {
        self.row % 2 == self.col % 2
    }
}
