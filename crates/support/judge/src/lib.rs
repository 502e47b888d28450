//! Judging someone's program. It is internal, and may change in any release.
//!
//! [`stress`] judges one program, and [`grade`] a `class`. Both ask the `examiner`, which goes
//! through these steps:
//!
//! 1. A file, or a `folder` with its `entry`, gives the `sources`.
//! 2. The `toolchain` of their `language` is shown to work. Then `compile` makes a `program`, or a
//!    `complaint`.
//! 3. The `hunt` tries the [`problem`]'s inputs. Each `run` gets a `verdict`, and `shrink` makes a
//!    failure small.
//! 4. The `report` tells it, with any `cause` that an experiment or the `sanitizer` has shown.

mod cause;
mod class;
mod compile;
mod complaint;
mod entry;
mod examiner;
mod folder;
pub mod grade;
mod hunt;
mod language;
mod options;
mod platform;
pub mod problem;
mod program;
mod report;
mod run;
mod sanitizer;
mod sheet;
mod shrink;
mod side_by_side;
mod sources;
pub mod stress;
mod text;
mod toolchain;
mod verdict;

pub use hunt::{Findings, find_failure};
pub use run::{Ending, Run};
pub use verdict::{Failure, Solution, Verdict};
