//! A knight's tour of any rectangle, from any start and to any end.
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

// This goes into submissions, which old compilers must accept.
#[clippy::msrv = "1.63"]
mod solution;

mod case;
mod checker;
mod cli;
mod count;
mod cover;
mod ends;
mod form;
mod gave_up;
mod given;
mod grid_printer;
mod obstacle;
mod problem;
mod tiling;
mod tour;

#[doc(hidden)]
pub use cli::main;
pub use knight_core::board::{Board, Square};
pub use obstacle::Obstacle;
pub use tour::Tour;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
