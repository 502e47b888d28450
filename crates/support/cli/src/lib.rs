//! The plumbing under the three binaries. It is internal, and may change in any release.
//!
//! - [`process`] and [`error`]: arguments in, messages and an exit status out.
//! - [`input`], [`output`], [`save`], [`printer`] and [`progress`]: files and standard streams.
//! - [`limits`]: how large a job may be.
//! - [`picture`]: boards as SVG.
//! - [`submission`]: the subcommand that prints a solution.

pub mod error;
pub mod input;
pub mod limits;
pub mod output;
pub mod picture;
pub mod printer;
pub mod process;
pub mod progress;
pub mod save;
pub mod submission;
mod usage;
