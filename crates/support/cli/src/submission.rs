//! The `submission` subcommand. `assemble` has made its text at build time.

use crate::output::Output;
use crate::process::ANSWERED;
use crate::save::save;
use std::io::{self, Write};
use std::path::PathBuf;

/// The arguments of the `submission` subcommand.
#[derive(clap::Args)]
pub struct Arguments {
    /// Write to FILE, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Arguments {
    /// Writes a submission's `source`.
    pub fn run(&self, source: &str, output: &mut Output) -> io::Result<u8> {
        match self.output.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => save(path, source)?,
            None => output.write_all(source.as_bytes())?,
        }
        Ok(ANSWERED)
    }
}
