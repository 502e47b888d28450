//! A file or standard input, as UTF-8 however it was saved.

use crate::process::{path_error, say};
use crate::tokens::{Tokens, describe};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

/// An open input whose errors name it.
pub struct Input {
    source: Box<dyn Read>,
    path: Option<PathBuf>,
    is_typed: bool,
}

impl Input {
    /// Opens `path`, or standard input for none or `-`. A terminal is told what is `awaited`.
    pub fn open(path: Option<&Path>, awaited: &str) -> io::Result<Input> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let is_typed = path.is_none() && io::stdin().is_terminal();
        let source = match path {
            Some(path) => decoded(open_file(path).map_err(|e| path_error("read", path, &e))?)?,
            // Looking for a byte order mark would swallow a line or a Ctrl-D.
            None if is_typed => Box::new(io::stdin().lock()),
            None => decoded(io::stdin().lock())?,
        };
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(format_args!(
                "waiting for {awaited} on standard input ({end} ends it; see --help)"
            ));
        }
        Ok(Input { source, path: path.map(Path::to_owned), is_typed })
    }

    /// Runs a judge's solution on this input, then warns of any tokens that it left.
    pub fn judge<W: Write>(
        self,
        output: &mut W,
        solve: impl FnOnce(&mut Tokens<Input>, &mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        let is_typed = self.is_typed;
        let mut tokens = Tokens::new(self);
        solve(&mut tokens, output)?;
        output.flush()?;
        // Looking further would keep a person at a terminal waiting.
        if !is_typed && !tokens.word()?.is_empty() {
            let (line, found) = (tokens.scanner.line(), describe(tokens.last()));
            say(format_args!(
                "warning: line {line}: ignoring {found} and all else after the last case"
            ));
        }
        Ok(())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).map_err(|error| match &self.path {
            Some(path) => path_error("read", path, &error),
            None => io::Error::new(error.kind(), format!("cannot read standard input: {error}")),
        })
    }
}

/// Systems differ in whether and how opening a directory fails.
fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

/// Turns UTF-16 with a byte order mark into UTF-8, and passes all else through.
fn decoded(source: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(builder.utf8_passthru(true).build_with_buffer(source, vec![0; 1024])?))
}
