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

// This goes into submissions, which old compilers must accept.
#[clippy::msrv = "1.63"]
mod solution;

mod blocked_board;
mod case;
mod cli;
mod distance;
mod problem;

#[doc(hidden)]
pub use cli::main;
pub use distance::{distance, route};
pub use knight_core::board::{Board, Square};

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
