//! Judging someone's program. It is internal, and may change in any release.
//!
//! A hand-in goes through eight stages. `README.md` beside this file shows them.

mod build;
mod class;
mod command;
mod hunt;
mod language;
pub mod problem;
mod process;
mod report;
mod solution;
mod stop;
#[cfg(test)]
mod tests;
mod text;

pub use command::{generate, grade, stress};
pub use hunt::search::Findings;
pub use hunt::verdict::{Failure, Verdict};
pub use hunt::{find_failure, find_score};
pub use process::hidden;
pub use process::program::Solution;
pub use process::run::{Ending, Excess, Exit, Run};
pub use stop::Stop;
