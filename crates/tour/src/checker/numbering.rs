//! Whether a grid of numbers is a tour, and if not, the first thing wrong with it.

use itertools::Itertools;
use knight_core::board::{Board, Square};
use knight_core::limits;
use std::io;

/// A number from 1 to the area for each square, row by row.
pub struct Numbering {
    pub board: Board,
    pub numbers: Vec<u32>,
}

impl Numbering {
    pub fn first_fault(&self, start: Square) -> io::Result<Option<String>> {
        let seen = limits::filled(false, self.numbers.len() + 1)?;
        Ok(self.repeat(seen).or_else(|| self.wrong_start(start)).or_else(|| self.bad_step()))
    }

    fn repeat(&self, mut seen: Vec<bool>) -> Option<String> {
        let mut repeated = None;
        for &number in &self.numbers {
            if std::mem::replace(&mut seen[number as usize], true) {
                repeated.get_or_insert(number);
            }
        }
        let repeated = repeated?;
        let missing = (1..seen.len()).find(|&number| !seen[number])?;
        let places = self.squares_of(repeated).take(2).map(show).join(" and ");
        Some(format!("{repeated} is repeated, at {places}, and {missing} is missing"))
    }

    fn wrong_start(&self, start: Square) -> Option<String> {
        let first = self.squares_of(1).find(|&square| square != start)?;
        Some(format!("wrong start: 1 is at {}, not at {}", show(first), show(start)))
    }

    /// The first step that is no knight's move, given that every number stands once.
    fn bad_step(&self) -> Option<String> {
        if self.good_steps() == self.numbers.len() - 1 {
            return None;
        }
        let Numbering { board, numbers } = self;
        let (from, &number) = (board.squares().zip(numbers))
            .filter(|&(from, number)| {
                board.moves(from).all(|to| numbers[board.index(to)] != number + 1)
            })
            .min_by_key(|&(_, number)| number)?;
        let (next, to) = (number + 1, self.squares_of(number + 1).next()?);
        Some(format!("{number} at {} to {next} at {} is not a knight's move", show(from), show(to)))
    }

    /// How many pairs of squares a knight's move apart have consecutive numbers.
    fn good_steps(&self) -> usize {
        let rows = self.numbers.chunks(self.board.cols as usize);
        let matches = |row: &[u32], other: &[u32], shift: usize| {
            let pairs = row.iter().zip(other.get(shift..).unwrap_or_default());
            pairs.map(|(a, &b)| u32::from(a.abs_diff(b) == 1)).sum::<u32>() as usize
        };
        let with_row_below = |(down, aside): (usize, usize)| -> usize {
            let pairs = rows.clone().zip(rows.clone().skip(down));
            pairs
                .map(|(upper, lower)| matches(upper, lower, aside) + matches(lower, upper, aside))
                .sum()
        };
        with_row_below((1, 2)) + with_row_below((2, 1))
    }

    fn squares_of(&self, number: u32) -> impl Iterator<Item = Square> {
        self.numbers.iter().positions(move |&n| n == number).map(|index| self.board.square(index))
    }
}

/// A square as the statement counts it.
pub fn show(square: Square) -> String {
    format!("({},{})", square.row + 1, square.col + 1)
}
