//! What the judge needs to know about a language. Each language's file fills this in.

use super::install::Install;
use crate::clues::has_main;
use crate::run::job::Words;
use crate::source::{SourceFile, Sources, has_extension};
use crate::stop::Stop;
use crate::usage::{MB, Usage};
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The folder for our own files in a copy. No hidden file is copied, so the name is free.
pub const OURS: &str = ".judge";

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// The statement's limit is multiplied by the first, and the second is added.
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),

    /// The names that its compiler may have, in the order to try them.
    pub tools: &'static [&'static str],
    /// Where the tool with this path really is, and what else the sandbox must let it read.
    pub locate: fn(&Path) -> Result<Install, Stop>,
    /// What its builds and runs have in their environment, besides what all have.
    pub environment: &'static [(&'static str, &'static str)],
    /// The variable that names its compiler's cache. Builds share it, since they run no one's code.
    pub cache: Option<&'static str>,
    /// What a judge allows, but the sandbox cannot, as a program's error message names it.
    pub refusal: Option<&'static str>,
    /// A right program.
    pub tiny: &'static str,

    /// Whether a file has no `main` function to tell it by, and runs when it is imported.
    pub is_script: bool,
    /// Whether a file may start a program, among all these files.
    pub is_start: fn(&SourceFile, &[SourceFile]) -> bool,
    /// The names by which another file imports the one with this path.
    pub import_names: fn(&Path) -> Vec<&OsStr>,
    /// Whether a file in another language, or a header, can be a part of the program.
    pub is_akin: fn(&Path) -> bool,
    /// A file that marks the top folder of a program.
    pub top_file: Option<&'static str>,
    /// Whether a file names its own encoding, so that its bytes must stay.
    pub decodes_itself: fn(&SourceFile) -> bool,

    /// The names and texts of files in [`OURS`] that give this machine what a judge's has.
    pub preludes: &'static [(&'static str, &'static str)],
    /// The file with this index, as the copy has it.
    pub copy: fn(&Sources, usize) -> SourceFile,
    /// Whether the compiler is given a file of this language, beside this entry.
    pub is_given: fn(&Path, &Path) -> bool,
    /// The ways to build, in the order to try them.
    pub ways: fn(&Sources) -> Vec<Way>,
    /// The commands that build. They run in the copy's folder.
    pub build: fn(&Site) -> Vec<Words>,
    /// Does what the compiler's messages ask for, where a judge would not ask. False if nothing.
    pub mend: fn(&mut Site, &str) -> io::Result<bool>,
    /// Why these messages of the compiler are not the author's fault, if they are not.
    pub excuse: fn(&Sources, &str) -> Option<Stop>,
    /// What to write instead, after these messages of the compiler.
    pub hint: fn(&str) -> Option<String>,
    /// The command that runs what was built, or why there is nothing to run.
    pub run: fn(&Site) -> Result<Words, &'static str>,
    /// What a run showed, the words in the source that cause it, and what to write instead.
    pub slips: &'static [(Symptom, &'static str, &'static str)],
    /// Whether its compiler takes GCC's options, and has its preprocessor and sanitizers.
    pub is_like_gcc: bool,
}

