//! Go. The compiler is given the files in the entry's folder.

use super::install::{Install, ask_path, in_bin};
use super::spec::{Language, USUAL};
use crate::source::Sources;
use crate::stop::Stop;
use std::path::Path;

/// What Go says, from one version to another, if it is too old for a `go.mod`.
const TOO_OLD: [&str; 4] =
    ["requires go >=", "module requires Go", "invalid go version", "unknown directive"];

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    seconds: (1, 2),
    megabytes: (1, 512),
    tools: &["go"],
    locate,
    // Nothing is downloaded, and no C compiler or telemetry is started.
    environment: &[
        ("GOTOOLCHAIN", "local"),
        ("GOPROXY", "off"),
        ("CGO_ENABLED", "0"),
        ("GO_TELEMETRY_CHILD", "2"),
    ],
    cache: Some("GOCACHE"),
    tiny: "package main\nimport \"fmt\"\nfunc main() { fmt.Println() }",
    import_names: |path| Vec::from_iter(path.parent().and_then(Path::file_name)),
    top_file: Some("go.mod"),
    is_given: |file, entry| file.parent() == entry.parent(),
    build: |site| vec![site.words("TOOL build -o .judge/Main.exe SOURCES")],
    excuse,
    ..USUAL
};

fn locate(tool: &Path) -> Result<Install, Stop> {
    let root = ask_path(tool, &["env", "GOROOT"])?;
    let real = Some(in_bin(&root, "go")).filter(|path| path.is_file());
    Ok(Install { programs: vec![real.unwrap_or(tool.into())], files: vec![root] })
}

/// The manifest may ask for a newer Go, or for a module.
fn excuse(sources: &Sources, messages: &str) -> Option<Stop> {
    if TOO_OLD.iter().any(|words| messages.contains(words)) {
        return Some(Stop::Machine(
            "go.mod asks for a newer Go than this machine has; install one".into(),
        ));
    }
    let manifest = sources.text_of("go.mod");
    let lines = manifest.lines().filter(|line| !line.starts_with("module"));
    let mut modules = lines.flat_map(str::split_whitespace).filter(|it| it.contains('/'));
    let name = modules.find(|name| name.len() > 2 && messages.contains(name))?;
    let cause = format!("needs the module {name}, and nothing is downloaded");
    Some(Stop::unclear(cause, "ask for a solution without it"))
}
