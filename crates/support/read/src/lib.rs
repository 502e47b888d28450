//! People's files: text in, plain data out. `crates/README.md` states the rules, under "Reading a file".
//!
//! | module | job |
//! |---|---|
//! | `table` | Text into lines of cells: rules 1 and 2 |
//! | `rules` | Lines of cells into one list or one grid: rules 3 to 7 |
//! | [`tour`], [`blocked`], [`pairs`] | What that list or grid means for each option |
//!
//! A file is read once, in one way. A check for doubt may refuse it, but never changes the reading.

pub mod avoid;
pub mod blocked;
mod error;
mod map;
pub mod numbering;
pub mod pairs;
mod rules;
mod table;
pub mod tour;
pub mod walk;

#[cfg(test)]
mod tests;
