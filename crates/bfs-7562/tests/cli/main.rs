//! The `bfs-7562` binary, run as people run it.

#[path = "../../../support/cli/tests/harness/mod.rs"]
mod harness;

mod grade;
mod queries;
mod stress;

/// The folders of fixtures whose cases judge mode answers.
const ANSWERED: &[&str] = &["", "untidy", "beyond"];
/// The command for each submission, and the most lines that it may have.
const SUBMISSIONS: &[(&str, usize)] = &[("submission", 95), ("submission --method bfs", 130)];
