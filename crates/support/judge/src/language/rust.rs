//! Rust. The compiler is given the entry, and finds the rest.

use super::gcc;
use super::install::{Install, ask_path, in_bin};
use super::spec::{Language, USUAL, Way, stem_or_folder};
use crate::clues::{error_lines, has_main, names};
use crate::run::start::on_path;
use crate::source::{SourceFile, Sources};
use crate::stop::Stop;
use crate::text::listed;
use itertools::Itertools;
use std::path::Path;

const BUILD: &str = "TOOL SOURCES -o .judge/Main.exe -O -Awarnings --crate-name main FLAGS";
/// On Windows, the size of the stack is a part of the program.
const STACK: &str = if cfg!(target_env = "msvc") {
    "-Clink-arg=/STACK:536870912"
} else if cfg!(windows) {
    "-Clink-arg=-Wl,--stack,536870912"
} else {
    ""
};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    megabytes: (1, 16),
    tools: &["rustc"],
    locate,
    // Rust gives a thread only 2 MB, whatever the system's limit is.
    environment: &[("RUST_MIN_STACK", "536870912")],
    tiny: "fn main() {}",
    is_start,
    import_names: |path| stem_or_folder(path, "mod"),
    ways,
    build: |site| vec![site.words(&format!("{BUILD} {STACK}"))],
    excuse,
    ..USUAL
};

/// It links with `cc`.
fn locate(tool: &Path) -> Result<Install, Stop> {
    let own = Install::of(in_bin(ask_path(tool, &["--print", "sysroot"])?, "rustc"));
    let linker = on_path("cc").and_then(|cc| gcc::locate(&cc).ok());
    Ok(linker.into_iter().fold(own, Install::with))
}

/// A Cargo project starts only in its `src/main.rs`.
fn is_start(file: &SourceFile, files: &[SourceFile]) -> bool {
    let manifests = files.iter().filter(|it| it.name.ends_with("Cargo.toml"));
    let projects = manifests.filter_map(|it| it.name.parent());
    let mut mains =
        projects.filter(|it| file.name.starts_with(it)).map(|it| it.join("src/main.rs"));
    let main = mains.find(|main| files.iter().any(|it| it.name == *main));
    main.map_or_else(|| has_main(&file.text()), |main| file.name == main)
}

fn ways(sources: &Sources) -> Vec<Way> {
    let is_declared = sources.text_of("Cargo.toml").contains("\"2024\"");
    let editions = ["2021", "2024"].into_iter().skip(usize::from(is_declared));
    editions.map(|edition| Way::with(&["--edition", edition])).collect()
}

/// The program may need a crate that its manifest asks for, or its own `lib.rs`, which Cargo builds
/// as a crate too.
fn excuse(sources: &Sources, messages: &str) -> Option<Stop> {
    let manifest = sources.text_of("Cargo.toml");
    let tables = manifest.split("\n[").filter_map(|table| table.strip_prefix("dependencies"));
    let crates = tables.flat_map(|table| match table.strip_prefix('.') {
        Some(own) => own.lines().take(1).collect_vec(),
        None => table.lines().skip(1).collect(),
    });
    let mut crates = crates.filter_map(|line| line.trim().split([' ', '=', '.', ']']).next());
    let quoted = error_lines(messages).flat_map(|it| it.split('`').skip(1).step_by(2)).join(" ");
    if let Some(name) = crates.find(|it| !it.is_empty() && names(&quoted, &it.replace('-', "_"))) {
        let cause = format!("needs the crate {name}, and nothing is downloaded");
        return Some(Stop::unclear(cause, "ask for a solution without it"));
    }
    let library = sources.files[1..].iter().find(|file| file.name.ends_with("lib.rs"))?;
    let [entry, library] =
        [&sources.files[0], library].map(|it| listed([sources.folder.join(&it.name)]));
    Some(Stop::unclear(format!("cannot build {entry} with {library}"), "ask for one file"))
}
