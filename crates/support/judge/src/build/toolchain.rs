//! Finding a language's compiler, and showing that it works on this machine.
//!
//! A launcher may start and then fail, and so may a compiler with no room to write. A tiny program
//! tells such a machine from a broken solution, whatever the cause.

use super::compile::{BUILD_LIMIT, compile};
use crate::language::Language;
use crate::run::once::Ending;
use crate::run::program::Solution;
use crate::run::start::on_path;
use crate::source::{SourceFile, Sources};
use crate::stop::Stop;
use crate::text::{printable, short_line};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Each language's tool, or why it has none.
#[derive(Default)]
pub struct Toolchains(Mutex<HashMap<&'static str, Result<PathBuf, Stop>>>);

impl Toolchains {
    /// The first of the `language`'s tools that works. Each is tried only once.
    pub fn of(&self, language: &'static Language) -> Result<PathBuf, Stop> {
        let mut tools = self.0.lock().expect("nothing panics under the lock");
        tools.entry(language.name).or_insert_with(|| find(language)).clone()
    }
}

fn find(language: &'static Language) -> Result<PathBuf, Stop> {
    let (name, mut fault) = (language.name, None);
    for (tool, path) in language.tools.iter().filter_map(|tool| Some((tool, on_path(tool)?))) {
        match try_out(language, &path) {
            found @ (Ok(_) | Err(Stop::Interrupted)) => return found,
            Err(stop) => {
                fault
                    .get_or_insert(format!("even a tiny {name} program fails with {tool}: {stop}"));
            }
        }
    }
    let missing = format!("cannot find {}, which {name} needs; install it", language.tools[0]);
    Err(Stop::Machine(fault.unwrap_or(missing)))
}

/// Builds and runs the tiny program. Returns the interpreter that it names, or else the `tool`.
fn try_out(language: &'static Language, tool: &Path) -> Result<PathBuf, Stop> {
    let failure = |line: &str| Stop::Machine(short_line(line, printable));
    let tiny =
        Sources::alone(SourceFile::new(format!("tiny.{}", language.extensions[0]), language.tiny));
    let built = compile(&tiny, &(language.ways)(&tiny)[0], language, tool)?;
    let built = built.map_err(|complaint| failure(complaint.first_error()))?;
    let run = built.program(BUILD_LIMIT).run("")?;
    let said = String::from_utf8_lossy(&[run.output, run.errors].concat()).into_owned();
    let said = said.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    match run.ending {
        Ending::Finished => Ok(if Path::new(said).is_file() { said.as_ref() } else { tool }.into()),
        Ending::Crashed(exit) => Err(failure(format!("it ended with {exit}. {said}").trim_end())),
        _ => Err(failure("it did not end")),
    }
}
