//! Everything that keeps a walk from being a tour.

use crate::walk::{Source, UNKNOWN, Walk};
use itertools::Itertools;
use knight_cli::limits::{self, MOST_DRAWN};
use knight_core::board::Square;
use std::io;

/// Faults of one kind: all are counted, and as many are kept as a picture could show.
pub struct Tally<T> {
    pub kept: Vec<T>,
    pub count: usize,
}

impl<T> FromIterator<T> for Tally<T> {
    fn from_iter<I: IntoIterator<Item = T>>(faults: I) -> Self {
        let mut faults = faults.into_iter().fuse();
        let kept = faults.by_ref().take(MOST_DRAWN as usize).collect_vec();
        Tally { count: kept.len() + faults.count(), kept }
    }
}

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Tally { kept: Vec::new(), count: 0 }
    }
}

/// A move's number, as the file counts, and its square.
pub type Visit = (usize, Square);

#[derive(Default)]
pub struct Faults {
    /// Steps that are no knight's move.
    pub bad_steps: Tally<(Visit, Visit)>,
    /// In a list, moves to a square already visited.
    pub revisits: Tally<Visit>,
    /// In a list, squares never visited.
    pub unvisited: Tally<Square>,
    /// In a grid, numbers that stand on more than one square.
    pub repeated_numbers: Tally<Visit>,
    /// In a grid, numbers that no move of a tour has.
    pub stray_numbers: Tally<Visit>,
    /// In a grid, numbers that stand nowhere.
    pub missing_numbers: Tally<usize>,
    /// The step back to the start, if it is wanted and is no knight's move.
    pub closing: Option<(Visit, Visit)>,
}

impl Faults {
    pub fn of(walk: &Walk, may_be_open: bool) -> io::Result<Faults> {
        let mut faults = match &walk.source {
            Source::List { .. } => Faults::of_list(walk)?,
            Source::Grid(numbers) if walk.path.contains(&UNKNOWN) => {
                Faults::of_grid(walk, numbers)?
            }
            Source::Grid(_) => Faults::default(),
        };
        let visits = (walk.first..).zip(walk.squares());
        faults.bad_steps = (visits.tuple_windows())
            .filter_map(|((number, from), (next, to))| Some(((number, from?), (next, to?))))
            .filter(|((_, from), (_, to))| !from.attacks(*to))
            .collect();
        let must_close = !may_be_open || matches!(walk.source, Source::List { returns: true });
        faults.closing = (walk.ends().filter(|_| must_close && !walk.closes()))
            .map(|(first, last)| ((walk.first + walk.path.len() - 1, last), (walk.first, first)));
        Ok(faults)
    }

    fn of_list(walk: &Walk) -> io::Result<Faults> {
        let board = walk.board;
        let mut seen = limits::filled(false, board.area() as usize)?;
        let revisits = ((walk.first..).zip(&walk.path))
            .filter(|&(_, &index)| std::mem::replace(&mut seen[index as usize], true))
            .map(|(number, &index)| (number, board.square(index as usize)))
            .collect();
        let unvisited =
            seen.iter().positions(|seen| !seen).map(|index| board.square(index)).collect();
        Ok(Faults { revisits, unvisited, ..Faults::default() })
    }

    fn of_grid(walk: &Walk, numbers: &[u32]) -> io::Result<Faults> {
        let square_of = |number: usize| walk.path.get(number.checked_sub(walk.first)?).copied();
        let mut present = limits::filled(false, walk.first + walk.path.len())?;
        for &number in numbers {
            present.get_mut(number as usize).into_iter().for_each(|present| *present = true);
        }
        let visits = || numbers.iter().map(|&number| number as usize).zip(walk.board.squares());
        Ok(Faults {
            repeated_numbers: visits().filter(|&(n, _)| square_of(n) == Some(UNKNOWN)).collect(),
            stray_numbers: visits().filter(|&(n, _)| square_of(n).is_none()).collect(),
            missing_numbers: (walk.first..present.len()).filter(|&n| !present[n]).collect(),
            ..Faults::default()
        })
    }

    /// Whether the walk is a tour, closed or not.
    pub fn is_tour(&self) -> bool {
        // A grid with a repeated or stray number also has one missing.
        self.bad_steps.count
            + self.revisits.count
            + self.unvisited.count
            + self.missing_numbers.count
            == 0
    }

    pub fn is_empty(&self) -> bool {
        self.is_tour() && self.closing.is_none()
    }

    /// The squares at fault themselves.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let visits = [&self.revisits, &self.repeated_numbers, &self.stray_numbers];
        let visited = visits.into_iter().flat_map(|tally| &tally.kept).map(|&(_, square)| square);
        visited.chain(self.unvisited.kept.iter().copied()).unique()
    }

    /// The squares at either end of a step at fault.
    pub fn step_ends(&self) -> impl Iterator<Item = Square> {
        let steps = self.bad_steps.kept.iter().chain(&self.closing);
        steps.flat_map(|&((_, from), (_, to))| [from, to])
    }
}
