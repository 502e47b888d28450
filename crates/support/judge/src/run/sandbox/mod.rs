//! Keeping someone's code away from the rest of the machine.

#[cfg(unix)]
pub mod escape;
#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux.rs"
)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
pub mod system;

use crate::run::job::{Environment, Job, Words};
use crate::run::once::{self, Bounds, Ending, Run};
use crate::run::platform::private_folder;
use crate::stop::Stop;
use crate::text::{printable, short_line};
use crate::usage::BUILD_LIMIT;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The hidden command that tries to leave the sandbox, and what it prints if it cannot.
pub const ESCAPE: &str = "--escape";
pub const HELD: &str = "held";

/// What a build or a run may reach, besides its own folder.
#[derive(Clone)]
pub struct Sandbox {
    /// Without this, only the environment is kept small.
    pub is_on: bool,
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub environment: Environment,
    /// What must stay out of reach, even inside a folder of the system or of a tool.
    secrets: Vec<PathBuf>,
}

impl Sandbox {
    /// One that may read only the system, and none of the `secrets` there.
    pub fn new(secrets: &[&Path]) -> Sandbox {
        let home = env::var_os("HOME").map(PathBuf::from);
        let all = secrets.iter().map(PathBuf::from).chain(home).chain([env::temp_dir()]);
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        let mut sandbox = Sandbox {
            is_on: true,
            readable: Vec::new(),
            writable: Vec::new(),
            environment: vec![("LC_ALL", locale.into())],
            secrets: all.flat_map(fs::canonicalize).collect(),
        };
        system::readable().iter().for_each(|path| sandbox.allow(path));
        sandbox
    }

    /// Lets it read `path`. No rule can deny a part of a folder, so one that holds a secret is
    /// allowed piece by piece.
    pub fn allow(&mut self, path: &Path) {
        let Ok(path) = fs::canonicalize(path) else { return };
        if self.secrets.contains(&path) || self.readable.iter().any(|it| path.starts_with(it)) {
        } else if self.secrets.iter().any(|secret| secret.starts_with(&path)) {
            let pieces = path.read_dir().into_iter().flatten().flatten().map(|it| it.path());
            pieces.filter(|piece| !piece.is_symlink()).for_each(|piece| self.allow(&piece));
        } else {
            self.readable.push(path);
        }
    }

    /// Why it does not hold on this machine, if it does not.
    pub fn fault(&self) -> Result<Option<String>, Stop> {
        let (outside, inside, ours) = (private_folder()?, private_folder()?, env::current_exe()?);
        let file = outside.path().join("private");
        fs::write(&file, "").map_err(Stop::no_temporary)?;
        let mut sandbox = self.clone();
        sandbox.readable.push(ours.clone());
        // Without its powers, root may not enter the folder of a user's binary.
        let ours = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { ours };
        let words = vec![ours.into(), ESCAPE.into(), file.into()];
        let bounds = Bounds { limit: BUILD_LIMIT, ..Bounds::default() };
        Ok(match sandbox.run(words, [inside.path(); 2], "", bounds) {
            Err(Stop::Interrupted) => return Err(Stop::Interrupted),
            Err(stop) => Some(stop.to_string()),
            Ok(run) if run.output == HELD.as_bytes() => None,
            Ok(run) if run.output.is_empty() => Some("a program cannot start inside".into()),
            Ok(run) => Some(format!("a program can {} outside", run.output.escape_ascii())),
        })
    }

    /// Runs a command in its own `folder`. Its `home` is that folder, or one inside it.
    pub fn run(
        &self,
        words: Words,
        [folder, home]: [&Path; 2],
        input: &str,
        bounds: Bounds,
    ) -> Result<Run, Stop> {
        let writable = self.writable.iter().cloned().chain([folder.into()]).collect_vec();
        let words = match self.is_on {
            true => [system::confining(&self.readable, &writable)?, words].concat(),
            false => words,
        };
        let homes: &[&str] =
            if cfg!(windows) { &["USERPROFILE", "TEMP", "TMP"] } else { &["HOME", "TMPDIR"] };
        let homes = homes.iter().map(|&name| (name, home.into()));
        let environment = Some(self.environment.iter().cloned().chain(homes).collect());
        let mut run = once::run(&Job { words, folder: Some(folder), environment }, input, bounds)?;
        system::take_ours(&mut run);
        match String::from_utf8_lossy(&run.errors).strip_prefix(system::FAILURE) {
            Some(cause) if self.is_on && run.ending != Ending::Finished => {
                Err(Stop::Machine(short_line(cause.trim(), printable)))
            }
            _ => Ok(run),
        }
    }
}
