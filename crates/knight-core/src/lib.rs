//! What the three knight problems share.
//!
//! - [`board`]: the move table, squares, boards and their bounds.
//! - [`notation`]: boards and squares as people write them.
//! - [`tokens`]: a judge's input, read token by token.
//!
//! The hidden items serve this workspace's binaries and may change in any release.

// These go into submissions, which old compilers must accept.
#[clippy::msrv = "1.63"]
pub mod board;
#[clippy::msrv = "1.63"]
mod moves;
#[clippy::msrv = "1.63"]
mod square;
#[clippy::msrv = "1.63"]
#[doc(hidden)]
pub mod words;

/// Their text, in the order that a submission has it.
#[doc(hidden)]
pub const SOURCES: [&str; 4] = [
    include_str!("square.rs"),
    include_str!("moves.rs"),
    include_str!("board.rs"),
    include_str!("words.rs"),
];

pub mod notation;
pub mod tokens;

#[doc(hidden)]
pub mod holes;
#[doc(hidden)]
pub mod quoting;
#[doc(hidden)]
pub mod scanner;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
