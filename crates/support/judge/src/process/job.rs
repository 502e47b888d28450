//! A command with its folder and its environment.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// A program and its arguments.
pub type Words = Vec<OsString>;
pub type Environment = Vec<(&'static str, OsString)>;

/// Without a folder or an environment, it has the user's.
#[derive(Default)]
pub struct Job<'a> {
    pub words: Words,
    pub folder: Option<&'a Path>,
    pub environment: Option<Environment>,
}

impl Job<'_> {
    /// The command, with the words of a `launcher` in front.
    pub fn command(&self, launcher: &[OsString]) -> Command {
        let mut words = launcher.iter().chain(&self.words);
        let mut command = Command::new(words.next().expect("a job names its program"));
        command.args(words);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }
        if let Some(environment) = &self.environment {
            command.env_clear().envs(environment.iter().cloned());
        }
        command
    }
}
