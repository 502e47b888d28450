//! The squares of a board that the knight may not visit.

use crate::board::{Board, Square};
use std::io;

/// A set of squares. It holds a bit for each square up to its last one, so an empty set is free.
#[derive(Clone, Debug)]
pub struct Holes {
    board: Board,
    bits: Vec<u64>,
    count: u64,
}

impl Holes {
    /// The holes of `board` at these `squares`.
    pub fn of(board: Board, squares: impl IntoIterator<Item = Square>) -> io::Result<Holes> {
        let mut holes = Holes::none(board);
        squares.into_iter().try_for_each(|square| holes.insert(square))?;
        Ok(holes)
    }

    /// A whole `board`.
    pub fn none(board: Board) -> Holes {
        Holes { board, bits: Vec::new(), count: 0 }
    }

    /// Makes `square` a hole.
    pub fn insert(&mut self, square: Square) -> io::Result<()> {
        let index = self.board.index(square);
        while self.bits.len() <= index / 64 {
            self.bits.try_reserve(1)?;
            self.bits.push(0);
        }
        self.count += u64::from(!self.contains(square));
        self.bits[index / 64] |= 1 << (index % 64);
        Ok(())
    }

    /// Whether `square` is a hole.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let index = self.board.index(square);
        self.bits.get(index / 64).is_some_and(|bits| bits >> (index % 64) & 1 == 1)
    }

    /// The board that they are in.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many squares are left.
    pub fn area_left(&self) -> u64 {
        self.board.area() - self.count
    }

    /// How much of the board is gone, to end a message. A map may have been read inside out.
    pub fn remark(&self) -> String {
        match (self.count, self.board.area()) {
            (0, _) => String::new(),
            (1, area) => format!("; 1 of {area} squares is a hole"),
            (count, area) => format!("; {count} of {area} squares are holes"),
        }
    }

    /// The holes, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| self.contains(square)).take(self.count as usize)
    }

    /// The squares that are left, row by row.
    pub fn squares_left(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| !self.contains(square))
    }

    /// The squares that are left, a knight's move away.
    #[inline]
    pub fn moves(&self, from: Square) -> impl Iterator<Item = Square> {
        self.board.moves(from).filter(|&to| !self.contains(to))
    }
}
