//! Whether a list of squares is a closed knight's tour.

// These go into the submission file, which old compilers must accept.
#[clippy::msrv = "1.63"]
mod judge;
#[clippy::msrv = "1.63"]
mod rule;

mod cli;
mod faults;
mod layout;
mod report;
mod walk;

#[doc(hidden)]
pub use cli::main;
pub use knight_core::board::{Board, Square};
pub use rule::is_closed_tour;

use knight_core::module;
use knight_core::submission::Submission;

const SUBMISSION: Submission = Submission {
    title: "Baekjoon 1331: do 36 squares form a closed knight's tour of a 6x6 board?",
    modules: &[module!("judge"), module!("rule")],
    call: "judge::solve(tokens, output)",
};

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
