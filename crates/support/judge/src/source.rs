//! The files of one solution.

use crate::clues;
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const HEADERS: [&str; 7] = ["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"];

#[derive(Clone, Default)]
pub struct Sources {
    /// The first is the entry.
    pub files: Vec<SourceFile>,
    /// The indices of the other files that may start a program.
    pub rivals: Vec<usize>,
    /// The folder that the files' names start from, within what was handed in.
    pub folder: PathBuf,
    /// The name of what was handed in. Python may import by it.
    pub home: PathBuf,
    /// Whether the entry is the only source file. It may still have headers.
    pub is_alone: bool,
}

#[derive(Clone)]
pub struct SourceFile {
    /// Its path within the solution.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
    imports: OnceLock<String>,
}

impl Sources {
    pub fn alone(file: SourceFile) -> Sources {
        Sources { files: vec![file], is_alone: true, ..Sources::default() }
    }

    /// The text of the first file with this `name`, such as `go.mod`. It is empty if there is none.
    pub fn text_of(&self, name: &str) -> Cow<'_, str> {
        let file = self.files.iter().find(|file| file.name.ends_with(name));
        file.map(SourceFile::text).unwrap_or_default()
    }
}

impl SourceFile {
    pub fn new(name: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> SourceFile {
        SourceFile { name: name.into(), bytes: bytes.into(), imports: OnceLock::new() }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// The statements that bring in other files, in lower case.
    pub fn import_lines(&self) -> &str {
        self.imports.get_or_init(|| clues::imports(&self.text()).to_lowercase())
    }
}

pub fn is_header(path: &Path) -> bool {
    has_extension(path, &HEADERS)
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
