//! A tour written as its squares in order.

use super::lexer::{Piece, error, unexpected};
use super::{check_size, hold};
use crate::walk::{Source, Walk};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;
use knight_core::notation::FileRank;
use std::io;

/// Files `na` to `nz`, which is how `Na1` to `Nz1` read.
const FILES_AFTER_N: std::ops::RangeInclusive<u32> = 14 * 26 + 1..=14 * 26 + 26;

#[derive(Default)]
pub struct List {
    squares: Vec<FileRank>,
    /// The squares with the highest file and rank, and their lines.
    widest: Option<(u64, FileRank)>,
    tallest: Option<(u64, FileRank)>,
    last_number: Option<u32>,
    counts_from_zero: bool,
    square_in_title: Option<(u64, FileRank)>,
}

impl List {
    /// An empty list under a title that may have ended in a square.
    pub fn after(square_in_title: Option<(u64, FileRank)>) -> List {
        List { square_in_title, ..List::default() }
    }

    pub fn push(&mut self, line: u64, piece: Piece) -> io::Result<()> {
        match piece {
            Piece::Square(square) => {
                if self.widest.is_none_or(|(_, widest)| square.file > widest.file) {
                    self.widest = Some((line, square));
                }
                if self.tallest.is_none_or(|(_, tallest)| square.rank > tallest.rank) {
                    self.tallest = Some((line, square));
                }
                hold(&mut self.squares, square)
            }
            Piece::Number(number) | Piece::Negative(number) => self.move_number(line, number),
            Piece::RowEnd => Ok(()),
            Piece::Word(_) => Err(unexpected(line, &piece, "a square such as a1")),
        }
    }

    /// Numbers are only decoration while they rise. Otherwise the list may be in another order.
    fn move_number(&mut self, line: u64, number: u32) -> io::Result<()> {
        if self.squares.is_empty() {
            self.counts_from_zero = number == 0;
        } else if let Some(last) = self.last_number.replace(number).filter(|&last| number <= last) {
            let problem = format!("found {number} after {last}, expected move numbers that rise");
            return Err(error(line, problem));
        }
        Ok(())
    }

    pub fn finish(mut self, board: Option<Board>) -> io::Result<Walk> {
        let mut notes = Vec::new();
        if board.is_none_or(|board| board.cols < *FILES_AFTER_N.start()) {
            self.drop_piece_letters();
        }
        if self.drop_restated_squares() {
            notes.push("each pair of squares was read as one move".to_string());
        }
        let board = self.board(board)?;
        let returns = self.squares.len() as u64 == board.area() + 1
            && self.squares.first() == self.squares.last();
        self.squares.truncate(self.squares.len() - usize::from(returns));
        let mut path = limits::filled(0, self.squares.len())?;
        for (index, square) in path.iter_mut().zip(self.squares.iter().filter_map(|s| s.on(board)))
        {
            *index = board.index(square) as u32;
        }
        self.check_title(board)?;
        let first = usize::from(!self.counts_from_zero);
        Ok(Walk { board, path, first, source: Source::List { returns }, notes })
    }

    /// Reads `Nf3` as `f3`, where every square after the first is written so.
    fn drop_piece_letters(&mut self) {
        let has_letter = |square: &FileRank| FILES_AFTER_N.contains(&square.file);
        if self.squares.len() > 1 && self.squares[1..].iter().all(has_letter) {
            let extremes =
                self.widest.iter_mut().chain(&mut self.tallest).map(|(_, square)| square);
            for square in
                self.squares.iter_mut().chain(extremes).filter(|square| has_letter(square))
            {
                square.file -= FILES_AFTER_N.start() - 1;
            }
        }
    }

    /// Reads `a1-b3 b3-c5` as `a1 b3 c5`.
    fn drop_restated_squares(&mut self) -> bool {
        let squares = &mut self.squares;
        let is_restated = squares.len() >= 4
            && squares.len() % 2 == 0
            && squares.iter().tuples().all(|(from, to)| from != to)
            && squares[1..].iter().tuples().all(|(to, from)| to == from);
        if is_restated {
            squares.dedup();
        }
        is_restated
    }

    /// The `given` board if the squares are on it, or else their extent if that is plausible.
    fn board(&self, given: Option<Board>) -> io::Result<Board> {
        let extent = Board {
            rows: self.squares.iter().map(|square| square.rank).max().unwrap_or(1),
            cols: self.squares.iter().map(|square| square.file).max().unwrap_or(1),
        };
        let board = given.unwrap_or(extent);
        let mut extremes = self.widest.into_iter().chain(self.tallest);
        if let Some((line, square)) = extremes.find(|(_, square)| square.on(board).is_none()) {
            let expected = format!("a square of the {board} board");
            return Err(unexpected(line, &Piece::Square(square), &expected));
        }
        check_size(board)?;
        let count = self.squares.len() as u64;
        let farthest = if board.cols > board.rows { self.widest } else { self.tallest };
        match farthest {
            Some((line, square)) if given.is_none() && board.area() > (16 * count).max(1000) => {
                let problem = format!(
                    "{square} makes the board {board}, but only {count} squares are listed; \
                     if that is meant, say --board {board}"
                );
                Err(error(line, problem))
            }
            _ => Ok(board),
        }
    }

    /// Refuses a title whose last square is missing from the list and could begin it.
    fn check_title(&self, board: Board) -> io::Result<()> {
        let Some((line, square)) = self.square_in_title else { return Ok(()) };
        let step = square.on(board).zip(self.squares.first().and_then(|first| first.on(board)));
        if step.is_some_and(|(from, to)| from.attacks(to)) && !self.squares.contains(&square) {
            return Err(error(line, format_args!("cannot tell whether {square} is title or tour")));
        }
        Ok(())
    }
}
