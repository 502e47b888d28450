//! One case of the judge's input.

use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use std::io::{self, Read};

/// A board, the knight's square and the target.
#[derive(Clone, Copy)]
pub struct Case {
    pub board: Board,
    pub from: Square,
    pub to: Square,
}

impl Case {
    #[inline(always)]
    pub fn read(input: &mut Tokens<impl Read>, longest_side: u32) -> io::Result<Case> {
        let side = input.number("the board's side", 1..=longest_side)?;
        let mut line = |what: &str| input.number(what, 0..=side - 1);
        let from = Square::new(line("the knight's row")?, line("the knight's column")?);
        let to = Square::new(line("the target's row")?, line("the target's column")?);
        Ok(Case { board: Board { rows: side, cols: side }, from, to })
    }
}
