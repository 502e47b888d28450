//! The files of one program.

use crate::text::has_extension;
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const HEADERS: [&str; 7] = ["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"];

#[derive(Clone)]
pub struct SourceFile {
    /// Its path within the solution.
    pub name: PathBuf,
    pub bytes: Arc<[u8]>,
}

impl SourceFile {
    pub fn new(name: impl Into<PathBuf>, bytes: impl AsRef<[u8]>) -> SourceFile {
        SourceFile { name: name.into(), bytes: bytes.as_ref().into() }
    }

    pub fn renamed(&self, name: impl Into<PathBuf>) -> SourceFile {
        SourceFile { name: name.into(), bytes: Arc::clone(&self.bytes) }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }
}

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

impl Sources {
    pub fn alone(file: SourceFile) -> Sources {
        Sources { files: vec![file], is_alone: true, ..Sources::default() }
    }

    pub fn entry(&self) -> &SourceFile {
        &self.files[0]
    }

    /// The text of the first file with this `name`, such as `go.mod`. It is empty if there is none.
    pub fn text_of(&self, name: &str) -> Cow<'_, str> {
        let file = self.files.iter().find(|file| file.name.ends_with(name));
        file.map(SourceFile::text).unwrap_or_default()
    }

    /// Whether these `words` stand in some file.
    pub fn contain(&self, words: &str) -> bool {
        self.files.iter().any(|file| file.text().contains(words))
    }
}

pub fn is_header(path: &Path) -> bool {
    has_extension(path, &HEADERS)
}
