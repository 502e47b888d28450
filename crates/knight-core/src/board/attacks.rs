use super::Square;

impl Square {
    /// Whether a knight gets from here to `other` in one move.
    pub fn attacks(self, other: Square) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (1, 2) | (2, 1))
    }
}
