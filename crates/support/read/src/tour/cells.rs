//! A rectangle of move numbers and marks, from which labels and other edges can be cut.
//!
//! Consecutive numbers never stand side by side in a tour, so taking an edge that counts for
//! labels cannot spoil one.

use super::table::{BLANK, Row, Table, Token};
use crate::error::unsure;
use crate::walk::Walk;
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;
use knight_core::notation::Notation;
use std::io;
use std::ops::Range;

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
    pub fn copied(codes: &[u32], cols: usize) -> io::Result<Cells> {
        Ok(Cells { codes: limits::collected(codes.iter().copied())?, cols })
    }

    pub fn rows(&self) -> usize {
        self.codes.len() / self.cols
    }

    pub fn board(&self) -> Board {
        Board { rows: self.rows() as u32, cols: self.cols as u32 }
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = u32> + Clone {
        self.codes[row * self.cols..][..self.cols].iter().copied()
    }

    pub fn column(&self, col: usize) -> impl Iterator<Item = u32> + Clone {
        self.codes[col..].iter().copied().step_by(self.cols)
    }

    pub fn edge(&self, edge: Edge) -> impl Iterator<Item = u32> + Clone {
        match edge {
            Edge::FirstRow => itertools::Either::Left(self.row(0)),
            Edge::LastRow => itertools::Either::Left(self.row(self.rows() - 1)),
            Edge::FirstColumn => itertools::Either::Right(self.column(0)),
            Edge::LastColumn => itertools::Either::Right(self.column(self.cols - 1)),
        }
    }

    pub fn remove(&mut self, edge: Edge) {
        let cut = [0, self.rows() - 1, 0, self.cols - 1][edge as usize];
        let is_row = matches!(edge, Edge::FirstRow | Edge::LastRow);
        self.retain(|row| !is_row || row != cut, |col| is_row || col != cut);
    }

    /// Keeps some rows and columns, unless that would leave nothing.
    pub fn retain(&mut self, has_row: impl Fn(usize) -> bool, has_col: impl Fn(usize) -> bool) {
        let (rows, cols) = (0..self.rows(), 0..self.cols);
        let width = cols.clone().filter(|&col| has_col(col)).count();
        if width > 0 && rows.clone().any(&has_row) {
            let mut kept = itertools::iproduct!(rows, cols).map(|(r, c)| has_row(r) && has_col(c));
            self.codes.retain(|_| kept.next() == Some(true));
            self.cols = width;
        }
    }

    pub fn into_walk(self, gaps_are_holes: bool) -> io::Result<Walk> {
        Walk::of_grid(self.board(), self.codes, gaps_are_holes)
    }

    /// Cuts what lies outside the `board`: labels, which it returns, and empty rows and columns.
    pub fn cut_to(&mut self, board: Board, line: u32) -> io::Result<Vec<Edge>> {
        let (rows, cols, mut labels) = (board.rows as usize, board.cols as usize, Vec::new());
        let is_blank = |code: u32| code == BLANK.code();
        let mut cut_labels = |cells: &mut Cells, edge: Edge, count: usize| {
            let corners = 0..=usize::from(edge == Edge::FirstRow);
            let mut numbers = corners.map(|corner| cells.edge(edge).skip(corner).take(count));
            if numbers.any(|numbers| is_count(numbers, count.max(2) as u32)) {
                drop(numbers);
                cells.remove(edge);
                labels.push(edge);
            }
        };
        if self.rows() > rows {
            cut_labels(self, Edge::FirstRow, cols);
        }
        let filled = (0..self.rows()).filter(|&row| !self.row(row).all(is_blank));
        let tops = starts(filled, self.rows(), rows);
        if tops.len() > 1 && self.codes.iter().any(|&code| !is_blank(code)) {
            return Err(unsure(line, "the empty rows above or those below are part of the board"));
        } else if !tops.is_empty() {
            self.retain(|row| (tops.start..tops.start + rows).contains(&row), |_| true);
        }
        if self.cols > cols {
            cut_labels(self, Edge::FirstColumn, rows);
        }
        // Spare separators stand at the end of a row, so the board is as far left as it can be.
        let filled = (0..self.cols).filter(|&col| !self.column(col).all(is_blank));
        if let Some(left) = starts(filled, self.cols, cols).next() {
            self.retain(|_| true, |col| (left..left + cols).contains(&col));
        }
        Ok(labels)
    }

    /// Removes the numbers that label any edge, and returns those edges. A row outside the grid
    /// may have `named` so many columns.
    pub fn strip_labels(&mut self, named: Option<usize>) -> io::Result<Vec<Edge>> {
        if named == Some(self.cols - 1) && is_count(self.column(0), 1) {
            self.remove(Edge::FirstColumn);
            return Ok(vec![Edge::FirstColumn]);
        }
        let is_labels = |cells: &Cells, edge: Edge| match edge {
            // A row of labels may have a filler in the corner.
            Edge::FirstRow | Edge::LastRow => {
                cells.rows() > 1 && (0..=1).any(|filler| is_count(cells.edge(edge).skip(filler), 3))
            }
            _ => cells.cols > 2 && is_count(cells.edge(edge), 3),
        };
        // Labels repeat the first move numbers. Where nothing repeats, this is a wrong tour.
        let as_it_is = || Cells::copied(&self.codes, self.cols)?.into_walk(false);
        let repeats = |walk: Walk| walk.grid().is_some_and(|grid| grid.first_repeat().is_some());
        if !Edge::ALL.iter().any(|&edge| is_labels(self, edge)) || !repeats(as_it_is()?) {
            return Ok(Vec::new());
        }
        let strip = |edge: Edge| is_labels(self, edge).then(|| self.remove(edge)).and(Some(edge));
        Ok(Edge::ALL.into_iter().filter_map(strip).collect())
    }
}

/// Where, among `all` lines, so many as are `wanted` can start, if they hold the `filled` ones.
fn starts(filled: impl Iterator<Item = usize>, all: usize, wanted: usize) -> Range<usize> {
    match (all > wanted).then(|| filled.minmax().into_option().unwrap_or((all, 0))) {
        Some((first, last)) => (last + 1).saturating_sub(wanted)..first.min(all - wanted) + 1,
        None => 0..0,
    }
}

/// How many columns a `row` outside the grid names, as `a b c` or `1 2 3`.
pub fn columns_named(table: &Table, row: Row) -> Option<usize> {
    let tokens =
        row.tokens().filter(|token| !matches!(*token, Token::Symbol(_) | Token::Hole | BLANK));
    let is_file = |(col, token): (u32, Token)| {
        table.word(token).eq_ignore_ascii_case(&Notation::Algebraic.col_label(col))
    };
    let is_letters = (0..).zip(tokens.clone()).all(is_file);
    // The corner may hold a name, such as `Unnamed: 0`.
    let corner = (0..=2)
        .find(|&corner| is_letters || is_count(tokens.clone().skip(corner).map(Token::code), 3))?;
    Some(tokens.count() - corner).filter(|&count| count > 0)
}

pub fn is_dashes(mut codes: impl Iterator<Item = u32>) -> bool {
    codes.all(|code| code == Token::Dash.code())
}

/// Whether `numbers`, at `least` so many, count up from 0 or 1, or down to it.
pub fn is_count(numbers: impl Iterator<Item = u32> + Clone, least: u32) -> bool {
    let length = numbers.clone().count() as u32;
    let mut counts = [0..length, 1..length + 1].into_iter();
    length >= least
        && counts.any(|count| count.clone().eq(numbers.clone()) || count.rev().eq(numbers.clone()))
}
