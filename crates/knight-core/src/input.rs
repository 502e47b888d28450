//! A file or standard input, as UTF-8 however it was saved.

use crate::process::{path_error, say};
use crate::tokens::{Tokens, describe};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

/// An open input whose errors name it.
pub struct Input {
    decoded: DecodeReaderBytes<Box<dyn Read>, Vec<u8>>,
    path: Option<PathBuf>,
    is_typed: bool,
}

impl Input {
    /// Opens `path`, or standard input for none or `-`. A terminal is told what is `awaited`.
    pub fn open(path: Option<&Path>, awaited: &str) -> io::Result<Input> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let source: Box<dyn Read> = match path {
            Some(path) if path.is_dir() => {
                return Err(path_error("read", path, &io::ErrorKind::IsADirectory.into()));
            }
            Some(path) => Box::new(File::open(path).map_err(|e| path_error("read", path, &e))?),
            None => Box::new(io::stdin().lock()),
        };
        let is_typed = path.is_none() && io::stdin().is_terminal();
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(format_args!(
                "waiting for {awaited} on standard input ({end} ends it; see --help)"
            ));
        }
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build_with_buffer(source, vec![0; 1024])?;
        Ok(Input { decoded, path: path.map(Path::to_owned), is_typed })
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
        self.decoded.read(buffer).map_err(|error| match &self.path {
            Some(path) => path_error("read", path, &error),
            None => io::Error::new(error.kind(), format!("cannot read standard input: {error}")),
        })
    }
}
