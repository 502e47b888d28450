//! The inputs and the judging of `stress`.

use crate::case::Case;
use crate::checker::{self, Ruling};
use crate::solution::{self, LONGEST_SIDE};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use knight_core::board::Board;
use knight_core::words::Words;
use knight_judge::problem::{Problem, shuffled};
use std::io;

/// Enough for an input to mix boards, and few enough that their times do not add up to much.
const CASES_AN_INPUT: usize = 7;

impl Problem for Case {
    // The statement gives no limits, so these are ours.
    const SECONDS: u64 = 5;
    const MEGABYTES: u64 = 256;

    /// Every legal case, once.
    fn inputs(random: &mut Rng) -> Vec<Vec<Case>> {
        let sides = iproduct!(2..=LONGEST_SIDE, 2..=LONGEST_SIDE);
        let boards = sides.map(|(rows, cols)| Board { rows, cols });
        let cases =
            boards.flat_map(|board| board.squares().map(move |start| Case { board, start }));
        let mut cases = shuffled(random, cases);
        cases.sort_by_key(Case::area);
        cases.chunks(CASES_AN_INPUT).map(|input| shuffled(random, input.iter().copied())).collect()
    }

    fn board(&self) -> Board {
        self.board
    }

    fn advice_if_slow(&self) -> Option<&'static str> {
        (self.area() > 25).then_some(
            "Plain backtracking is too slow on boards of over 25 squares. \
             If your course allows it, add --max-area 25.",
        )
    }

    fn write(cases: &[Case]) -> String {
        format!("{}\n{}\n", cases.len(), cases.iter().join("\n"))
    }

    fn answer(input: &str, output: &mut Vec<u8>) -> io::Result<()> {
        solution::run(&mut Words(input), output)
    }

    fn fault(cases: &[Case], output: &[u8]) -> Option<String> {
        match checker::check(Case::write(cases).as_bytes(), output, None) {
            Ok(Ruling::Right { .. }) => None,
            verdict => Some(verdict.expect("generated inputs are legal").to_string()),
        }
    }
}
