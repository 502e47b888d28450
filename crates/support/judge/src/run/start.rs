//! Finding a program, and saying why it does not start.

use crate::language::Language;
use crate::source::has_extension;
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
    let name = program.to_string_lossy();
    let is_here = program.is_file() && program.iter().count() == 1;
    let hint = if name.contains(' ') && !program.exists() {
        "; if this is a whole command, leave out the quotes"
    } else if Language::of(program).is_some() {
        "; this is a source file, so leave out the --"
    } else if has_extension(program, &["sh", "rb", "pl"]) {
        "; this is a source file, so put its interpreter before it"
    } else if is_here && error.kind() == io::ErrorKind::NotFound {
        "; for a file in this folder, put ./ before its name"
    } else {
        ""
    };
    Stop::Machine(format!("cannot start {}: {error}{hint}", quote(&name)))
}
