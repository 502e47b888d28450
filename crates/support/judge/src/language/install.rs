//! Where a language's tools really are. The sandbox may read there.
//!
//! Launchers such as rustup, pyenv and nvm need the user's home folder. So a tool is first asked
//! outside the sandbox, in an empty folder, with no one's code at hand.

use crate::run::job::Job;
use crate::run::once::{self, Bounds, Ending};
use crate::run::platform::private_folder;
use crate::stop::Stop;
use crate::text::{printable, short_line};
use crate::usage::BUILD_LIMIT;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Beside a tool's `bin`, these may be read. Other folders there, as in `~/.local`, may be private.
const BESIDE_BIN: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];

pub struct Install {
    /// The compiler or interpreter, and then the programs that it starts.
    pub programs: Vec<PathBuf>,
    /// What else they read.
    pub files: Vec<PathBuf>,
}

impl Install {
    pub fn of(program: impl Into<PathBuf>) -> Install {
        Install { programs: vec![program.into()], files: Vec::new() }
    }

    /// This one, with another that it needs.
    pub fn with(mut self, other: Install) -> Install {
        self.programs.extend(other.programs);
        self.files.extend(other.files);
        self
    }

    /// All that must be readable.
    pub fn readable(&self) -> Vec<PathBuf> {
        let real = self.programs.iter().flat_map(|program| program.canonicalize());
        let programs = Vec::from_iter(real.chain(self.programs.clone()));
        let bins = programs.iter().filter_map(|it| it.parent()).filter(|it| it.ends_with("bin"));
        let beside = bins.filter_map(|bin| bin.parent()?.read_dir().ok()).flatten().flatten();
        // GCC keeps a folder for its target there, such as `x86_64-conda-linux-gnu`.
        let is_tool_s = |name: &str| BESIDE_BIN.contains(&name) || name.contains("-linux-");
        let beside = beside.filter(|it| it.file_name().to_str().is_some_and(is_tool_s));
        beside.map(|it| it.path()).chain(self.files.clone()).chain(programs.clone()).collect()
    }
}

/// What a `tool` prints for these `arguments`: its output, and then its messages.
pub fn ask(tool: &Path, arguments: &[&str]) -> Result<String, Stop> {
    let folder = private_folder()?;
    let words = [tool.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect();
    let job = Job { words, folder: Some(folder.path()), environment: None };
    let run = once::run(&job, "", Bounds { limit: BUILD_LIMIT, ..Bounds::default() })?;
    let said = String::from_utf8_lossy(&[run.output, run.errors].concat()).into_owned();
    match run.ending {
        Ending::Finished => Ok(said.trim().to_owned()),
        _ => Err(Stop::Machine(short_line(
            said.trim().lines().next().unwrap_or("it failed"),
            printable,
        ))),
    }
}

/// The path that a `tool` prints first.
pub fn ask_path(tool: &Path, arguments: &[&str]) -> Result<PathBuf, Stop> {
    Ok(ask(tool, arguments)?.lines().next().unwrap_or_default().into())
}

/// The path of the program `name` in a tool's `home`.
pub fn in_bin(home: impl AsRef<Path>, name: &str) -> PathBuf {
    home.as_ref().join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION)
}