/// What a language has, unless its file says otherwise.
pub const USUAL: Language = Language {
    name: "",
    extensions: &[],
    seconds: (1, 0),
    megabytes: (1, 0),
    tools: &[],
    locate: |tool| Ok(Install::of(tool)),
    environment: &[],
    cache: None,
    refusal: None,
    tiny: "",
    is_script: false,
    is_start: |file, _| has_main(&file.text()),
    import_names: |path| stem_or_folder(path, ""),
    is_akin: |_| false,
    top_file: None,
    decodes_itself: |_| false,
    preludes: &[],
    copy: plain_copy,
    is_given: |file, entry| file == entry,
    ways: |_| vec![Way::default()],
    build: |_| Vec::new(),
    mend: |_, _| Ok(false),
    excuse: |_, _| None,
    hint: |_| None,
    run: |site| Ok(site.words("OURS/Main.exe")),
    slips: &[],
    is_like_gcc: false,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Symptom {
    /// The output is right, but the exit status is not 0.
    BadStatus,
    /// The right output comes in another order.
    OtherOrder,
}

/// One way to build a solution.
#[derive(Clone, Default)]
pub struct Way {
    /// The language that builds it, if that is not the entry's.
    pub language: Option<&'static Language>,
    /// They take the place of `FLAGS` in a command.
    pub flags: Vec<&'static str>,
    /// Whether the compiler is also given the other files that have a `main`.
    pub takes_rivals: bool,
    /// If no judge builds it so, what to tell the author when this way works.
    pub hint: Option<&'static str>,
}

/// A copy of a solution, in the folder where it is built.
pub struct Site<'a> {
    pub sources: &'a Sources,
    pub tool: &'a Path,
    pub root: &'a Path,
    pub flags: Vec<&'static str>,
    /// Where each of the sources is, and which of them the compiler is given.
    pub paths: Vec<PathBuf>,
    pub given: Vec<usize>,
}

impl Language {
    /// Whether `path` is a file in this language.
    pub fn has(&self, path: &Path) -> bool {
        has_extension(path, self.extensions)
    }

    /// A statement's `limit`, with this language's allowance.
    pub fn allow(&self, limit: Usage) -> Usage {
        Usage {
            time: limit.time * self.seconds.0 + Duration::from_secs(self.seconds.1),
            memory: limit.memory * self.megabytes.0 + self.megabytes.1 * MB,
        }
    }
}

impl Way {
    pub fn with(flags: &[&'static str]) -> Way {
        Way { flags: flags.to_vec(), ..Way::default() }
    }
}

impl Site<'_> {
    /// The words of a `command`. `TOOL` is the compiler, `SOURCES` are the files that it is given,
    /// `ENTRY` is the one that starts the program, and `OURS/` is the full path of [`OURS`].
    pub fn words(&self, command: &str) -> Words {
        let words = |word: &str| match (word, word.strip_prefix("OURS/")) {
            ("TOOL", _) => vec![self.tool.into()],
            ("FLAGS", _) => self.flags.iter().map(OsString::from).collect(),
            ("SOURCES", _) => self.given_paths().map(argument).collect(),
            ("ENTRY", _) => vec![self.root.join(&self.paths[0]).into()],
            (_, Some(name)) => vec![self.root.join(OURS).join(name).into()],
            _ => vec![word.into()],
        };
        command.split_whitespace().flat_map(words).collect()
    }

    pub fn given_paths(&self) -> impl Iterator<Item = &Path> {
        self.given.iter().map(|&index| self.paths[index].as_path())
    }
}

/// With a dot in front, no `path` is taken for an option.
pub fn argument(path: &Path) -> OsString {
    match path.to_string_lossy().starts_with(char::is_alphanumeric) || path.starts_with(OURS) {
        true => path.into(),
        false => Path::new(".").join(path).into(),
    }
}

/// The file as it is. A lone one is called `Main`, so that its name cannot harm the build.
pub fn plain_copy(sources: &Sources, index: usize) -> SourceFile {
    let SourceFile { name, bytes, .. } = &sources.files[index];
    let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
    let main = name.with_file_name("Main").with_extension(extension);
    SourceFile::new(if sources.is_alone && index == 0 { &main } else { name }, &bytes[..])
}

/// A file is imported by its stem. One with a `special` stem also stands for its folder.
pub fn stem_or_folder<'a>(path: &'a Path, special: &str) -> Vec<&'a OsStr> {
    let stem = path.file_stem().unwrap_or_default();
    let folder = path.parent().and_then(Path::file_name).filter(|_| stem == special);
    folder.into_iter().chain([stem]).collect()
}
