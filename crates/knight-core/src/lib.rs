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
#[doc(hidden)]
pub mod reader;

pub mod notation;
pub mod tokens;

#[doc(hidden)]
pub mod quoting;
#[doc(hidden)]
pub mod scanner;
#[doc(hidden)]
pub mod sources;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(test)]
mod tests;
