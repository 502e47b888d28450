use super::{Board, Square};

impl Square {
    /// Whether it has the colour of the top left square.
    pub fn is_light(self) -> bool {
        self.row % 2 == self.col % 2
    }
}

impl Board {
    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }
}
