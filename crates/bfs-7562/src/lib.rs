//! A knight's least number of moves, and a route that takes no more, on any rectangle.
//!
//! ```
//! use bfs_7562::{Board, Square, distance, route};
//!
//! let board = Board { rows: 100, cols: 100 };
//! let (from, to) = (Square { row: 0, col: 0 }, Square { row: 30, col: 50 });
//! assert_eq!(distance(board, from, to), Some(28));
//! assert_eq!(route(board, from, to).unwrap().count(), 29);
//! ```

// These go into the submission file, which old compilers must accept.
#[clippy::msrv = "1.63"]
mod formula;
#[clippy::msrv = "1.63"]
mod judge;

mod avoid;
mod cli;
mod distance;
mod search;

#[doc(hidden)]
pub use cli::main;
pub use distance::{distance, route};
pub use knight_core::board::{Board, Square};

use knight_core::module;
use knight_core::submission::{NUMBERS, Submission};

const SUBMISSION: Submission = Submission {
    title: "Baekjoon 7562: a knight's least number of moves, by formula.",
    modules: &[module!("judge"), module!("formula"), NUMBERS],
    call: "judge::solve(tokens, output, 4..=1_000_000_000, |board, from, to, output| {
        writeln!(output, \"{}\", formula::distance(board, from, to))
    })",
};

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
