//! Baekjoon 7562: the least number of moves that take a knight to its target.

pub mod formula;
pub mod search;

use formula::{LONGEST_SIDE, solve}; // A submission can take these from `search` instead.
use knight_core::board::{Board, Square};
use knight_core::words::Words;
use std::io::{self, Write};

pub fn run(input: &mut Words, output: &mut impl Write) -> io::Result<()> {
    for _ in 0..input.number("the number of cases", 0..=u32::MAX)? {
        let side = input.number("the board's side", 4..=LONGEST_SIDE)?;
        let mut line = |what: &str| input.number(what, 0..=side - 1);
        let from = Square::new(line("the knight's row")?, line("the knight's column")?);
        let to = Square::new(line("the target's row")?, line("the target's column")?);
        writeln!(output, "{}", solve(Board { rows: side, cols: side }, from, to))?;
    }
    Ok(())
}
