//! Keeping someone's code away from the rest of the machine.

#[cfg(unix)]
pub mod escape;
mod rights;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod seccomp;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
pub mod system;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
pub mod system;
#[cfg(not(any(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    target_os = "macos"
)))]
#[path = "none.rs"]
pub mod system;

/// The profile is only text, so it is tested on every system.
#[cfg(all(test, not(target_os = "macos")))]
#[allow(dead_code)]
pub mod macos;
#[cfg(all(test, target_os = "macos"))]
pub use system as macos;

pub use rights::{Children, Rights};

use super::folder::PrivateFolder;
use super::job::{Environment, Job, Words};
use super::limits::Bounds;
use super::once;
use super::run::{Ending, Run};
use crate::stop::Stop;
use crate::text::{printable, short_line};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The hidden command that tries to leave the sandbox, and what it prints if it cannot.
pub const ESCAPE: &str = "--escape";
pub const HELD: &str = "held";
/// The variables that name a home or a temporary folder.
const HOMES: &[&str] =
    if cfg!(windows) { &["USERPROFILE", "TEMP", "TMP"] } else { &["HOME", "TMPDIR"] };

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

/// Where one build or run works.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub folder: &'a Path,
    /// Its home and temporary folder: the `folder`, or one inside it.
    pub home: &'a Path,
    pub children: Children,
}

impl Sandbox {
    /// One that may read only the system, and none of the `secrets` there.
    pub fn new(secrets: &[PathBuf]) -> Sandbox {
        let home = env::var_os("HOME").map(PathBuf::from);
        let secrets = secrets.iter().cloned().chain(home).chain([env::temp_dir()]);
        let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        let mut sandbox = Sandbox {
            is_on: true,
            readable: Vec::new(),
            writable: Vec::new(),
            environment: vec![("LC_ALL", locale.into())],
            secrets: secrets.flat_map(fs::canonicalize).collect(),
        };
        for path in system::readable() {
            sandbox.allow(&path);
        }
        sandbox
    }

    /// Lets it read `path`. No rule can deny a part of a folder, so one that holds a secret is
    /// allowed piece by piece.
    pub fn allow(&mut self, path: &Path) {
        let Ok(path) = fs::canonicalize(path) else { return };
        if self.secrets.contains(&path) || self.readable.iter().any(|it| path.starts_with(it)) {
            return;
        }
        if !self.secrets.iter().any(|secret| secret.starts_with(&path)) {
            return self.readable.push(path);
        }
        for piece in path.read_dir().into_iter().flatten().flatten() {
            if !piece.path().is_symlink() {
                self.allow(&piece.path());
            }
        }
    }

    /// Why it does not hold on this machine, if it does not.
    pub fn fault(&self) -> Result<Option<String>, Stop> {
        let outside = PrivateFolder::new()?;
        let file = outside.path().join("private");
        fs::write(&file, "").map_err(Stop::no_temporary)?;

        let ours = env::current_exe()?;
        let mut sandbox = self.clone();
        sandbox.readable.push(ours.clone());
        // Without its powers, root may not enter the folder of a user's binary.
        let ours = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { ours };
        let words = vec![ours.into(), ESCAPE.into(), file.into()];
        let inside = PrivateFolder::new()?;
        let place =
            Place { folder: inside.path(), home: inside.path(), children: Children::Refused };
        Ok(match sandbox.run(words, place, "", Bounds::OF_TOOL) {
            Err(Stop::Interrupted) => return Err(Stop::Interrupted),
            Err(stop) => Some(stop.to_string()),
            Ok(run) if run.output == HELD.as_bytes() => None,
            Ok(run) if run.output.is_empty() => Some("a program cannot start inside".into()),
            Ok(run) => Some(format!("a program can {} outside", run.output.escape_ascii())),
        })
    }

    pub fn run(
        &self,
        words: Words,
        place: Place,
        input: &str,
        bounds: Bounds,
    ) -> Result<Run, Stop> {
        let words = if self.is_on { [self.confining(place)?, words].concat() } else { words };
        let mut environment = self.environment.clone();
        environment.extend(HOMES.iter().map(|&name| (name, place.home.into())));
        let job = Job { words, folder: Some(place.folder), environment: Some(environment) };
        let mut run = once::run(&job, input, bounds)?;
        if !self.is_on {
            return Ok(run);
        }
        system::take_ours(&mut run);
        match run.error_text().strip_prefix(system::FAILURE) {
            Some(cause) if run.ending != Ending::Finished => {
                Err(Stop::Machine(short_line(cause.trim(), printable)))
            }
            _ => Ok(run),
        }
    }

    /// The words to put before a command.
    fn confining(&self, place: Place) -> Result<Words, Stop> {
        let mut writable = self.writable.clone();
        writable.push(place.folder.into());
        let rights = Rights { readable: self.readable.clone(), writable, children: place.children };
        system::confining(&rights)
    }
}
