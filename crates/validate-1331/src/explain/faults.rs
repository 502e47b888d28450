//! Everything that keeps a walk from being a tour.

use itertools::Itertools;
use knight_cli::limits::{self, MOST_DRAWN};
use knight_core::board::Square;
use knight_read::numbering::{Numbering, Tally, Visit};
use knight_read::walk::{HOLE, LEAST_MARK, Source, Walk};
use std::io;

/// Of each kind of fault, as many are kept as a picture could show.
const MOST_KEPT: usize = MOST_DRAWN as usize;

#[derive(Default)]
pub struct Faults {
    /// Steps that are no knight's move.
    pub bad_steps: Tally<(Visit, Visit)>,
    /// In a list, moves to a square already visited.
    pub revisits: Tally<Visit>,
    /// Squares that a list leaves out, or a grid marks as unvisited.
    pub unvisited: Tally<Square>,
    /// In a grid, numbers that stand on more than one square.
    pub repeated_numbers: Tally<Visit>,
    /// In a grid, numbers that no move of a tour has.
    pub stray_numbers: Tally<Visit>,
    /// In a grid, numbers that stand nowhere.
    pub missing_numbers: Tally<u32>,
    /// The step back to the start, if it is wanted and is no knight's move.
    pub closing: Option<(Visit, Visit)>,
    /// The only fault of a walk whose moves are all legal.
    pub unfinished: Option<Unfinished>,
}

pub struct Unfinished {
    pub visited: usize,
    pub knight: Square,
    /// The unvisited squares that it can move to.
    pub moves: Vec<Square>,
    pub must_close: bool,
}

impl Unfinished {
    /// The end of a `walk` that has no fault.
    fn of(walk: &Walk, must_close: bool) -> Option<Unfinished> {
        let visited = walk.moves_written();
        let knight = walk.square(walk.first + visited.checked_sub(1)? as u32)?;
        let is_free = |&square: &Square| match (&walk.source, walk.board.index(square)) {
            (Source::List { path, .. }, index) => !path.contains(&(index as u32)),
            (Source::Grid(grid), index) => !walk.is_move(grid.numbers()[index]),
        };
        let moves = walk.holes.moves(knight).filter(is_free).collect();
        Some(Unfinished { visited, knight, moves, must_close })
    }
}

impl Faults {
    pub fn of(walk: &Walk, may_be_open: bool) -> io::Result<Faults> {
        let faults = match &walk.source {
            _ if walk.covers_board => Faults::default(),
            Source::List { path, .. } => Faults::of_list(walk, path)?,
            Source::Grid(grid) => Faults::of_grid(grid),
        };
        let must_close = !may_be_open || matches!(walk.source, Source::List { returns: true, .. });
        if !walk.covers_board && walk.first_fault()?.is_none() {
            let unfinished = Unfinished::of(walk, must_close);
            return Ok(Faults { unfinished, missing_numbers: Tally::default(), ..faults });
        }
        let closing = must_close.then(|| walk.closing_step()).flatten();
        Ok(Faults { closing: closing.filter(|&((_, from), (_, to))| !from.attacks(to)), ..faults })
    }

    fn of_list(Walk { board, holes, first, .. }: &Walk, path: &[u32]) -> io::Result<Faults> {
        let visits = (*first..).zip(path.iter().map(|&index| board.square(index as usize)));
        let steps = visits.clone().tuple_windows::<(Visit, Visit)>();
        let mut seen = limits::filled(false, board.area() as usize)?;
        holes.squares().for_each(|hole| seen[board.index(hole)] = true);
        let is_revisit = |&(_, at): &Visit| std::mem::replace(&mut seen[board.index(at)], true);
        Ok(Faults {
            bad_steps: tally(steps.filter(|((_, from), (_, to))| !from.attacks(*to))),
            revisits: tally(visits.filter(is_revisit)),
            unvisited: tally(seen.iter().positions(|seen| !seen).map(|index| board.square(index))),
            ..Faults::default()
        })
    }

    fn of_grid(grid: &Numbering) -> Faults {
        Faults {
            bad_steps: grid.bad_steps(MOST_KEPT),
            unvisited: tally(
                grid.visits().filter(|&(n, _)| n >= LEAST_MARK && n != HOLE).map(|(_, at)| at),
            ),
            repeated_numbers: tally(grid.visits().filter(|&(n, _)| grid.times(n) == Some(2))),
            stray_numbers: tally(
                grid.visits().filter(|&(n, _)| n < LEAST_MARK && grid.times(n).is_none()),
            ),
            missing_numbers: tally(grid.gaps()),
            ..Faults::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        // A grid with a repeated or stray number also has one missing.
        let counts = [
            self.bad_steps.count,
            self.revisits.count,
            self.unvisited.count,
            self.missing_numbers.count,
        ];
        counts == [0; 4] && self.closing.is_none() && self.unfinished.is_none()
    }

    /// The squares at fault themselves.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let visits = [&self.revisits, &self.repeated_numbers, &self.stray_numbers];
        let visited = visits.into_iter().flat_map(|tally| &tally.kept).map(|&(_, square)| square);
        let squares = visited.chain(self.unvisited.kept.iter().copied());
        squares.filter(|_| self.unfinished.is_none()).unique()
    }

    /// The squares at either end of a step at fault.
    pub fn step_ends(&self) -> impl Iterator<Item = Square> {
        let steps = self.bad_steps.kept.iter().chain(&self.closing);
        steps.flat_map(|&((_, from), (_, to))| [from, to])
    }
}

fn tally<T>(faults: impl Iterator<Item = T>) -> Tally<T> {
    Tally::of(faults, MOST_KEPT)
}
