//! How is this language built and run? Each has a file here, with Baekjoon's settings.

mod c;
mod cpp;
pub mod gcc;
mod go;
mod install;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;
pub mod spec;
pub mod spelling;

use crate::clues;
use crate::source::{SourceFile, Sources, is_header};
use itertools::Itertools;
pub use spec::Language;
use std::path::{Path, PathBuf};

const LANGUAGES: [&Language; 8] = [
    &c::C,
    &cpp::CPP,
    &rust::RUST,
    &java::JAVA,
    &python::PYTHON,
    &javascript::JAVASCRIPT,
    &go::GO,
    &kotlin::KOTLIN,
];

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<&'static Language> {
        LANGUAGES.into_iter().find(|language| language.has(path))
    }

    /// The extensions, for a message.
    pub fn known() -> String {
        LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0])).join(" ")
    }

    /// Whether a program in this language may use the file at `path`.
    pub fn may_use(&self, path: &Path) -> bool {
        self.has(path) || (self.is_akin)(path)
    }
}

pub fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || is_header(path)
}

impl SourceFile {
    /// Code becomes the text that its author would paste into a judge's page.
    pub fn decoded(name: &Path, bytes: Vec<u8>) -> SourceFile {
        let file = SourceFile::new(name, bytes);
        match is_code(name) && !file.language().is_some_and(|it| (it.decodes_itself)(&file)) {
            true => SourceFile::new(name, &*encoding_rs::UTF_8.decode(&file.bytes).0),
            false => file,
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        Language::of(&self.name)
    }

    pub fn is_script(&self) -> bool {
        self.language().is_some_and(|language| language.is_script)
    }

    /// Whether it is code that seems to read the input.
    pub fn reads_input(&self) -> bool {
        is_code(&self.name) && clues::reads_input(&self.text())
    }

    /// Whether it seems to import the file at `path`.
    pub fn imports(&self, path: &Path) -> bool {
        let names = (Language::of(path).unwrap_or(&spec::USUAL).import_names)(path);
        names.iter().any(|name| self.imports_name(&name.to_string_lossy()))
    }

    pub fn imports_name(&self, name: &str) -> bool {
        is_code(&self.name) && clues::names(self.import_lines(), &name.to_lowercase())
    }
}

impl Sources {
    pub fn language(&self) -> &'static Language {
        self.files[0].language().expect("an entry is a source file")
    }

    /// The indices of the files that the compiler of a `language` is given, if it gets no rivals.
    pub fn given(&self, language: &Language) -> Vec<usize> {
        let is_given = |file: &SourceFile| {
            file.language().is_some()
                && language.may_use(&file.name)
                && (language.is_given)(&file.name, &self.files[0].name)
        };
        self.files.iter().positions(is_given).filter(|it| !self.rivals.contains(it)).collect()
    }

    /// The files that are `given` or that those import, by their paths in what was handed in.
    pub fn used(&self, given: &[usize]) -> Vec<PathBuf> {
        let (language, mut used, mut next) = (self.language(), given.to_vec(), 0);
        while let Some(file) = used.get(next).map(|&index| &self.files[index]) {
            let is_used = |it: &SourceFile| language.may_use(&it.name) && file.imports(&it.name);
            used = used.into_iter().chain(self.files.iter().positions(is_used)).unique().collect();
            next += 1;
        }
        used.into_iter().map(|index| self.folder.join(&self.files[index].name)).collect()
    }
}
