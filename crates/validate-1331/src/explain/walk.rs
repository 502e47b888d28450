//! What a file says the knight did, whether or not that is a tour.

use itertools::Itertools;
use knight_cli::limits;
use knight_cli::numbering::{Numbering, Visit};
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use std::io;

pub struct Walk {
    pub board: Board,
    /// The number of the first move: 0 or 1.
    pub first: u32,
    pub source: Source,
    /// Whether it visits every square once, by knight's moves.
    pub covers_board: bool,
    /// Whether it covers the board, and closes if it claims to.
    pub is_tour: bool,
    /// What was set aside in reading, so that nothing is dropped in silence.
    pub notes: Vec<String>,
}

pub enum Source {
    /// Each move's square, as its [`Board::index`]. The list `returns` if it then names the
    /// first square again.
    List {
        path: Vec<u32>,
        returns: bool,
        notation: Notation,
    },
    Grid(Numbering),
}

impl Walk {
    pub fn of_grid(board: Board, grid: Numbering, first: u32, notes: Vec<String>) -> Walk {
        let is_tour = grid.is_tour();
        Walk { board, first, source: Source::Grid(grid), covers_board: is_tour, is_tour, notes }
    }

    pub fn of_list(board: Board, mut path: Vec<u32>, notation: Notation) -> io::Result<Walk> {
        let area = board.area() as usize;
        let squares = path.iter().map(|&index| board.square(index as usize));
        let bad_step = squares.tuple_windows().position(|(from, to)| !from.attacks(to));
        let returns = path.len() == area + 1 && path.first() == path.last();
        path.truncate(path.len() - usize::from(returns));
        let mut seen = limits::filled(false, area)?;
        let covers_board = path.len() == area
            && bad_step.is_none_or(|index| index + 1 == area)
            && path.iter().all(|&index| !std::mem::replace(&mut seen[index as usize], true));
        let (source, is_tour) =
            (Source::List { path, returns, notation }, covers_board && bad_step.is_none());
        Ok(Walk { board, first: 1, source, covers_board, is_tour, notes: Vec::new() })
    }

    pub fn grid(&self) -> Option<&Numbering> {
        if let Source::Grid(grid) = &self.source { Some(grid) } else { None }
    }

    /// The number of the last move.
    pub fn last(&self) -> u32 {
        let moves = match &self.source {
            Source::List { path, .. } => path.len(),
            Source::Grid(grid) => grid.numbers().len(),
        };
        self.first + moves as u32 - 1
    }

    /// The square of a move, if it has exactly one.
    pub fn square(&self, number: u32) -> Option<Square> {
        match &self.source {
            Source::List { path, .. } => {
                Some(self.board.square(path[(number - self.first) as usize] as usize))
            }
            Source::Grid(grid) => {
                grid.squares_of(number).next().filter(|_| grid.times(number) == Some(1))
            }
        }
    }

    /// [`Walk::square`] for every move.
    pub fn squares(&self) -> Vec<Option<Square>> {
        let Some(grid) = self.grid() else {
            return (self.first..=self.last()).map(|number| self.square(number)).collect();
        };
        let mut squares = vec![None; grid.numbers().len()];
        for (number, square) in grid.visits().filter(|&(number, _)| grid.times(number) == Some(1)) {
            squares[(number - self.first) as usize] = Some(square);
        }
        squares
    }

    /// The step from the last square back to the first, if both are known.
    pub fn closing_step(&self) -> Option<(Visit, Visit)> {
        let visit = |number: u32| Some((number, self.square(number)?));
        visit(self.last()).zip(visit(self.first))
    }

    pub fn closes(&self) -> bool {
        self.closing_step().is_some_and(|((_, last), (_, first))| last.attacks(first))
    }
}
