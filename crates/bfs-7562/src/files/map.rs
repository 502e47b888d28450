//! A file of blocked squares, read as a 0/1 matrix or as a drawing.

use knight_cli::error::on_line;
use knight_cli::limits;
use knight_core::board::Board;
use knight_core::quoting::quote;
use std::io;

/// In a drawing `#` is blocked. A dot and a piece's letter are free.
pub fn is_drawn_cell(c: char) -> bool {
    "#.KQRBNP".contains(c.to_ascii_uppercase())
}

/// Whether `word` can be a part of a drawing, so that a `#` before it starts no comment.
pub fn is_drawn(word: &str) -> bool {
    word.len() == 1
        || word.contains(['#', '.'])
            && !word.contains(|c: char| c.is_lowercase() && !is_drawn_cell(c))
}

#[derive(Default)]
pub struct Map {
    /// Whether each cell is blocked, row by row.
    pub cells: Vec<bool>,
    pub rows: u64,
    /// The line and the length of the first row.
    pub first: (u64, usize),
    /// The same for the first row of another length.
    pub ragged: Option<(u64, usize)>,
    /// A digit that a 0/1 matrix cannot hold, with its line.
    pub other_digit: Option<(u64, char)>,
    pub is_drawing: bool,
    /// The cells and the words of the present row.
    row: (usize, usize),
}

impl Map {
    /// Adds a cell, or a whole row that is not spaced. No more is kept than `board` has room for.
    pub fn push(&mut self, line: u64, word: &str, board: Board) -> io::Result<()> {
        if self.rows == 0 && self.row.0 == 0 {
            self.is_drawing = !word.starts_with(|c: char| c.is_ascii_digit());
        }
        let is_cell = |c: char| {
            if self.is_drawing { is_drawn_cell(c) } else { c.is_ascii_digit() }
        };
        let is_spaced_alike = self.row.1 == 0 || self.row.0 + word.len() == self.row.1 + 1;
        if !word.chars().all(is_cell) || !is_spaced_alike {
            let expected = if self.is_drawing { "# or . or a piece's letter" } else { "0 or 1" };
            return Err(on_line(
                line,
                format_args!("found {}, expected {expected} in a map", quote(word)),
            ));
        }
        self.row = (self.row.0 + word.len(), self.row.1 + 1);
        let room = board.area() as usize - self.cells.len();
        self.other_digit =
            self.other_digit.or(word.chars().find(|c| ('2'..='9').contains(c)).map(|c| (line, c)));
        word.bytes()
            .take(room)
            .try_for_each(|cell| limits::push(&mut self.cells, matches!(cell, b'#' | b'1')))
    }

    pub fn end_row(&mut self, line: u64) {
        let (length, _) = std::mem::take(&mut self.row);
        match self.rows {
            _ if length == 0 => return,
            0 => self.first = (line, length),
            _ if length != self.first.1 => self.ragged = self.ragged.or(Some((line, length))),
            _ => {}
        }
        self.rows += 1;
    }

    /// Refuses a map that has not the shape of `board`.
    pub fn check_shape(&self, board: Board) -> io::Result<()> {
        let (rows, (line, cols)) = (self.rows, self.first);
        if let Some((other, length)) = self.ragged {
            Err(on_line(
                other,
                format_args!("this row of a map has {length} cells, but line {line} has {cols}"),
            ))
        } else if (rows, cols) != (board.rows.into(), board.cols as usize) {
            Err(on_line(
                line,
                format_args!("this looks like a {rows}x{cols} map, but the board is {board}"),
            ))
        } else {
            Ok(())
        }
    }
}
