//! People's files: text in, plain data out. The manual (`crates/README.md`) states the rules.
//!
//! One lexer feeds all three readers. A [`tour`] is held whole, as a table of tokens.
//! [`blocked`] squares and [`pairs`] of squares are read a row at a time.

pub mod avoid;
pub mod blocked;
mod comment;
mod error;
mod lexer;
mod map;
pub mod numbering;
pub mod pairs;
mod record;
pub mod tour;
pub mod walk;

#[cfg(test)]
mod tests;
