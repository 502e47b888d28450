//! From a job to a run: the launcher, the limits and the sandbox.

mod capture;
mod family;
pub mod folder;
pub mod hidden;
pub mod interrupt;
pub mod job;
pub mod limits;
pub mod once;
pub mod platform;
pub mod program;
pub mod quota;
pub mod run;
pub mod sandbox;
pub mod start;
mod watch;
