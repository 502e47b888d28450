//! A knight's tour of any rectangle from any start.
//!
//! ```
//! use tour::{Board, Square, Tour};
//!
//! //  1  4  7 10
//! // 12  9  2  5
//! //  3  6 11  8
//! let tour = Tour::open(Board { rows: 3, cols: 4 }, Square { row: 0, col: 0 })?;
//! assert_eq!(tour.square(2), Some(Square { row: 1, col: 2 }));
//! assert_eq!(tour.number_of(Square { row: 2, col: 3 }), Some(8));
//! assert_eq!(tour.squares().count(), 12);
//! # Ok::<(), tour::Obstacle>(())
//! ```

// These go into the submission file, which old compilers must accept.
#[clippy::msrv = "1.63"]
mod judge;
#[clippy::msrv = "1.63"]
mod search;
#[clippy::msrv = "1.63"]
mod starts;

mod checker;
mod cli;
mod grid;
mod obstacle;
mod tiling;
mod tour;

#[doc(hidden)]
pub use cli::main;
pub use knight_core::board::{Board, Square};
pub use obstacle::Obstacle;
pub use tour::Tour;

use knight_core::module;
use knight_core::submission::{NUMBERS, Submission};

const SUBMISSION: Submission = Submission {
    title: "Knight's Tour: the first tour in clockwise depth-first order, on boards up to 8x8.",
    modules: &[module!("judge"), module!("search"), module!("starts"), NUMBERS],
    call: "judge::solve(tokens, output, 1..=8, judge::answer)",
};

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
