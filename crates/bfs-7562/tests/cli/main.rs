//! The `bfs-7562` binary, run as people run it.

#[path = "../../../knight-core/tests/harness/mod.rs"]
mod harness;

mod queries;
