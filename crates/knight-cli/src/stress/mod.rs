//! `stress`: runs someone's solution until it fails, and makes the failing input small.

mod child;
mod hunt;
mod report;
mod shrink;
mod trial;

pub use hunt::{Findings, hunt};
pub use trial::{Ending, Failure, Run, Solution, Verdict};

use crate::output::{Output, save};
use crate::problem::Problem;
use crate::process::{self, ANSWERED, NO, counted};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

/// The exit status that shells give to a program that Ctrl-C has stopped.
const INTERRUPTED: u8 = 130;

const HELP: &str = "\
The first line is Passed (exit status 0), or Wrong answer, Runtime error or Too slow (1).

Examples, after the word stress:
  -- ./a.out
  --save failed.in -- python3 solution.py";

/// The arguments of the `stress` subcommand.
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Use only boards of at most N squares
    #[arg(long, value_name = "N")]
    max_area: Option<u64>,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Your program and its arguments. No shell reads them
    #[arg(value_name = "COMMAND", required = true, last = true)]
    command: Vec<OsString>,
}

impl Arguments {
    /// Runs the `stress` subcommand.
    pub fn run<P: Problem>(&self, output: &mut Output) -> io::Result<u8> {
        child::catch_interrupts()?;
        let solution = |input: &str| child::run(&self.command, input, self.time_limit);
        let findings = match hunt::<P>(self.seed, self.max_area.unwrap_or(u64::MAX), &solution) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(INTERRUPTED),
            findings => findings?,
        };
        let Some(failure) = &findings.failure else {
            return writeln!(output, "Passed {}", counted(findings.right, "case"))
                .map(|()| ANSWERED);
        };
        let written = report::write(failure, findings.right, self.time_limit, output);
        if let Some(path) = &self.save {
            save(path, &P::write(&failure.cases))?;
        }
        process::verdict(NO, written)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 86400")
}
