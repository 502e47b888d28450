//! The `validate-1331` binary, run as people run it.

#[path = "../../../knight-core/tests/harness/mod.rs"]
mod harness;

mod explain;
