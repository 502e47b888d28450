//! `grade`, `stress` and `generate`: they take a hand-in through the other stages.

mod examiner;
pub mod generate;
pub mod grade;
mod options;
mod project;
pub mod stress;

/// The exit status that shells give to a program that Ctrl-C has stopped.
const INTERRUPTED: u8 = 130;
