//! The options that `stress` and `grade` share, and judging by them.

use crate::hunt::{hunt, inputs_within};
use crate::language::Language;
use crate::platform::Usage;
use crate::problem::Problem;
use crate::program::Program;
use crate::report::Report;
use crate::run::MB;
use knight_cli::progress::Progress;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

/// The exit status that shells give to a program that Ctrl-C has stopped.
pub const INTERRUPTED: u8 = 130;
/// A command's language is unknown, so its memory limit only stops a runaway.
const COMMAND_LIMIT: Usage = Usage { time: Duration::from_secs(5), memory: 2048 * MB };
const MOST_AT_ONCE: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    /// The CPU time of one run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory of one run [default: the statement's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    memory_limit: Option<u64>,
    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Use only boards of at most N squares
    #[arg(long, value_name = "N")]
    max_area: Option<u64>,
}

/// How many programs may run side by side.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_AT_ONCE))
}

impl Options {
    pub fn inputs<P: Problem>(&self) -> io::Result<Vec<Vec<P>>> {
        inputs_within(self.seed, self.max_area.unwrap_or(u64::MAX))
    }

    pub fn judge_command<P: Problem>(
        &self,
        command: &[OsString],
        inputs: &[Vec<P>],
        progress: &mut Progress,
    ) -> io::Result<Report> {
        let program = Program::of_command(command, self.limit(COMMAND_LIMIT));
        Ok(Report::of(&hunt(inputs, &program, cores(), progress)?, &program))
    }

    pub fn judge_source<P: Problem>(
        &self,
        path: &Path,
        inputs: &[Vec<P>],
        at_once: usize,
        progress: &mut Progress,
    ) -> io::Result<Report> {
        let language = Language::of(path).ok_or_else(|| {
            io::Error::other(format!("expected a source file ({})", Language::known()))
        })?;
        let stated = Usage { time: Duration::from_secs(P::SECONDS), memory: P::MEGABYTES * MB };
        Ok(match Program::build(path, language, self.limit(language.allow(stated)))? {
            Ok(program) => Report::of(&hunt(inputs, &program, at_once, progress)?, &program),
            Err(error) => Report::of_compile_error(&error),
        })
    }

    fn limit(&self, default: Usage) -> Usage {
        let memory = self.memory_limit.map_or(default.memory, |megabytes| megabytes * MB);
        Usage { time: self.time_limit.unwrap_or(default.time), memory }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 86400")
}
