//! Finding a program and its settings.

use crate::stop::Stop;
use knight_core::quoting::quote;
use std::path::{Path, PathBuf};
use std::{env, io};

/// The program with this `name` that a shell would start.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", if name.contains('.') { "" } else { env::consts::EXE_SUFFIX });
    let folders = env::var_os("PATH")?;
    let folders = env::split_paths(&folders).filter(|folder| folder.is_absolute());
    folders.map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// The settings in `/etc` whose names begin in one of these ways.
pub fn in_etc(beginnings: &[&str]) -> Vec<PathBuf> {
    let all = Path::new("/etc").read_dir().into_iter().flatten().flatten();
    let is_named = |name: &str| beginnings.iter().any(|it| name.starts_with(it));
    all.filter(|it| it.file_name().to_str().is_some_and(is_named)).map(|it| it.path()).collect()
}

pub fn cannot_start(program: &Path, error: &io::Error) -> Stop {
    Stop::CannotStart(format!("cannot start {}: {error}", quote(&program.to_string_lossy())))
}
