//! People's files: text in, plain data out. The manual (`crates/README.md`) states the rules.
//!
//! One lexer feeds all three readers. A [`tour`] is held whole, as a table of tokens.
//! [`blocked`] squares and [`pairs`] of squares are read a row at a time.

pub mod blocked;
mod error;
mod lexer;
mod map;
pub mod pairs;
mod row;
pub mod tour;

pub use error::Error;
