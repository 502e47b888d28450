//! Tours with given numbers. The README gives the method.
//!
//! Each number has a set of squares, as bits ([`layout`]). The [`options`] narrow these sets, and
//! the [`search`] tries what is left. The [`maker`] takes numbers away while one tour remains.

mod clues;
mod layout;
mod maker;
mod options;
mod search;

pub use clues::{Clue, Clues};
pub use layout::MOST_SQUARES;
pub use maker::make_puzzle;
#[cfg(test)]
pub use maker::stir;
pub use search::{MOST_TRIES, Tours};
