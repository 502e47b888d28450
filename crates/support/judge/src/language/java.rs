//! Java. The compiler is given all files, each named after its public class.

use super::install::{Install, ask, in_bin};
use super::spec::{Language, OURS, Site, USUAL, Way, plain_copy};
use crate::clues::names;
use crate::run::job::Words;
use crate::run::start::in_etc;
use crate::source::{SourceFile, Sources};
use crate::stop::Stop;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

const BUILD: &str =
    "TOOL -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -d .judge SOURCES";
/// The first size of the heap would otherwise depend on the machine.
pub const RUN: &str = "java -Xms16m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData \
    -DONLINE_JUDGE=1 -DBOJ=1 -Dfile.encoding=UTF-8 -Djava.io.tmpdir=.";
/// It makes a tool tell where it is.
pub const QUESTION: [&str; 2] = ["-J-XshowSettings:properties", "-version"];
/// The version of class files from Java 25 on, where `main` needs no arguments.
const JAVA_25: &[u8] = &[0, 69];

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    seconds: (2, 1),
    megabytes: (2, 16),
    tools: &["javac"],
    locate: |tool| located(&ask(tool, &QUESTION)?, "javac"),
    tiny: "class Main { public static void main(String[] args) {} }",
    copy,
    is_given: |_, _| true,
    ways,
    build: |site| vec![site.words(BUILD)],
    mend,
    run,
    ..USUAL
};

/// The path that has this `key` in the `answer` to the [`QUESTION`].
pub fn setting<'a>(answer: &'a str, key: &str) -> &'a Path {
    let value = answer.lines().find_map(|line| line.trim().strip_prefix(key)?.strip_prefix(" = "));
    value.unwrap_or_default().as_ref()
}

/// The program with this `name`, in the Java that gave the `answer`.
pub fn located(answer: &str, name: &str) -> Result<Install, Stop> {
    // Java 8 names a folder inside its own.
    let home = setting(answer, "java.home").ancestors().find(|it| in_bin(it, name).is_file());
    let home = home.ok_or(Stop::Machine("it does not say where Java is".into()))?;
    let own = ["conf", "jre", "release"].map(|part| home.join(part));
    let files = own.into_iter().chain(in_etc(&["java", "crypto-policies"])).collect();
    Ok(Install { programs: vec![in_bin(home, name)], files })
}

/// Each file begins as `Main.java`, in a folder of its own.
fn copy(sources: &Sources, index: usize) -> SourceFile {
    let mut file = plain_copy(sources, index);
    if JAVA.has(&file.name) {
        file.name = [OURS, &index.to_string(), "Main.java"].iter().collect();
    }
    file
}

/// A helper may have a `main` of its own.
fn ways(sources: &Sources) -> Vec<Way> {
    let with_rivals = Way { takes_rivals: true, ..Way::default() };
    let second = Some(with_rivals).filter(|_| !sources.rivals.is_empty());
    [Way::default()].into_iter().chain(second).collect()
}

/// Gives the files the names that `javac` asks for.
fn mend(site: &mut Site, messages: &str) -> io::Result<bool> {
    let mut is_changed = false;
    for path in site.paths.iter_mut().filter(|path| path.ends_with("Main.java")) {
        if let Some(new) = wanted_name(messages, path).map(|name| path.with_file_name(name)) {
            fs::rename(site.root.join(&path), site.root.join(&new))?;
            (*path, is_changed) = (new, true);
        }
    }
    Ok(is_changed)
}

fn run(site: &Site) -> Result<Words, &'static str> {
    let class = main_class(&site.root.join(OURS), &site.sources.files[0].text(), &site.paths[0]);
    let class = class.ok_or("No class has public static void main(String[] args).")?;
    Ok([site.words(&format!("{RUN} -cp OURS/")), vec![class.into()]].concat())
}

/// The full name of the class that has `main`, among the `classes`. The one that the entry's `text`
/// declares comes first, and then the one that its `file` is named after.
fn main_class(classes: &Path, text: &str, file: &Path) -> Option<String> {
    let has_main = |path: &PathBuf| {
        let bytes = fs::read(path).unwrap_or_default();
        let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        has(b"\x01\0\x04main")
            && (has(b"([Ljava/lang/String;)V") || bytes.get(6..8) >= Some(JAVA_25))
    };
    let rank = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default();
        let is_declared = names(text, &format!("class {}", stem.to_string_lossy()));
        (!is_declared, Some(stem) != file.file_stem(), path.clone())
    };
    let files = WalkDir::new(classes).into_iter().flatten().map(|file| file.into_path());
    let class = files.filter(has_main).min_by_key(rank)?;
    let name = class.strip_prefix(classes).ok()?.with_extension("");
    Some(name.iter().map(|part| part.to_string_lossy()).join("."))
}

/// The name that `javac` wants for the file at `path`, whose public class is not `Main`.
fn wanted_name<'a>(messages: &'a str, path: &Path) -> Option<&'a str> {
    let mut own = messages.lines().filter(|line| line.starts_with(&*path.to_string_lossy()));
    let name = own.find_map(|line| line.split_once("should be declared in a file named "))?.1;
    let is_plain = |class: &str| class.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
    name.strip_suffix(".java")
        .is_some_and(|class| is_plain(class) && class != "Main")
        .then_some(name)
}
