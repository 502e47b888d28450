//! Every tour that fits some clues, one by one.

use super::clues::Clues;
use super::layout::{Layout, Ways, is_settled};
use super::options::{DeadEnd, Options};
use crate::gave_up::GaveUp;
use crate::solution::starts::is_outer;
use itertools::Itertools;
use knight_cli::progress::Progress;
use knight_core::board::Square;

/// How many guesses a search may try, and how many it tries before it shows progress.
pub const MOST_TRIES: u64 = 5_500_000;
const QUIET_TRIES: u64 = 100_000;
/// After so many tries with no tour, it first jumps.
const PATIENCE: u64 = 200;
/// After so many dead ends, the blame for those before counts half.
const MEMORY: u32 = 64;
const BLAME: u32 = 256;

struct Guess {
    /// Which of the layouts it is in.
    layout: usize,
    options: Options,
    /// The place that was guessed last.
    place: usize,
}

pub struct Tours {
    /// Either colour may have the odd numbers.
    layouts: [Layout; 2],
    stack: Vec<Guess>,
    arrivals: Vec<Ways>,
    /// How much each place has had to do with dead ends of late.
    blame: Vec<u32>,
    dead_ends: u32,
    /// A closed tour is searched for from its first clue, which is so many moves in.
    turn: usize,
    /// Whether a cycle and its reverse are one tour.
    is_undirected: bool,
    tries: u64,
    budget: u64,
    /// The tries since the last tour or jump, and how many there may be.
    silence: u64,
    patience: u64,
    /// A tour that has been found, and not yet asked for.
    found: Option<Vec<Square>>,
    progress: Option<Progress>,
}

impl Tours {
    /// The tours that can be found within a `budget` of tries.
    pub fn of(Clues { holes, numbers, closed }: Clues, budget: u64) -> Tours {
        let board = holes.board();
        let places = holes.area_left() as usize;
        let anywhere = holes.squares_left().next().map(|square| (1, square));
        let anchor = numbers.first().copied().or(anywhere).filter(|_| closed);
        let turn = anchor.map_or(0, |(number, _)| number as usize - 1);
        let layouts = [0, 1].map(|shift| Layout::new(holes, shift));
        let first_guess = |index: usize| {
            let (layout, mut options) = (&layouts[index], Options::new(&layouts[index], places));
            let bits = |place: usize, square: Square| match layout.bit(square) {
                (side, bit) if side == place % 2 => bit,
                _ => 0,
            };
            for &(number, square) in numbers.iter().chain(&anchor) {
                let place = (number as usize - 1 + places - turn) % places;
                options.restrict(place, bits(place, square));
            }
            if let Some((_, start)) = anchor {
                options.restrict(
                    places - 1,
                    holes.moves(start).map(|end| bits(places - 1, end)).sum(),
                );
            }
            if holes.count() == 0 && (board.rows == 4 || board.cols == 4) {
                options.halve(layout.sets(board.squares().filter(|&at| is_outer(board, at))));
            }
            Guess { layout: index, options, place: 0 }
        };
        let fits = |&index: &usize| layouts[index].squares[1].count_ones() as usize == places / 2;
        Tours {
            stack: [1, 0]
                .into_iter()
                .filter(|index| places > 0 && fits(index))
                .map(first_guess)
                .collect(),
            layouts,
            arrivals: vec![[0; 8]; places],
            blame: vec![0; places],
            dead_ends: 0,
            turn,
            is_undirected: closed && numbers.is_empty(),
            tries: 0,
            budget,
            silence: 0,
            patience: PATIENCE,
            found: None,
            progress: None,
        }
    }

    /// Gives it its whole budget again.
    pub fn renew(&mut self) {
        (self.tries, self.progress) = (0, None);
    }

    /// Whether a short search finds the next tour.
    pub fn has_one_at_hand(&mut self) -> bool {
        (0..PATIENCE).any(|_| {
            self.advance();
            self.found.is_some()
        })
    }

    /// Tries the next guess, if there is one.
    fn advance(&mut self) {
        self.found = self.stack.pop().and_then(|guess| self.follow(guess));
        self.tries += 1;
        self.silence = if self.found.is_some() { 0 } else { self.silence + 1 };
        if self.silence > self.patience {
            self.jump();
        }
    }

    /// An early guess may have cut off a stretch of the board, and that shows only very late. So
    /// the freest of the waiting guesses goes next. None is lost, and none is tried twice.
    fn jump(&mut self) {
        let freedom = |guess: &Guess| -> u32 {
            guess.options.squares().iter().map(|set| set.count_ones()).sum()
        };
        if let Some(index) = self.stack.iter().position_max_by_key(freedom) {
            self.stack[index..].rotate_left(1);
        }
        // Each jump leaves more guesses waiting, so they get rarer.
        (self.silence, self.patience) = (0, self.patience * 17 / 16);
    }

    /// Narrows a guess. It is then a dead end, a tour, or two guesses.
    fn follow(
        &mut self,
        Guess { layout: index, mut options, place }: Guess,
    ) -> Option<Vec<Square>> {
        let layout = &self.layouts[index];
        if let Err(DeadEnd(culprit)) = options.narrow(layout, &mut self.arrivals) {
            culprit.into_iter().chain([place]).for_each(|place| self.blame[place] += BLAME);
            self.dead_ends += 1;
            if self.dead_ends % MEMORY == 0 {
                self.blame.iter_mut().for_each(|blame| *blame /= 2);
            }
            return None;
        }
        // The place with the fewest squares for its blame.
        let open = options.squares().iter().enumerate().filter(|&(_, &set)| !is_settled(set));
        let rank =
            |&(place, set): &(usize, &u64)| (set.count_ones() << 24) / (self.blame[place] + 1);
        let Some((place, &set)) = open.min_by_key(rank) else {
            let squares = options.squares().iter().enumerate();
            let mut tour = squares.map(|(place, &bit)| layout.square(place % 2, bit)).collect_vec();
            tour.rotate_right(self.turn);
            return (!self.is_undirected || tour.get(1) <= tour.last()).then_some(tour);
        };
        // Warnsdorff's order: the square with the fewest links.
        let links = options.links(layout, place % 2);
        let bits = (0..64).map(|index| 1 << index).filter(|bit| set & bit != 0);
        let bit = bits.min_by_key(|bit| links.iter().filter(|&from| from & bit != 0).count())?;
        let mut with = options.clone();
        with.restrict(place, bit);
        options.restrict(place, !bit);
        self.stack.extend([options, with].map(|options| Guess { layout: index, options, place }));
        None
    }
}

impl Iterator for Tours {
    type Item = Result<Vec<Square>, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.is_none() && !self.stack.is_empty() {
            if self.tries >= self.budget {
                self.stack.clear();
                return Some(Err(GaveUp));
            }
            self.advance();
            if self.tries % QUIET_TRIES == 0 {
                self.progress
                    .get_or_insert_with(|| Progress::new(self.budget))
                    .advance(QUIET_TRIES);
            }
        }
        self.found.take().map(Ok)
    }
}
