//! Baekjoon 7562: the least number of moves that take a knight to its target.

pub mod formula;
pub mod search;

use formula::{LONGEST_SIDE, solve}; // A submission can take these from `search` instead.
use knight_core::board::{Board, Square};
use knight_core::reader::Numbers;
use std::io;
use std::io::Write;
use std::ops::RangeInclusive;

/// A board, the knight's square and the target.
#[derive(Clone, Copy)]
pub struct Case {
    pub board: Board,
    pub from: Square,
    pub to: Square,
}

impl Case {
    #[inline(always)]
    pub fn read(input: &mut impl Numbers, sides: RangeInclusive<u32>) -> io::Result<Case> {
        let side = input.number("the board's side", sides)?;
        let mut line = |what: &str| input.number(what, 0..=side - 1);
        let from = Square::new(line("the knight's row")?, line("the knight's column")?);
        let to = Square::new(line("the target's row")?, line("the target's column")?);
        Ok(Case { board: Board { rows: side, cols: side }, from, to })
    }
}

pub fn run(input: &mut impl Numbers, output: &mut impl Write) -> io::Result<()> {
    for _ in 0..input.number("the number of cases", 0..=u32::MAX)? {
        writeln!(output, "{}", solve(Case::read(input, 4..=LONGEST_SIDE)?))?;
    }
    Ok(())
}
