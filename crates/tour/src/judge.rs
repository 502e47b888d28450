//! The judge's format: cases of `m n s t` in, and `0` or `1` and a numbered grid out.

use crate::search::first_tour;
use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;

/// Reads every case with `sides` in range and has `answer` write its answer.
pub fn solve<R: Read, W: Write>(
    tokens: &mut Tokens<R>,
    output: &mut W,
    sides: RangeInclusive<u32>,
    mut answer: impl FnMut(Board, Square, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    for case in 1..=tokens.case_count()? {
        tokens.enter("case", case);
        let (board, start) = read_case(tokens, sides.clone())?;
        answer(board, start, output)?;
    }
    Ok(())
}

/// Reads a board and a start counted from 1.
#[inline]
pub fn read_case(
    tokens: &mut Tokens<impl Read>,
    sides: RangeInclusive<u32>,
) -> io::Result<(Board, Square)> {
    let rows = tokens.number("the number of rows", sides.clone())?;
    let cols = tokens.number("the number of columns", sides)?;
    let row = tokens.number("the start's row", 1..=rows)? - 1;
    let col = tokens.number("the start's column", 1..=cols)? - 1;
    Ok((Board { rows, cols }, Square { row, col }))
}

/// Writes the answer for a board within 8x8.
pub fn answer(board: Board, start: Square, output: &mut impl Write) -> io::Result<()> {
    let path = match first_tour(board, start) {
        Some(path) => path,
        None => return output.write_all(b"0\n"),
    };
    let mut numbers = vec![0_u8; path.len()];
    for (number, square) in (1..).zip(path) {
        numbers[board.index(square)] = number;
    }
    output.write_all(b"1\n")?;
    for (square, number) in board.squares().zip(numbers) {
        let separator = if square.col + 1 == board.cols { b'\n' } else { b' ' };
        let text = [b'0' + number / 10, b'0' + number % 10, separator];
        output.write_all(if number < 10 { &text[1..] } else { &text })?;
    }
    Ok(())
}
