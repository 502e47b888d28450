//! The options that `stress` and `grade` share.

use crate::hunt::inputs::Inputs;
use crate::problem::Problem;
use crate::process::limits::Usage;
use crate::text::MB;
use std::io;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// The CPU time of one run, in place of the statement's. A language's allowance comes on top
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory of one run, in place of the statement's. A language's allowance comes on top
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    memory_limit: Option<u64>,
    /// Give partial marks, from 0 to 100
    #[arg(long)]
    pub score: bool,
    /// Another seed gives other inputs. It does nothing with --score, whose inputs are fixed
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
    pub fn inputs<P: Problem>(&self) -> io::Result<Inputs<P>> {
        Inputs::new(if self.score { 1 } else { self.seed }, self.max_area())
    }

    pub fn max_area(&self) -> u64 {
        self.max_area.unwrap_or(u64::MAX)
    }

    /// The limits that the user has set, and the `default` for the others.
    pub fn limit_or(&self, default: Usage) -> Usage {
        let memory = self.memory_limit.map_or(default.memory, |megabytes| megabytes * MB);
        Usage { time: self.time_limit.unwrap_or(default.time), memory }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 86400")
}
