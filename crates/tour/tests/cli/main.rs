//! The `tour` binary, run as people run it.

#[path = "../../../knight-core/tests/harness/mod.rs"]
mod harness;

mod check;
mod solve;
