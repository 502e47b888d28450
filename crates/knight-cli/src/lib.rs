//! The plumbing under the three binaries. It is internal, and may change in any release.
//!
//! - [`process`] and [`error`]: arguments in, messages and an exit status out.
//! - [`input`], [`output`], [`save`], [`printer`] and [`progress`]: files and standard streams.
//! - [`limits`]: how large a job may be.
//! - [`read`] and [`obstacles`]: people's files of tours, blocked squares and pairs.
//! - [`walk`] and [`numbering`]: what a file says the knight did, and what is wrong with a grid.
//! - [`picture`]: boards as SVG.
//! - [`problem`] and [`judge`]: finding an input that breaks someone's solution.
//! - `assemble` and [`submission`]: a solution as one file for a judge.

#[cfg(feature = "assemble")]
pub mod assemble;

cfg_if::cfg_if! {
    if #[cfg(feature = "program")] {
        pub mod error;
        pub mod input;
        pub mod judge;
        pub mod limits;
        pub mod numbering;
        pub mod obstacles;
        pub mod output;
        pub mod picture;
        pub mod printer;
        pub mod problem;
        pub mod process;
        pub mod progress;
        pub mod read;
        pub mod save;
        pub mod submission;
        mod usage;
        pub mod walk;
    }
}
