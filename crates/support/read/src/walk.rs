//! What a file says the knight did, whether or not that is a tour.

use crate::numbering::{Numbering, Visit};
use itertools::Itertools;
use knight_cli::limits::{self, MOST_HELD};
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use std::io;

/// In a grid, a number from this one on marks a square that was not visited.
pub const LEAST_MARK: u32 = 1 << 30;
/// The mark of a hole, which no tour visits.
pub const HOLE: u32 = 2 * LEAST_MARK;

/// A knight's moves on a board, right or wrong.
pub struct Walk {
    /// The board.
    pub board: Board,
    /// The squares that are no part of it.
    pub holes: Holes,
    /// The number of the first move: 0 or 1.
    pub first: u32,
    /// The moves, in the form that the file has.
    pub source: Source,
    /// Whether it visits every square once, by knight's moves.
    pub covers_board: bool,
    /// Whether it covers the board, and closes if it claims to.
    pub is_tour: bool,
    /// How a puzzle writes a free square, unless that is `.` or an empty cell.
    pub mark: Option<String>,
    /// What was set aside in reading, so that nothing is dropped in silence.
    pub notes: Vec<String>,
}

/// The two ways to write a walk.
pub enum Source {
    /// Its squares in order.
    List {
        /// Each move's square, as its [`Board::index`].
        path: Vec<u32>,
        /// Whether the list went on to name its first square again.
        returns: bool,
        /// How the list writes them.
        notation: Notation,
    },
    /// Each square's number or mark.
    Grid(Numbering),
}

/// What keeps a walk from being the start of a tour. Moves count from 1, at the first square.
pub enum Fault {
    /// A grid's numbers are not 1, 2, 3 and so on, each once.
    Misnumbered,
    /// This move is no knight's move.
    BadStep(usize),
    /// This move is to a square that has been visited.
    Revisit(usize),
}

/// Refuses a board that is too large to check.
pub fn check_size(board: Board) -> io::Result<()> {
    limits::check_area(board, MOST_HELD, "a walk")
}

impl Walk {
    pub(crate) fn of_grid(
        board: Board,
        mut numbers: Vec<u32>,
        gaps_are_holes: bool,
    ) -> io::Result<Walk> {
        let count =
            |wanted: u32| numbers.iter().map(|&n| u32::from(n == wanted)).sum::<u32>() as usize;
        let mut holes = count(HOLE);
        // Several zeros, or a zero beside a full count, mark squares never visited.
        let mut first =
            u32::from(count(0) != 1 || numbers.contains(&((numbers.len() - holes) as u32)));
        if gaps_are_holes {
            let at = |wanted: u32| Some(board.square(numbers.iter().position(|&n| n == wanted)?));
            first |= u32::from(at(0).zip(at(1)).is_some_and(|(zero, one)| !zero.attacks(one)));
            let gaps = numbers.iter_mut().filter(|number| !(first..LEAST_MARK).contains(number));
            holes = gaps.map(|gap| *gap = HOLE).count();
        }
        let holes = numbers.iter().positions(|&number| number == HOLE).take(holes);
        let holes = Holes::of(board, holes.map(|index| board.square(index)))?;
        let grid = Numbering::with_holes(board, numbers, first, holes.count() as usize)?;
        let is_tour = grid.is_tour();
        Ok(Walk::new(holes, first, Source::Grid(grid), is_tour, is_tour))
    }

    pub(crate) fn of_list(
        board: Board,
        mut path: Vec<u32>,
        notation: Notation,
        gaps_are_holes: bool,
    ) -> io::Result<Walk> {
        let mut seen = limits::filled(false, board.area() as usize)?;
        let visited =
            path.iter().filter(|&&at| !std::mem::replace(&mut seen[at as usize], true)).count();
        let gaps = seen.iter().positions(|seen| !seen).take_while(|_| gaps_are_holes);
        let holes = Holes::of(board, gaps.map(|index| board.square(index)))?;
        let area = holes.area_left() as usize;
        let squares = path.iter().map(|&index| board.square(index as usize));
        let bad_step = squares.tuple_windows().position(|(from, to)| !from.attacks(to));
        let returns = path.len() == area + 1 && path.first() == path.last();
        path.truncate(path.len() - usize::from(returns));
        let covers_board =
            path.len() == area && visited == area && bad_step.is_none_or(|index| index + 1 == area);
        let source = Source::List { path, returns, notation };
        Ok(Walk::new(holes, 1, source, covers_board, covers_board && bad_step.is_none()))
    }

