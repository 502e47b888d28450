//! The plumbing under the three binaries. It is internal, and may change in any release.
//!
//! - [`process`]: arguments in, messages and an exit status out.
//! - [`input`], [`output`], [`printer`] and [`progress`]: files, standard streams and long answers.
//! - [`limits`]: how large a job may be.
//! - [`numbering`]: what is wrong with a grid of move numbers.
//! - [`picture`]: boards as SVG.
//! - [`problem`] and [`stress`]: finding an input that breaks someone's solution.
//! - [`submission`]: a solution as one file for a judge.

pub mod input;
pub mod limits;
pub mod numbering;
pub mod output;
pub mod picture;
pub mod printer;
pub mod problem;
pub mod process;
pub mod progress;
pub mod stress;
pub mod submission;
mod usage;
