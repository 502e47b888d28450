//! What did one run do?

pub mod disk;
pub mod once;
pub mod platform;
pub mod program;
pub mod start;
