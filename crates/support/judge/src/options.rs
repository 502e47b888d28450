//! The options that `stress` and `grade` share.

use crate::hunt::search::inputs_within;
use crate::problem::Problem;
use crate::usage::{MB, Usage};
use std::io;
use std::time::Duration;

/// The exit status that shells give to a program that Ctrl-C has stopped.
pub const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Options {
    /// The CPU time of one run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory of one run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    memory_limit: Option<u64>,
    /// Give partial marks, from 0 to 100
    #[arg(long)]
    pub score: bool,
    /// Another seed gives other inputs. With --score, the inputs are always the same
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Use only boards of at most N squares
    #[arg(long, value_name = "N")]
    max_area: Option<u64>,
    /// Run the code with all your rights. Use it only on a machine with nothing to lose
    #[arg(long)]
    pub no_sandbox: bool,
}

impl Options {
    /// Also returns `--max-area`, if it has left boards out.
    pub fn inputs<P: Problem>(&self) -> io::Result<(Vec<Vec<P>>, Option<u64>)> {
        let (inputs, is_cut) = inputs_within(
            if self.score { 1 } else { self.seed },
            self.max_area.unwrap_or(u64::MAX),
        )?;
        Ok((inputs, self.max_area.filter(|_| is_cut)))
    }

    pub fn limit(&self, default: Usage) -> Usage {
        let memory = self.memory_limit.map_or(default.memory, |megabytes| megabytes * MB);
        Usage { time: self.time_limit.unwrap_or(default.time), memory }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 86400")
}
