//! Python.

use super::install::{Install, ask};
use super::spec::{Language, USUAL, plain_copy, stem_or_folder};
use crate::run::start::in_etc;
use crate::source::{SourceFile, Sources};
use crate::stop::Stop;
use std::path::{Path, PathBuf};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    seconds: (3, 2),
    megabytes: (2, 32),
    // On Windows, `python3` is often only a link to a shop.
    tools: if cfg!(windows) { &["py", "python"] } else { &["python3"] },
    locate,
    // Its locks are files in `/dev/shm`, which all programs share.
    refusal: Some("multiprocessing"),
    tiny: "print()",
    is_script: true,
    is_start: |_, _| true,
    import_names: |path| stem_or_folder(path, "__init__"),
    decodes_itself,
    preludes: &[("start.py", include_str!("preludes/start.py"))],
    copy,
    build: |site| vec![site.words("TOOL -I -m py_compile SOURCES")],
    run: |site| match site.sources.is_alone {
        true => Ok(site.words("TOOL -X utf8 ENTRY")),
        false => Ok(site.words("TOOL -X utf8 OURS/start.py ENTRY")),
    },
    ..USUAL
};

fn locate(tool: &Path) -> Result<Install, Stop> {
    let question =
        "import sys; print(sys.executable, sys.prefix + '/pyvenv.cfg', *sys.path, sep='\\n')";
    let answer = ask(tool, &["-I", "-X", "utf8", "-c", question])?;
    let mut paths = answer.lines().map(PathBuf::from);
    let programs = vec![paths.next().unwrap_or(tool.into())];
    Ok(Install { programs, files: paths.chain(in_etc(&["python"])).collect() })
}

/// Python itself decodes a file that begins with a line such as `# coding: cp949`.
fn decodes_itself(file: &SourceFile) -> bool {
    let is_naming = |line: &str| {
        let name = line.split_once("coding:").or(line.split_once("coding="));
        name.is_some_and(|(_, name)| !name.to_lowercase().contains("utf"))
    };
    file.text().lines().take(2).take_while(|line| line.starts_with('#')).any(is_naming)
}

/// Several files go below the folders that they were in, since each of those is a package.
fn copy(sources: &Sources, index: usize) -> SourceFile {
    let mut file = plain_copy(sources, index);
    if !sources.is_alone {
        let folders = Path::new("_solution").join(&sources.home).join(&sources.folder);
        let packages = folders.iter().map(|part| part.to_string_lossy().replace('.', "_"));
        file.name = PathBuf::from_iter(packages).join(file.name);
    }
    file
}
