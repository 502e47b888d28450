//! Judging someone's program.
//!
//! A `language` builds a source file into a `program`. Each `run` of that gets a `verdict`. The
//! `hunt` tries inputs until one fails, `shrink` makes that small, and the `report` tells it, with
//! any plain `cause`. [`stress`] does this for one program, and [`grade`] for a class.

mod cause;
pub mod grade;
mod hunt;
mod language;
mod options;
mod platform;
pub mod problem;
mod program;
mod report;
mod run;
mod sheet;
mod shrink;
pub mod stress;
mod verdict;

pub use hunt::{Findings, find_failure};
pub use run::{Ending, Run};
pub use verdict::{Failure, Solution, Verdict};
