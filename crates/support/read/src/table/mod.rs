//! Text into lines of cells.

mod builder;
pub mod cell;
mod chain;
mod comment;
mod lexer;
pub mod lines;
mod numbers;
mod ruled;
mod symbols;
mod token;
mod words;

pub use builder::{Style, read};
pub use cell::{Cell, Code};
pub use lines::{Line, Table};
