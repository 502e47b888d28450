//! Judging someone's program. It is internal, and may change in any release.
//!
//! [`stress`] judges one program, and [`grade`] a class. Both ask the `examiner`, which takes what
//! was handed in through these rooms.
//!
//! | room | its question |
//! |---|---|
//! | `language` | How is this language built and run? |
//! | `hand_in` | Whose files are these, and which may start a program? |
//! | `run` | What did one run of a compiler or a program do, in its sandbox? |
//! | `build` | Does it build here? |
//! | `hunt` | Which of the [`problem`]'s inputs fails, and why? |
//! | `entry` | Which file starts the program? |
//! | `report` | What does a person read? |

mod build;
mod clues;
mod csv;
mod entry;
mod examiner;
pub mod grade;
mod hand_in;
pub mod hidden;
mod hunt;
mod language;
mod options;
pub mod problem;
mod report;
mod run;
mod source;
mod stop;
pub mod stress;
#[cfg(test)]
mod tests;
mod text;
mod usage;

pub use hunt::score::find_score;
pub use hunt::search::{Findings, find_failure};
pub use hunt::verdict::{Failure, Verdict};
pub use run::once::{Ending, Exit, Run};
pub use run::program::Solution;
pub use stop::Stop;
