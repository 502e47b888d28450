//! The judge's format: cases of a side and two squares in, the least number of moves out.

use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;

/// Reads every case with a side in `sides` and has `answer` write its answer.
pub fn solve<R: Read, W: Write>(
    tokens: &mut Tokens<R>,
    output: &mut W,
    sides: RangeInclusive<u32>,
    mut answer: impl FnMut(Board, Square, Square, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    for case in 1..=tokens.case_count()? {
        tokens.enter("case", case);
        let side = tokens.number("the board's side", sides.clone())?;
        let mut line = |what: &str| tokens.number(what, 0..=side - 1);
        let from = Square { row: line("the knight's row")?, col: line("the knight's column")? };
        let to = Square { row: line("the target's row")?, col: line("the target's column")? };
        answer(Board { rows: side, cols: side }, from, to, output)?;
    }
    Ok(())
}
