//! What the three knight problems share.
//!
//! - [`board`]: the move table, squares, boards and their bounds.
//! - [`tokens`]: a judge's input, read token by token.
//! - [`notation`]: boards and squares as people write them.
//!
//! The hidden modules are plumbing for this workspace's binaries and may change in any release.

// These go into submission files, which old compilers must accept.
#[clippy::msrv = "1.63"]
pub mod board;
#[clippy::msrv = "1.63"]
mod numbers;
#[clippy::msrv = "1.63"]
#[doc(hidden)]
pub mod scanner;
#[clippy::msrv = "1.63"]
pub mod tokens;

pub mod notation;

#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod output;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod process;
#[doc(hidden)]
pub mod submission;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
