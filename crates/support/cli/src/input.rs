//! A file or standard input.

use crate::error::path_error;
use crate::process::{ANSWERED, say};
use knight_core::quoting::describe;
use knight_core::tokens::Tokens;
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
        let source: Box<dyn Read> = match path {
            Some(path) => Box::new(open_file(path).map_err(|e| path_error("read", path, &e))?),
            None => Box::new(io::stdin().lock()),
        };
        let is_typed = path.is_none() && io::stdin().is_terminal();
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
    ) -> io::Result<u8> {
        let is_typed = self.is_typed;
        let mut tokens = Tokens::new(self);
        solve(&mut tokens, output)?;
        output.flush()?;
        // Looking further would keep a person at a terminal waiting.
        if !is_typed && !tokens.word()?.is_empty() {
            let (line, found) = (tokens.line(), describe(tokens.last()));
            say(format_args!(
                "warning: line {line}: ignoring {found} and all else after the last case"
            ));
        }
        Ok(ANSWERED)
    }

    /// [`Input::judge`] for an input that counts its cases. `solve` is given each one's number.
    pub fn judge_cases<W: Write>(
        self,
        output: &mut W,
        mut solve: impl FnMut(u64, &mut Tokens<Input>, &mut W) -> io::Result<()>,
    ) -> io::Result<u8> {
        self.judge(output, |tokens, output| {
            for number in 1..=tokens.case_count()? {
                tokens.enter("case", number);
                solve(number, tokens, output)?;
            }
            Ok(())
        })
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
