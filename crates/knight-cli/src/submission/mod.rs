//! One source file for a judge, assembled from the files that the binary runs.
//!
//! The files are laid end to end in one scope. So each imports one name a line from `std`, and no
//! two use the same name for different things. With `pub` gone, rustc reports all that is unused.

use crate::output::Output;
use crate::process::ANSWERED;
use crate::save::save;
use itertools::Itertools;
use std::io::{self, Write};
use std::path::PathBuf;

/// What every submission ends with. It calls the solution's `run`.
const SHARED: [&str; 2] = [knight_core::sources::BLANK, include_str!("main.rs")];

/// How the lines begin that only a library needs.
const LEFT_OUT: [&str; 3] = ["mod ", "use ", "#[inline"];

/// The arguments of the `submission` subcommand.
#[derive(clap::Args)]
pub struct Arguments {
    /// Write to FILE, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Arguments {
    /// Writes the submission that is made of `files`.
    pub fn run(&self, files: &[&str], output: &mut Output) -> io::Result<u8> {
        let source = assemble(&[files, &SHARED].concat());
        match self.output.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => save(path, &source)?,
            None => output.write_all(source.as_bytes())?,
        }
        Ok(ANSWERED)
    }
}

fn assemble(files: &[&str]) -> String {
    let lines = files.iter().flat_map(|file| file.lines().chain([""]));
    let imports = lines.clone().filter(|line| line.starts_with("use std::"));
    let imports = imports.sorted_by_key(|line| line.trim_end_matches(';')).dedup().join("\n");
    let body = lines.filter_map(privately).dedup_by(|a, b| a.is_empty() && b.is_empty()).join("\n");
    let (title, rest) = body.split_once("\n\n").expect("a solution opens with a comment");
    format!("{title}\n\n{imports}\n\n{rest}")
}

/// A line as it stands in a single file, if it does.
fn privately(line: &str) -> Option<String> {
    let (indent, code) = line.split_at(line.len() - line.trim_start().len());
    let code = code.strip_prefix("pub ").unwrap_or(code);
    let code = code.strip_prefix("//!").map_or(code.to_owned(), |comment| format!("//{comment}"));
    LEFT_OUT.iter().all(|start| !code.starts_with(start)).then(|| format!("{indent}{code}"))
}
