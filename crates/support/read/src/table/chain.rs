//! Cells that commas or slashes join. They are pairs, or a row of a grid.

use super::cell::Cell;

#[derive(Default)]
pub struct Chain {
    pub length: usize,
    /// Whether a comma or a slash has come since the last cell.
    pub is_open: bool,
    /// Whether a space has come since that comma, or else since the last cell.
    pub has_space: bool,
    /// Whether it is not like `1,2, 3,4`: numbers, with a space after every second comma.
    is_row: bool,
}

impl Chain {
    /// Whether a `cell` goes on with this chain.
    pub fn takes(&self, cell: Cell) -> bool {
        self.is_open && can_join(cell)
    }

    pub fn add(&mut self, cell: Cell) {
        let ends_pair = self.length % 2 == 1;
        self.is_row |= self.length > 1 && self.has_space == ends_pair;
        if can_join(cell) {
            self.is_row |= !cell.is_number();
            self.length += 1;
        }
        self.is_open = false;
        self.has_space = false;
    }

    /// Two numbers that a comma or a slash joins are a pair, unless more is joined to them. In
    /// `1,2, 3,4`, the spaces show two pairs.
    pub fn is_pairs(&self) -> bool {
        !self.is_row && self.length % 2 == 0
    }

    /// Whether more numbers cannot make pairs of it.
    pub fn is_long_row(&self) -> bool {
        self.is_row && self.length > 2
    }

    /// Whether only a space has come since a cell that is joined to nothing.
    pub fn is_after_lone_cell(&self) -> bool {
        self.has_space && !self.is_open && self.length < 2
    }
}

/// Any letter but the mark `X` may be a label.
fn can_join(cell: Cell) -> bool {
    match cell {
        Cell::Letter(letter) => letter.eq_ignore_ascii_case(&b'x'),
        _ => cell.fits_grid(),
    }
}
