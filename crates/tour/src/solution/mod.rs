//! Knight's Tour: from a given start, visit every square of a board up to 8x8 once.
//! A short rule tells which starts have a tour, so the search never has to prove that none exists.

pub mod search;
pub mod starts;
#[cfg(test)]
pub mod warnsdorff;

use knight_core::board::{Board, Square};
use knight_core::words::Words;
use search::find_tour; // A submission can take this from `warnsdorff` instead.
use starts::has_tour;
use std::io::{self, Write};

pub const LONGEST_SIDE: u32 = 8;

pub fn run(input: &mut Words, output: &mut impl Write) -> io::Result<()> {
    for _ in 0..input.number("the number of cases", 0..=u32::MAX)? {
        let rows = input.number("the number of rows", 1..=LONGEST_SIDE)?;
        let cols = input.number("the number of columns", 1..=LONGEST_SIDE)?;
        let row = input.number("the start's row", 1..=rows)?;
        let col = input.number("the start's column", 1..=cols)?;
        write_answer(Board { rows, cols }, Square::new(row - 1, col - 1), output)?;
    }
    Ok(())
}

fn write_answer(board: Board, start: Square, output: &mut impl Write) -> io::Result<()> {
    if !has_tour(board, start) {
        return writeln!(output, "0");
    }
    let mut numbers = vec![0; board.area() as usize];
    for (number, square) in (1..).zip(find_tour(board, start)) {
        numbers[board.index(square)] = number;
    }
    write!(output, "1")?;
    for row in numbers.chunks(board.cols as usize) {
        write!(output, "\n{}", row[0])?;
        row[1..].iter().try_for_each(|number| write!(output, " {number}"))?;
    }
    writeln!(output)
}
