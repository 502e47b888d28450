//! Finding a language's compiler, and showing that it works in the sandbox on this machine.
//!
//! A launcher may start and then fail, and so may a compiler with no room to write. A tiny program
//! tells such a machine from a broken solution, whatever the cause.

use super::compile::{Toolchain, compile};
use crate::language::Language;
use crate::run::once::Ending;
use crate::run::platform::private_folder;
use crate::run::program::Solution;
use crate::run::sandbox::Sandbox;
use crate::run::start::on_path;
use crate::source::{SourceFile, Sources};
use crate::stop::Stop;
use crate::text::{printable, short_line};
use crate::usage::BUILD_LIMIT;
use itertools::Itertools;
use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// By these, programs on Windows find the system, and `rustc` finds Visual Studio's linker.
const KEPT_ON_WINDOWS: [&str; 10] = [
    "ComSpec",
    "PATHEXT",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "SystemDrive",
    "SystemRoot",
    "INCLUDE",
    "LIB",
    "VCINSTALLDIR",
];

pub struct Toolchains {
    /// It may read only the system.
    pub sandbox: Sandbox,
    /// Each language's toolchain, or why it has none.
    found: Mutex<HashMap<&'static str, Result<Arc<Toolchain>, Stop>>>,
}

impl Toolchains {
    pub fn new(sandbox: Sandbox) -> Toolchains {
        Toolchains { sandbox, found: Mutex::default() }
    }

    /// The first of the `language`'s tools that works. Each is tried only once.
    pub fn of(&self, language: &'static Language) -> Result<Arc<Toolchain>, Stop> {
        let mut found = self.found.lock().expect("nothing panics under the lock");
        found.entry(language.name).or_insert_with(|| self.find(language).map(Arc::new)).clone()
    }

    fn find(&self, language: &'static Language) -> Result<Toolchain, Stop> {
        let (name, mut fault) = (language.name, None);
        for (tool, path) in language.tools.iter().filter_map(|tool| Some((tool, on_path(tool)?))) {
            match self.set_up(language, &path).and_then(try_out) {
                found @ (Ok(_) | Err(Stop::Interrupted)) => return found,
                Err(stop) => {
                    fault.get_or_insert(format!(
                        "even a tiny {name} program fails with {tool}: {stop}"
                    ));
                }
            }
        }
        let missing = format!("cannot find {}, which {name} needs; install it", language.tools[0]);
        Err(Stop::Machine(fault.unwrap_or(missing)))
    }

    fn set_up(&self, language: &'static Language, tool: &Path) -> Result<Toolchain, Stop> {
        let (install, mut sandbox) = ((language.locate)(tool)?, self.sandbox.clone());
        install.readable().iter().for_each(|path| sandbox.allow(path));
        let system = if cfg!(windows) { env::var_os("PATH") } else { None };
        let system = system.unwrap_or("/usr/bin:/bin".into());
        let own = install.programs.iter().filter_map(|it| it.parent()).map(PathBuf::from);
        let path = env::join_paths(own.chain(env::split_paths(&system)).unique());
        let path = path.map_err(|error| Stop::Machine(error.to_string()))?;
        let kept = KEPT_ON_WINDOWS.into_iter().filter(|_| cfg!(windows));
        sandbox.environment.extend(kept.filter_map(|name| Some((name, env::var_os(name)?))));
        sandbox
            .environment
            .extend(language.environment.iter().map(|&(name, it)| (name, it.into())));
        sandbox.environment.push(("PATH", path));
        let cache = language.cache.map(|name| private_folder().map(|it| (name, it))).transpose()?;
        Ok(Toolchain { language, tool: install.programs[0].clone(), sandbox, cache })
    }
}

/// Builds and runs the tiny program.
fn try_out(toolchain: Toolchain) -> Result<Toolchain, Stop> {
    let (language, failure) =
        (toolchain.language, |it: &str| Stop::Machine(short_line(it, printable)));
    let tiny =
        Sources::alone(SourceFile::new(format!("tiny.{}", language.extensions[0]), language.tiny));
    let built = compile(&tiny, &(language.ways)(&tiny)[0], &toolchain)?;
    let built = built.map_err(|complaint| failure(complaint.first_error()))?;
    let run = built.program(BUILD_LIMIT).run("")?;
    let said = String::from_utf8_lossy(&[run.output, run.errors].concat()).into_owned();
    let said = said.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    match run.ending {
        Ending::Finished => Ok(toolchain),
        Ending::Crashed(exit) => Err(failure(format!("it ended with {exit}. {said}").trim_end())),
        _ => Err(failure("it did not end")),
    }
}
