//! The board that a query is about, and the choice between formula and search that it implies.

use crate::table::DistanceTable;
use crate::{avoid, distance};
use clap::Args;
use knight_cli::input::Input;
use knight_cli::picture::Picture;
use knight_cli::process::at;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use std::io;
use std::path::PathBuf;

#[derive(Args)]
pub struct Arguments {
    /// The board, with sides from 1 to 10^9
    #[arg(value_name = "ROWSxCOLS")]
    pub board: String,
    /// The knight's square: algebraic (a1 is bottom left) or ROW,COL (0,0 is top left)
    from: String,
    /// Block a square; may be repeated
    #[arg(long, value_name = "SQUARE")]
    avoid: Vec<String>,
    /// Block the squares listed in FILE, or on standard input for -
    #[arg(long, value_name = "FILE")]
    avoid_file: Vec<PathBuf>,
}

/// A board, the knight on it, and every square's distance from one origin.
pub struct Terrain {
    pub board: Board,
    /// The notation that FROM was typed in.
    pub notation: Notation,
    pub from: Square,
    /// TO if there is one, so that a route can run downhill from FROM. Otherwise FROM.
    pub origin: Square,
    /// Present only if squares are to be avoided.
    table: Option<DistanceTable>,
}

impl Terrain {
    pub fn new(board: Board, arguments: &Arguments, to: Option<&str>) -> io::Result<Terrain> {
        let square =
            |name: &str, text: &str| Notation::FromZero.parse(board, text).map_err(|e| at(name, e));
        let notation = Notation::FromZero.used_by(&arguments.from);
        let from = square("FROM", &arguments.from)?;
        let origin = to.map_or(Ok(from), |text| square("TO", text))?;
        let mut terrain = Terrain { board, notation, from, origin, table: None };
        if arguments.avoid.is_empty() && arguments.avoid_file.is_empty() {
            return Ok(terrain);
        }
        let mut table = DistanceTable::new(board)?;
        for text in &arguments.avoid {
            table.block(square("--avoid", text)?);
        }
        for path in &arguments.avoid_file {
            let input = Input::open(Some(path), "squares to avoid")?;
            avoid::read(input, board, |square| table.block(square))
                .map_err(|e| at("--avoid-file", e))?;
        }
        for (name, end) in [("FROM", from), ("TO", origin)] {
            if table.is_blocked(end) {
                return Err(io::Error::other(format!("{name} ({}) is blocked", terrain.show(end))));
            }
        }
        terrain.table = Some(table.search(origin, to.map(|_| from)));
        Ok(terrain)
    }

    /// The distance from the origin. With a TO, it may be missing for squares beyond FROM.
    #[inline]
    pub fn distance(&self, square: Square) -> Option<u32> {
        match &self.table {
            Some(table) => table.get(square),
            None => distance(self.board, self.origin, square),
        }
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_blocked(square))
    }

    pub fn show(&self, square: Square) -> String {
        self.notation.show(self.board, square)
    }

    /// The board with its blocked squares.
    pub fn picture(&self, title: &str) -> io::Result<Picture> {
        let mut picture = Picture::new(self.board, self.notation, title)?;
        picture.blocked(self.board.squares().filter(|&square| self.is_blocked(square)));
        Ok(picture)
    }
}
