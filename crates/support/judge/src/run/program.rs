//! Someone's program, ready to run: a command, or a solution that has been built.

use crate::run::once::{self, Bounds, Ending, Run, command_of};
use crate::stop::Stop;
use crate::usage::Usage;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// A program under test.
pub trait Solution: Sync {
    /// Runs it once.
    fn run(&self, input: &str) -> Result<Run, Stop>;

    /// Whether runs side by side have no files in common.
    fn is_isolated(&self) -> bool {
        false
    }
}

/// A function that returns its output, or how it failed.
impl<F: Fn(&str) -> Result<String, Ending> + Sync> Solution for F {
    fn run(&self, input: &str) -> Result<Run, Stop> {
        Ok(match self(input) {
            Ok(output) => Run { output: output.into(), ..Run::default() },
            Err(ending) => Run { ending, ..Run::default() },
        })
    }
}

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub command: &'a [OsString],
    pub limit: Usage,
    /// Whether it is stopped right at the time limit.
    pub is_strict: bool,
    /// Whether each run gets an empty folder. A command runs in the user's.
    pub is_isolated: bool,
    /// What is added to its environment.
    pub settings: &'a [(&'a str, &'a str)],
}

impl<'a> Program<'a> {
    pub fn of_command(command: &'a [OsString], limit: Usage) -> Program<'a> {
        Program { command, limit, is_strict: false, is_isolated: false, settings: &[] }
    }

    /// Runs it in `folder`. The files that its command names are still found.
    pub fn run_in(&self, folder: &Path, input: &str) -> Result<Run, Stop> {
        let found = |word: &OsString| {
            let is_file = !self.is_isolated && Path::new(word).is_file();
            std::path::absolute(word).ok().filter(|_| is_file).map_or(word.clone(), OsString::from)
        };
        let mut command = command_of(&self.command.iter().map(found).collect_vec());
        command.current_dir(folder);
        self.start(command, input, Some(folder))
    }

    fn start(&self, mut command: Command, input: &str, folder: Option<&Path>) -> Result<Run, Stop> {
        command.envs(self.settings.iter().copied());
        let bounds = Bounds { limit: self.limit, is_strict: self.is_strict, folder };
        once::run(command, input, bounds)
    }
}

impl Solution for Program<'_> {
    fn run(&self, input: &str) -> Result<Run, Stop> {
        match self.is_isolated {
            true => self.run_in(tempfile::tempdir().map_err(Stop::no_temporary)?.path(), input),
            false => self.start(command_of(self.command), input, None),
        }
    }

    fn is_isolated(&self) -> bool {
        self.is_isolated
    }
}
