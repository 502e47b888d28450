//! One case of the judge's input.

use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use std::io::{self, Read};

/// A board and where to start on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub board: Board,
    pub start: Square,
}

impl Case {
    #[inline(always)]
    pub fn read(input: &mut Tokens<impl Read>, longest_side: u32) -> io::Result<Case> {
        let rows = input.number("the number of rows", 1..=longest_side)?;
        let cols = input.number("the number of columns", 1..=longest_side)?;
        let row = input.number("the start's row", 1..=rows)?;
        let col = input.number("the start's column", 1..=cols)?;
        Ok(Case { board: Board { rows, cols }, start: Square::new(row - 1, col - 1) })
    }
}
