//! One source file for a judge, assembled from the modules that the binary runs.

use crate::output::Output;
use crate::process::{ANSWERED, path_error};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::PathBuf;

/// A module's name and source text.
#[derive(Clone, Copy)]
pub struct Module(pub &'static str, pub &'static str);

/// The [`Module`] in the file `NAME.rs` beside the caller's.
#[doc(hidden)]
#[macro_export]
macro_rules! module {
    ($name:literal) => {
        $crate::submission::Module($name, include_str!(concat!($name, ".rs")))
    };
}

/// For the problems that read numbers.
pub const NUMBERS: Module = module!("numbers");
const ALWAYS: [Module; 3] = [module!("board"), module!("tokens"), module!("scanner")];

/// What one problem's file is made of.
pub struct Submission {
    /// The problem's name.
    pub title: &'static str,
    /// Its modules, besides the board and the token reader.
    pub modules: &'static [Module],
    /// The expression that answers `tokens` on `output`.
    pub call: &'static str,
}

/// The arguments of the `submission` subcommand.
#[derive(clap::Args)]
pub struct Arguments {
    /// Write to FILE, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Submission {
    /// Runs the `submission` subcommand.
    pub fn write(&self, arguments: Arguments, output: &mut Output) -> io::Result<u8> {
        // Judges limit the size of a file, and tabs save a sixth of it.
        let source = self.source().replace("    ", "\t");
        match arguments.output.filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                std::fs::write(&path, source).map_err(|e| path_error("write", &path, &e))?
            }
            None => output.write_all(source.as_bytes())?,
        }
        Ok(ANSWERED)
    }

    fn source(&self) -> String {
        let Submission { title, modules, call } = self;
        let modules = modules.iter().chain(&ALWAYS).map(inline).join("\n");
        format!(
            "\
// {title}
// Standard library only. Builds with `rustc -O` on Rust 1.63 or later, edition 2018 or later.

extern crate self as knight_core;

use std::io::{{self, Write}};

fn main() {{
    let tokens = &mut tokens::Tokens::new(io::stdin().lock());
    let output = &mut io::BufWriter::new(io::stdout().lock());
    let solved = {call};
    if let Err(error) = solved.and(output.flush()) {{
        eprintln!(\"{{error}}\");
        std::process::exit(2);
    }}
}}

{modules}"
        )
    }
}

/// Wraps a file in `pub mod`, without its doctests and the hints that only a library needs.
fn inline(Module(name, source): &Module) -> String {
    let is_doc = |line: &&str| line.trim_start().starts_with("///");
    let mut body: Vec<&str> = Vec::new();
    let is_hint =
        |line: &str| ["#[doc(", "#[inline", "#[cold"].iter().any(|hint| line.contains(hint));
    let mut lines = source.lines().filter(|line| !is_hint(line)).peekable();
    while let Some(line) = lines.next() {
        if line.trim() == "/// # Examples" {
            body.pop();
            while lines.next_if(is_doc).is_some() {}
        } else {
            body.push(line);
        }
    }
    let indent = |line: &&str| if line.is_empty() { String::new() } else { format!("    {line}") };
    format!("pub mod {name} {{\n{}\n}}\n", body.iter().map(indent).join("\n"))
}
