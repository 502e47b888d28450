//! A tour written as the move number of each square.

use super::lexer::{Piece, error, unexpected};
use super::{check_size, hold, labels};
use crate::walk::{Source, UNKNOWN, Walk};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;
use knight_core::notation::Notation;
use std::io;

#[derive(Default)]
pub struct Grid {
    numbers: Vec<u32>,
    rows: usize,
    cols: usize,
    first_line: u64,
    /// The length of a first row that was set aside for being unlike the second.
    heading: Option<usize>,
    /// How many of the files `a b c` have been named under the grid.
    files_named: u32,
    numbers_in_title: (usize, u64),
}

impl Grid {
    /// An empty grid under a title that held so many numbers, on that line.
    pub fn after(numbers_in_title: (usize, u64)) -> Grid {
        Grid { numbers_in_title, ..Grid::default() }
    }

    #[inline]
    pub fn push(&mut self, line: u64, piece: Piece) -> io::Result<()> {
        match piece {
            Piece::Number(number) => hold(&mut self.numbers, number),
            Piece::RowEnd => self.end_row(line),
            Piece::Word(word) if self.is_next_file(&word) => {
                self.files_named += 1;
                Ok(())
            }
            _ => Err(unexpected(line, &piece, "a move number")),
        }
    }

    fn is_next_file(&self, word: &str) -> bool {
        self.rows > 0 && word.eq_ignore_ascii_case(&Notation::Algebraic.col_label(self.files_named))
    }

    fn end_row(&mut self, line: u64) -> io::Result<()> {
        let length = self.numbers.len() - self.rows * self.cols;
        match self.rows {
            _ if length == 0 => {}
            _ if self.files_named > 0 => {
                return Err(error(line, "found letters among the numbers"));
            }
            0 => (self.rows, self.cols, self.first_line) = (1, length, line),
            _ if length == self.cols => self.rows += 1,
            1 if self.heading.is_none() => {
                self.numbers.drain(..self.cols);
                (self.heading, self.cols) = (Some(self.cols), length);
            }
            _ => return Err(ragged(line, length, self.cols)),
        }
        Ok(())
    }

    pub fn finish(self, given: Option<Board>) -> io::Result<Walk> {
        let Grid { mut numbers, rows, cols, first_line, heading, numbers_in_title, .. } = self;
        let mut board = Board { rows: rows as u32, cols: cols as u32 };
        let mut notes = Vec::new();
        // Without a row that is part of it, a grid holds numbers beyond its own area.
        let lacks_a_row = || numbers.iter().any(|&number| u64::from(number) > board.area());
        let (count, title_line) = numbers_in_title;
        if count + 1 >= cols.max(3) && lacks_a_row() {
            return Err(error(title_line, "found words among the numbers of the first row"));
        }
        if let Some(length) = heading {
            if rows == 1 || lacks_a_row() {
                return Err(ragged(first_line, length, cols));
            }
            notes.push(format!("line {first_line} was read as a heading"));
        }
        if rows == 1 || cols == 1 {
            board = shape_of_run(&numbers, given)?;
        } else if cols == 2 && !labels::is_permutation(&numbers)? {
            return Err(ambiguous("two columns look like ROW,COL pairs; write squares as a1"));
        } else {
            notes.extend(labels::strip(&mut numbers, &mut board)?);
        }
        if let Some(given) = given.filter(|&given| given != board) {
            return Err(ambiguous(&format!("the grid is {board}, but --board says {given}")));
        }
        check_size(board)?;
        let first = first_number(&numbers);
        let path = invert(&numbers, first)?;
        if is_path(board, &numbers, first) && !is_path(board, &path, 0) {
            return Err(ambiguous("the numbers look like squares in order, not like move numbers"));
        }
        Ok(Walk { board, path, first, source: Source::Grid(numbers), notes })
    }
}

/// The board of numbers that stand in a single row or column.
fn shape_of_run(numbers: &[u32], given: Option<Board>) -> io::Result<Board> {
    let count = numbers.len();
    match (given, numbers) {
        (Some(board), _) if board.area() == count as u64 => Ok(board),
        (Some(board), _) => {
            Err(ambiguous(&format!("{count} numbers do not fill the {board} board")))
        }
        (None, [1]) => Ok(Board { rows: 1, cols: 1 }),
        (None, _) => Err(ambiguous(&format!(
            "a single row or column of numbers ({count}) has no shape; give one with --board"
        ))),
    }
}

/// 0 or 1. Several zeros, or a zero beside a full count, mark squares never visited.
fn first_number(numbers: &[u32]) -> usize {
    let zeros = numbers.iter().filter(|&&number| number == 0).count();
    usize::from(zeros != 1 || numbers.contains(&(numbers.len() as u32)))
}

/// The square of each number.
fn invert(numbers: &[u32], first: usize) -> io::Result<Vec<u32>> {
    const SEVERAL: u32 = UNKNOWN - 1;
    let mut path = limits::filled(UNKNOWN, numbers.len())?;
    let (mut distinct, mut repeats) = (0_usize, 0);
    for (index, &number) in (0..).zip(numbers) {
        match path.get_mut((number as usize).wrapping_sub(first)) {
            Some(square) if *square == UNKNOWN => (*square, distinct) = (index, distinct + 1),
            Some(square) => (*square, repeats) = (SEVERAL, repeats + 1),
            None => {}
        }
    }
    if distinct >= 3 && repeats >= distinct {
        return Err(ambiguous(
            "most numbers repeat, as if these were coordinates or several grids",
        ));
    }
    path.iter_mut().filter(|square| **square == SEVERAL).for_each(|square| *square = UNKNOWN);
    Ok(path)
}

/// Whether `indices`, counted from `first`, are squares a knight's move apart.
fn is_path(board: Board, indices: &[u32], first: usize) -> bool {
    let squares = indices.iter().map(|&index| board.square((index as usize).wrapping_sub(first)));
    squares.tuple_windows().all(|(from, to)| board.contains(to) && from.attacks(to))
}

fn ragged(line: u64, length: usize, cols: usize) -> io::Error {
    error(line, format_args!("found a row of {length}, expected {cols} numbers as in the others"))
}

fn ambiguous(cause: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
