//! Someone's program, ready to run: a command, or a solution that has been built.

use crate::run::job::Job;
use crate::run::once::{self, Bounds, Ending, Run};
use crate::run::platform::private_folder;
use crate::run::sandbox::Sandbox;
use crate::stop::Stop;
use crate::usage::Usage;
use std::ffi::OsString;
use std::path::Path;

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
    /// With this, each run gets an empty folder. A command has none, and runs in the user's folder.
    pub sandbox: Option<&'a Sandbox>,
    /// Words on standard error that show that the sandbox refused what a judge allows.
    pub refusal: Option<&'a str>,
}

impl<'a> Program<'a> {
    pub fn of_command(command: &'a [OsString], limit: Usage) -> Program<'a> {
        Program { command, limit, is_strict: false, sandbox: None, refusal: None }
    }

    /// Runs it in `folder`. The files that a command names are still found.
    pub fn run_in(&self, folder: &Path, input: &str) -> Result<Run, Stop> {
        let bounds = Bounds { folder: Some(folder), ..self.bounds() };
        let Some(sandbox) = self.sandbox else {
            let found = |word: &OsString| {
                let path = std::path::absolute(word).ok().filter(|path| path.is_file());
                path.map_or(word.clone(), OsString::from)
            };
            let words = self.command.iter().map(found).collect();
            return once::run(
                &Job { words, folder: Some(folder), environment: None },
                input,
                bounds,
            );
        };
        let mut run = sandbox.run(self.command.to_vec(), [folder; 2], input, bounds)?;
        let errors = String::from_utf8_lossy(&run.errors);
        let is_refused =
            |words: &&str| errors.contains(words) && errors.contains("Permission denied");
        if let Some(words) = self.refusal.filter(|_| sandbox.is_on).filter(is_refused) {
            run.excuse =
                Some(format!("the program needs {words}, which the sandbox does not allow"));
        }
        Ok(run)
    }

    fn bounds(&self) -> Bounds<'static> {
        Bounds { limit: self.limit, is_strict: self.is_strict, folder: None }
    }
}

impl Solution for Program<'_> {
    fn run(&self, input: &str) -> Result<Run, Stop> {
        match self.sandbox {
            Some(_) => {
                let folder = private_folder()?;
                let run = self.run_in(folder.path(), input)?;
                Ok(Run { folder: Some(folder), ..run })
            }
            None => once::run(
                &Job { words: self.command.to_vec(), ..Job::default() },
                input,
                self.bounds(),
            ),
        }
    }

    fn is_isolated(&self) -> bool {
        self.sandbox.is_some()
    }
}