    fn new(holes: Holes, first: u32, source: Source, covers_board: bool, is_tour: bool) -> Walk {
        let board = holes.board();
        Walk { board, holes, first, source, covers_board, is_tour, mark: None, notes: Vec::new() }
    }

    /// How many squares a tour visits.
    pub fn area(&self) -> usize {
        self.holes.area_left() as usize
    }

    /// The grid, if it is one.
    pub fn grid(&self) -> Option<&Numbering> {
        if let Source::Grid(grid) = &self.source { Some(grid) } else { None }
    }

    /// How many moves the file has: a list's squares, or a grid's numbers.
    pub fn moves_written(&self) -> usize {
        match &self.source {
            Source::List { path, .. } => path.len(),
            Source::Grid(grid) => grid.numbers().iter().filter(|&&n| self.is_move(n)).count(),
        }
    }

    /// Whether a grid's cell is a move's number, and not a mark or a zero that stands for one.
    pub fn is_move(&self, cell: u32) -> bool {
        (self.first..LEAST_MARK).contains(&cell)
    }

    /// The number of the last move.
    pub fn last(&self) -> u32 {
        let moves = match &self.source {
            Source::List { path, .. } => path.len(),
            Source::Grid(_) => self.area(),
        };
        self.first + moves as u32 - 1
    }

    /// The square of a move, if it has exactly one.
    pub fn square(&self, number: u32) -> Option<Square> {
        match &self.source {
            Source::List { path, .. } => {
                Some(self.board.square(path[(number - self.first) as usize] as usize))
            }
            Source::Grid(grid) if grid.times(number) == Some(1) => grid.squares_of(number).next(),
            Source::Grid(_) => None,
        }
    }

    /// [`Walk::square`] for every move.
    pub fn squares(&self) -> Vec<Option<Square>> {
        let Some(grid) = self.grid() else {
            return (self.first..=self.last()).map(|number| self.square(number)).collect();
        };
        let mut squares = vec![None; self.area()];
        for (number, square) in grid.visits().filter(|&(number, _)| grid.times(number) == Some(1)) {
            squares[(number - self.first) as usize] = Some(square);
        }
        squares
    }

    /// Its first fault. A list that names its first square again claims that step too.
    pub fn first_fault(&self) -> io::Result<Option<Fault>> {
        let (path, returns) = match &self.source {
            Source::List { path, returns, .. } => (path, *returns),
            Source::Grid(grid) => {
                let end = self.first + self.moves_written().max(1) as u32;
                if (self.first..end).any(|number| grid.times(number) != Some(1)) {
                    return Ok(Some(Fault::Misnumbered));
                }
                let step = grid.bad_steps(1).kept.pop();
                return Ok(step.map(|(_, (to, _))| Fault::BadStep((to + 1 - self.first) as usize)));
            }
        };
        let mut seen = limits::filled(false, self.board.area() as usize)?;
        let back = if returns { path.first() } else { None };
        let indices = path.iter().chain(back).map(|&at| at as usize);
        for (number, (from, to)) in (2..).zip(indices.tuple_windows()) {
            seen[from] = true;
            if !self.board.square(from).attacks(self.board.square(to)) {
                return Ok(Some(Fault::BadStep(number)));
            }
            if seen[to] && number <= path.len() {
                return Ok(Some(Fault::Revisit(number)));
            }
        }
        Ok(None)
    }

    /// The step from the last square back to the first, if both are known.
    pub fn closing_step(&self) -> Option<(Visit, Visit)> {
        let visit = |number: u32| Some((number, self.square(number)?));
        visit(self.last()).zip(visit(self.first))
    }

    /// Whether the last square is a knight's move from the first.
    pub fn closes(&self) -> bool {
        self.closing_step().is_some_and(|((_, last), (_, first))| last.attacks(first))
    }
}
