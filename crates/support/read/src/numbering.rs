//! The repeats, gaps and bad steps in a grid of move numbers.

use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use std::collections::HashMap;
use std::io;

/// A move's number and its square.
pub type Visit = (u32, Square);

/// Faults of one kind: all are counted, and the first few are kept.
pub struct Tally<T> {
    /// The first few.
    pub kept: Vec<T>,
    /// How many there are in all.
    pub count: usize,
}

impl<T> Tally<T> {
    /// Counts `faults`, and keeps at `most` so many.
    pub fn of(faults: impl Iterator<Item = T>, most: usize) -> Tally<T> {
        let mut faults = faults.fuse();
        let kept = faults.by_ref().take(most).collect_vec();
        Tally { count: kept.len() + faults.count(), kept }
    }
}

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Tally { kept: Vec::new(), count: 0 }
    }
}

/// A number on each square of a board. It takes five bytes a square.
pub struct Numbering {
    board: Board,
    numbers: Vec<u32>,
    first: u32,
    /// How often each number from `first` on stands: 0, 1, or 2 for more.
    times: Vec<u8>,
    first_repeat: Option<u32>,
}

impl Numbering {
    /// Takes `numbers` row by row, for a tour that would count from `first`.
    pub fn new(board: Board, numbers: Vec<u32>, first: u32) -> io::Result<Numbering> {
        Numbering::with_holes(board, numbers, first, 0)
    }

    /// The same where so many squares are `holes`, which all hold one number that no move has.
    pub fn with_holes(
        board: Board,
        numbers: Vec<u32>,
        first: u32,
        holes: usize,
    ) -> io::Result<Numbering> {
        let mut times = limits::filled(0, numbers.len() - holes)?;
        let mut first_repeat = None;
        for &number in &numbers {
            match times.get_mut(number.wrapping_sub(first) as usize) {
                Some(times @ 0) => *times = 1,
                Some(times) => {
                    *times = 2;
                    first_repeat.get_or_insert(number);
                }
                None => {}
            }
        }
        Ok(Numbering { board, numbers, first, times, first_repeat })
    }

    /// The numbers, row by row.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// Gives the numbers back.
    pub fn into_numbers(self) -> Vec<u32> {
        self.numbers
    }

    /// Every number with its square, row by row.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        self.numbers.iter().copied().zip(self.board.squares())
    }

    /// How often `number` stands (2 for more than once), or `None` if no move has that number.
    pub fn times(&self, number: u32) -> Option<u8> {
        self.times.get(number.wrapping_sub(self.first) as usize).copied()
    }

    /// The squares that hold `number`.
    pub fn squares_of(&self, number: u32) -> impl Iterator<Item = Square> {
        self.numbers.iter().positions(move |&n| n == number).map(|index| self.board.square(index))
    }

    /// The number that a reader would first meet for the second time.
    pub fn first_repeat(&self) -> Option<u32> {
        self.first_repeat
    }

    /// The numbers that stand nowhere.
    pub fn gaps(&self) -> impl Iterator<Item = u32> {
        self.times.iter().positions(|&times| times == 0).map(|index| self.first + index as u32)
    }

    /// Whether every number stands once.
    pub fn is_complete(&self) -> bool {
        !self.times.contains(&0)
    }

    /// Whether the numbers make a tour, closed or not.
    pub fn is_tour(&self) -> bool {
        self.is_complete() && self.good_steps() + 1 == self.times.len()
    }

    /// The steps that are no knight's move, in order, between numbers that each stand once.
    pub fn bad_steps(&self, most: usize) -> Tally<(Visit, Visit)> {
        if self.is_tour() {
            return Tally::default();
        }
        let Numbering { board, numbers, .. } = self;
        let mut count = 0;
        let earliest = (self.visits())
            .filter(|&(n, _)| self.times(n) == Some(1) && self.times(n + 1) == Some(1))
            .filter(|&(n, from)| board.moves(from).all(|to| numbers[board.index(to)] != n + 1))
            .inspect(|_| count += 1)
            .k_smallest(most);
        let by_next: HashMap<u32, Visit> = earliest.map(|from| (from.0 + 1, from)).collect();
        let steps = self.visits().filter_map(|to| Some((*by_next.get(&to.0)?, to)));
        Tally { kept: steps.take(by_next.len()).sorted().collect(), count }
    }

    /// How many pairs of squares a knight's move apart have consecutive numbers.
    fn good_steps(&self) -> usize {
        let rows = self.numbers.chunks(self.board.cols as usize);
        let matches = |row: &[u32], other: &[u32], shift: usize| {
            let pairs = row.iter().zip(other.get(shift..).unwrap_or_default());
            pairs.map(|(a, &b)| u32::from(a.abs_diff(b) == 1)).sum::<u32>() as usize
        };
        let with_row_below = |(down, aside): (usize, usize)| -> usize {
            let pairs = rows.clone().zip(rows.clone().skip(down));
            pairs
                .map(|(upper, lower)| matches(upper, lower, aside) + matches(lower, upper, aside))
                .sum()
        };
        with_row_below((1, 2)) + with_row_below((2, 1))
    }
}
