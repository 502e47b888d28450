//! The inputs that a program gets, and their order.

use crate::problem::Problem;
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;
use std::io;

pub struct Inputs<P> {
    /// From small to large, so that slowness hides no fault on a smaller board. Among inputs of
    /// one size, the first of each kind leads.
    pub all: Vec<Vec<P>>,
    /// Whether a board was left out, since it is too large.
    pub is_cut: bool,
}

impl<P: Problem> Inputs<P> {
    pub fn new(seed: u64, max_area: u64) -> io::Result<Inputs<P>> {
        let mut inputs = P::inputs(&mut Rng::with_seed(seed));
        let least = inputs.iter().flatten().map(P::area).min().unwrap_or(0);
        if max_area < least {
            let message =
                format!("--max-area is {max_area}, but the smallest board has {least} squares");
            return Err(io::Error::other(message));
        }
        let is_cut = inputs.iter().flatten().any(|case| case.area() > max_area);
        for cases in &mut inputs {
            cases.retain(|case| case.area() <= max_area);
        }
        inputs.retain(|cases| !cases.is_empty());

        let firsts = inputs.iter().enumerate().unique_by(|(_, cases)| cases[0].kind());
        let firsts: HashSet<usize> = firsts.map(|(index, _)| index).collect();
        let rank = |(index, cases): &(usize, Vec<P>)| (turn(cases), !firsts.contains(index));
        let sorted = inputs.into_iter().enumerate().sorted_by_cached_key(rank);
        Ok(Inputs { all: sorted.map(|(_, cases)| cases).collect(), is_cut })
    }

    /// The first input that has another answer than the very first case.
    pub fn first_varied(&self) -> Option<&Vec<P>> {
        let first = P::expected(&self.all[0][..1]);
        self.all.iter().find(|cases| cases.chunks(1).any(|case| P::expected(case) != first))
    }

    /// The smallest inputs, one of each kind and answer, up to a size that has different answers.
    /// No fixed output is right on all of them.
    pub fn witnesses(&self) -> Vec<&Vec<P>> {
        let Some(varied) = self.first_varied() else { return Vec::new() };
        let small = self.all.iter().take_while(|cases| area(cases) <= area(varied));
        small.unique_by(|cases| (cases[0].kind(), P::expected(cases))).collect()
    }
}

/// The area of an input's largest board.
pub fn area<P: Problem>(cases: &[P]) -> u64 {
    cases.iter().map(P::area).max().unwrap_or(0)
}

/// An input's place in the order of sizes.
pub fn turn<P: Problem>(cases: &[P]) -> u64 {
    cases.iter().map(P::turn).max().unwrap_or(0)
}
