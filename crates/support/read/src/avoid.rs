//! The options that block squares.

use crate::blocked;
use itertools::Itertools;
use knight_cli::error::at;
use knight_cli::input::Input;
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use std::io;
use std::path::{Path, PathBuf};

/// `--avoid` and `--avoid-file`.
#[derive(clap::Args)]
pub struct Avoid {
    /// Block a square; may be repeated
    #[arg(long, value_name = "SQUARE")]
    avoid: Vec<String>,
    /// Block the squares that FILE lists, or that it maps as 1 or #. It may be - for standard input
    #[arg(long, value_name = "FILE")]
    avoid_file: Vec<PathBuf>,
}

/// What the options and their files say.
pub struct Avoided {
    /// The blocked squares.
    pub holes: Holes,
    /// Where the drawings have a start, and where they have an end.
    starts: Vec<Square>,
    ends: Vec<Square>,
}

impl Avoid {
    /// Whether neither option was given.
    pub fn is_empty(&self) -> bool {
        self.avoid.is_empty() && self.avoid_file.is_empty()
    }

    /// The first square on the command line, as it was typed.
    pub fn typed(&self) -> Option<&String> {
        self.avoid.first()
    }

    /// Refuses to share standard input with some `other` file.
    pub fn check_beside(&self, other: &Path) -> io::Result<()> {
        if other.as_os_str() == "-" && self.avoid_file.iter().any(|path| path == other) {
            return Err(io::Error::other("only one of the files can be standard input"));
        }
        Ok(())
    }

    /// The blocked squares. It is an error if one of the named `ends` is among them.
    pub fn read(
        &self,
        board: Board,
        notation: Notation,
        ends: &[(String, Square)],
    ) -> io::Result<Avoided> {
        let mut holes = Holes::none(board);
        let mut starts = Vec::new();
        let mut drawn_ends = Vec::new();
        let mut block = |square: Square, cause: &dyn Fn() -> String| {
            holes.insert(square)?;
            let end = ends.iter().find(|&&(_, end)| end == square);
            end.map_or(Ok(()), |(name, _)| {
                Err(io::Error::other(format!("{name} is blocked by {}", cause())))
            })
        };
        for text in &self.avoid {
            let square = notation.parse(board, text).map_err(|error| at("--avoid", error))?;
            block(square, &|| "--avoid".to_string())?;
        }
        for path in &self.avoid_file {
            let input = Input::open(Some(path), "squares to avoid")?;
            let file = blocked::read(input, board, notation).map_err(|e| at("--avoid-file", e))?;
            starts.extend(file.starts);
            drawn_ends.extend(file.ends);
            for (square, line) in file.squares {
                block(square, &|| format!("line {line} of {path:?}"))?;
            }
        }
        Ok(Avoided { holes, starts, ends: drawn_ends })
    }
}

impl Avoided {
    /// The start that the drawings give, if they give one.
    pub fn start(&self) -> io::Result<Option<Square>> {
        self.only(&self.starts, "S, K or N", "start")
    }

    /// The same for the end.
    pub fn end(&self) -> io::Result<Option<Square>> {
        self.only(&self.ends, "E", "end")
    }

    fn only(&self, squares: &[Square], letters: &str, role: &str) -> io::Result<Option<Square>> {
        let Ok(square) = squares.iter().copied().unique().at_most_one() else {
            let doubt =
                format!("cannot tell which {letters} of the drawing is the {role}; keep only one");
            return Err(io::Error::other(doubt));
        };
        if square.is_some_and(|square| self.holes.contains(square)) {
            return Err(io::Error::other(format!("the drawing's {role} is blocked")));
        }
        Ok(square)
    }
}
