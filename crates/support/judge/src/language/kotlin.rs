//! Kotlin. It runs as Java does.

use super::java::{JAVA, RUN};
use super::spec::{Language, USUAL, plain_copy};
use crate::source::{SourceFile, Sources};

pub const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    tools: if cfg!(windows) { &["kotlinc.bat"] } else { &["kotlinc"] },
    tiny: "fun main() {}",
    copy,
    build: |site| vec![site.words("TOOL SOURCES -nowarn -include-runtime -d .judge/Main.jar")],
    mend: USUAL.mend,
    run: |site| Ok(site.words(&format!("{RUN} -jar OURS/Main.jar"))),
    ..JAVA
};

/// A jar starts by itself only if it has one `main`.
fn copy(sources: &Sources, index: usize) -> SourceFile {
    let file = plain_copy(sources, index);
    match sources.rivals.contains(&index) {
        true => SourceFile::new(&file.name, file.text().replace("fun main", "fun _main")),
        false => file,
    }
}
