//! A rectangle of move numbers and marks, from which edges can be cut.

use super::table::Token;
use knight_cli::limits;
use knight_cli::numbering::Numbering;
use knight_core::board::Board;
use std::io;

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

impl Edge {
    pub const ALL: [Edge; 4] = [Edge::FirstRow, Edge::LastRow, Edge::FirstColumn, Edge::LastColumn];

    pub fn name(self) -> &'static str {
        ["first row", "last row", "first column", "last column"][self as usize]
    }
}

pub struct Cells {
    pub codes: Vec<u32>,
    pub cols: usize,
}

impl Cells {
    pub fn rows(&self) -> usize {
        self.codes.len() / self.cols
    }

    pub fn board(&self) -> Board {
        Board { rows: self.rows() as u32, cols: self.cols as u32 }
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = u32> + Clone {
        self.codes[col..].iter().copied().step_by(self.cols)
    }

    pub fn edge(&self, edge: Edge) -> impl Iterator<Item = u32> + Clone {
        let Cells { codes, cols } = self;
        let (codes, step) = match edge {
            Edge::FirstRow => (&codes[..*cols], 1),
            Edge::LastRow => (&codes[codes.len() - cols..], 1),
            Edge::FirstColumn => (&codes[..], *cols),
            Edge::LastColumn => (&codes[cols - 1..], *cols),
        };
        codes.iter().copied().step_by(step)
    }

    /// Cuts off an edge, unless it is all that is left.
    pub fn remove(&mut self, edge: Edge) {
        let (last_row, last_col) = (self.rows() - 1, self.cols - 1);
        match edge {
            Edge::FirstRow => self.retain(|row| row != 0, |_| true),
            Edge::LastRow => self.retain(|row| row != last_row, |_| true),
            Edge::FirstColumn => self.retain(|_| true, |col| col != 0),
            Edge::LastColumn => self.retain(|_| true, |col| col != last_col),
        }
    }

    /// Keeps some rows and columns, unless that would leave nothing.
    pub fn retain(&mut self, has_row: impl Fn(usize) -> bool, has_col: impl Fn(usize) -> bool) {
        let (rows, cols) = (0..self.rows(), 0..self.cols);
        let width = cols.clone().filter(|&col| has_col(col)).count();
        if width > 0 && rows.clone().any(&has_row) {
            let mut places = itertools::iproduct!(rows, cols);
            self.codes
                .retain(|_| places.next().is_some_and(|(row, col)| has_row(row) && has_col(col)));
            self.cols = width;
        }
    }

    /// The number of the first move. Several zeros, or a zero beside a full count, mark squares
    /// never visited.
    pub fn first_number(&self) -> u32 {
        let zeros = self.codes.iter().filter(|&&code| code == 0).count();
        u32::from(zeros != 1 || self.codes.contains(&(self.codes.len() as u32)))
    }

    pub fn into_numbering(self) -> io::Result<Numbering> {
        let (board, first) = (self.board(), self.first_number());
        Numbering::new(board, self.codes, first)
    }

    pub fn numbering(&self) -> io::Result<Numbering> {
        Cells::copied(&self.codes, self.cols)?.into_numbering()
    }

    pub fn copied(codes: &[u32], cols: usize) -> io::Result<Cells> {
        Ok(Cells { codes: limits::collected(codes.iter().copied())?, cols })
    }
}

pub fn is_dashes(mut codes: impl Iterator<Item = u32>) -> bool {
    codes.all(|code| code == Token::Dash.code())
}
