//! Knight's Tour: the first tour in clockwise depth-first order, on boards up to 8x8.

pub mod search;
pub mod starts;

use knight_core::board::{Board, Square};
use knight_core::reader::Numbers;
use search::for_tours;
use starts::has_tour;
use std::io;
use std::io::Write;

pub const LONGEST_SIDE: u32 = 8;

/// A board and where to start on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub board: Board,
    pub start: Square,
}

impl Case {
    #[inline(always)]
    pub fn read(input: &mut impl Numbers, longest_side: u32) -> io::Result<Case> {
        let rows = input.number("the number of rows", 1..=longest_side)?;
        let cols = input.number("the number of columns", 1..=longest_side)?;
        let row = input.number("the start's row", 1..=rows)?;
        let col = input.number("the start's column", 1..=cols)?;
        Ok(Case { board: Board { rows, cols }, start: Square::new(row - 1, col - 1) })
    }
}

pub fn run(input: &mut impl Numbers, output: &mut impl Write) -> io::Result<()> {
    for _ in 0..input.number("the number of cases", 0..=u32::MAX)? {
        write_answer(Case::read(input, LONGEST_SIDE)?, output)?;
    }
    Ok(())
}

/// The squares of the first tour in order, if there is one.
pub fn solve(Case { board, start }: Case) -> Option<Vec<Square>> {
    let mut first = None;
    if has_tour(board, start) {
        for_tours(board, start, |path| {
            first = Some(path.to_vec());
            true
        });
    }
    first
}

pub fn write_answer(case: Case, output: &mut impl Write) -> io::Result<()> {
    let path = solve(case).unwrap_or_default();
    output.write_all(if path.is_empty() { b"0\n" } else { b"1\n" })?;
    let mut numbers = vec![0_u8; path.len()];
    (1..).zip(path).for_each(|(number, square)| numbers[case.board.index(square)] = number);
    for (square, number) in case.board.squares().zip(numbers) {
        let separator = if square.col + 1 == case.board.cols { b'\n' } else { b' ' };
        let text = [b'0' + number / 10, b'0' + number % 10, separator];
        output.write_all(if number < 10 { &text[1..] } else { &text })?;
    }
    Ok(())
}
