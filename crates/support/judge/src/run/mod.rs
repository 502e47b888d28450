//! What did one run do?

pub mod disk;
pub mod job;
pub mod once;
pub mod platform;
pub mod program;
pub mod sandbox;
pub mod start;
