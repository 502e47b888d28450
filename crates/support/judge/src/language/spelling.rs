//! The paths that code names. Windows finds a file in any case, and after a backslash.

use crate::clues::names;
use crate::source::{SourceFile, has_extension};
use itertools::Itertools;

/// The `file`, with the paths that it includes or imports spelled as the `files` are named.
pub fn with_true_paths(file: SourceFile, files: &[SourceFile]) -> SourceFile {
    let mended = |line: &str| {
        let is_include = line.trim_start().starts_with('#') && names(line, "include");
        let is_import = ["require", "import", "from"].iter().any(|word| names(line, word));
        let path = line.split(['"', '\'']).nth(1);
        let path = path.filter(|path| is_include || is_import && path.starts_with('.'));
        let mended = path.and_then(|path| Some(line.replacen(path, &true_path(path, files)?, 1)));
        mended.unwrap_or(line.to_owned())
    };
    SourceFile::new(&file.name, file.text().split_inclusive('\n').map(mended).join(""))
}

fn true_path(written: &str, files: &[SourceFile]) -> Option<String> {
    let parts = written.split(['/', '\\']).filter(|part| !part.is_empty()).collect_vec();
    let (dots, parts) = parts.split_at(parts.iter().position(|it| !matches!(*it, "." | ".."))?);
    // JavaScript may leave out the extension, or the `index.js` of a folder.
    let spellings = files.iter().flat_map(|SourceFile { name, .. }| {
        let short = [name.with_extension(""), name.with_file_name("")];
        let short = short.into_iter().filter(|_| has_extension(name, &["js", "json"]));
        short.chain([name.clone()])
    });
    let tails = spellings
        .map(|it| it.iter().map(|part| part.to_string_lossy()).tail(parts.len()).join("/"));
    let wanted = parts.join("/");
    let tails = tails.filter(|tail| tail.to_lowercase() == wanted.to_lowercase());
    let tail = tails.min_by_key(|tail| *tail != wanted)?;
    Some(dots.iter().chain([&&*tail]).join("/"))
}
