//! Kotlin. It runs as Java does.

use super::install::{Install, ask};
use super::java::{self, JAVA, RUN};
use super::spec::{Language, USUAL, plain_copy};
use crate::source::{SourceFile, Sources};
use crate::stop::Stop;
use std::path::Path;

const BUILD: &str =
    "TOOL -Djava.io.tmpdir=.judge SOURCES -nowarn -include-runtime -d .judge/Main.jar";

pub const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    tools: if cfg!(windows) { &["kotlinc.bat"] } else { &["kotlinc"] },
    locate,
    tiny: "fun main() {}",
    copy,
    build: |site| vec![site.words(BUILD)],
    mend: USUAL.mend,
    run: |site| Ok(site.words(&format!("{RUN} -jar OURS/Main.jar"))),
    ..JAVA
};

fn locate(tool: &Path) -> Result<Install, Stop> {
    let answer = ask(tool, &java::QUESTION)?;
    let jar = java::setting(&answer, "java.class.path");
    let home = jar.ancestors().nth(2).unwrap_or(jar);
    let programs = vec![home.join("bin").join(KOTLIN.tools[0])];
    Ok(Install { programs, files: vec![home.join("build.txt")] }
        .with(java::located(&answer, "java")?))
}

/// A jar starts by itself only if it has one `main`.
fn copy(sources: &Sources, index: usize) -> SourceFile {
    let file = plain_copy(sources, index);
    match sources.rivals.contains(&index) {
        true => SourceFile::new(&file.name, file.text().replace("fun main", "fun _main")),
        false => file,
    }
}
