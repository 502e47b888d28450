//! The `validate-1331` binary, run as people run it.

#[path = "../../../support/cli/tests/harness/mod.rs"]
mod harness;

mod explain;

/// The folders of fixtures whose cases judge mode answers.
const ANSWERED: &[&str] = &["", "untidy"];
/// The command for each submission, and the most lines that it may have.
const SUBMISSIONS: &[(&str, usize)] = &[("submission", 110)];
