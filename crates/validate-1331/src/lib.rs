//! Whether a list of squares is a closed knight's tour.
//!
//! ```
//! use validate_1331::{Board, Square, is_closed_tour};
//!
//! // The knight gets round the rim of a 3x3 board, but misses the centre.
//! let rim = [0, 5, 6, 1, 8, 3, 2, 7].map(|n| Square::new(n / 3, n % 3));
//! assert!(!is_closed_tour(Board { rows: 3, cols: 3 }, &rim));
//! assert!(!is_closed_tour(Board { rows: 0, cols: 3 }, &[]));
//! ```

// This goes into submissions, which old compilers must accept.
#[clippy::msrv = "1.63"]
mod solution;

mod cli;
mod explain;
mod problem;

#[doc(hidden)]
pub use cli::main;
pub use knight_core::board::{Board, Square};
pub use solution::is_closed_tour;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
