//! A puzzle that has exactly one solution.

use super::clues::{Clue, Clues};
use super::search::Tours;
use fastrand::Rng;
use itertools::Itertools;
use knight_core::board::Square;
use knight_core::holes::Holes;

/// A number stays if so many tries cannot show that it can go.
const TRIES: u64 = 4000;
/// How often the end of a tour is turned round, to make a random one.
const STIRS: u32 = 20_000;

pub struct Puzzle {
    /// They are in order.
    pub clues: Vec<Clue>,
    solution: Vec<Square>,
}

impl Puzzle {
    /// Gives more numbers, up to `count`: the 1, and then the middle of the longest gap.
    pub fn ease(&mut self, count: usize) {
        while self.clues.len() < count {
            let past_the_end = self.solution.len() as u32 + 1;
            let given = self.clues.iter().map(|clue| clue.0).chain([past_the_end]);
            let longest = given.tuple_windows().max_by_key(|(low, high)| high - low);
            let middle =
                longest.filter(|_| self.clues[0].0 == 1).map(|(low, high)| (low + high) / 2);
            let number = middle.unwrap_or(1);
            self.clues.push((number, self.solution[number as usize - 1]));
            self.clues.sort();
        }
    }
}

/// A puzzle for a random tour, which is made from any `tour` round the `holes`.
pub fn make_puzzle(holes: &Holes, mut tour: Vec<Square>, keeps_start: bool, seed: u64) -> Puzzle {
    let random = &mut Rng::with_seed(seed);
    for _ in 0..STIRS {
        stir(&mut tour, keeps_start, random);
    }
    let mut kept = (1..).zip(tour.clone()).collect_vec();
    for clue in kept.clone().into_iter().sorted_by_cached_key(|_| random.u64(..)) {
        let numbers = kept.iter().copied().filter(|&other| other != clue).collect_vec();
        let mut tours = Tours::of(Clues { holes, numbers: &numbers, closed: false }, TRIES);
        if !numbers.is_empty() && matches!((tours.next(), tours.next()), (Some(Ok(_)), None)) {
            kept = numbers;
        }
    }
    Puzzle { clues: kept, solution: tour }
}

/// A tour stays one if it goes from some square straight to its end, and then walks backwards.
pub fn stir(tour: &mut [Square], keeps_start: bool, random: &mut Rng) {
    if !keeps_start && random.bool() {
        tour.reverse();
    }
    let (end, choice) = (tour[tour.len() - 1], random.u8(..8));
    if let Some(index) = tour.iter().positions(|square| square.attacks(end)).nth(choice.into()) {
        tour[index + 1..].reverse();
    }
}
