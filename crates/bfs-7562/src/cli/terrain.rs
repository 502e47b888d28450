//! The board that a query is about, and the choice between formula and search that it implies.

use crate::distance;
use crate::files::avoid;
use crate::table::DistanceTable;
use clap::Args;
use knight_cli::error::at;
use knight_cli::input::Input;
use knight_cli::picture::Picture;
use knight_cli::process::{NO, say};
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use std::io;
use std::path::PathBuf;

#[derive(Args)]
pub struct Obstacles {
    /// Block a square; may be repeated
    #[arg(long, value_name = "SQUARE")]
    avoid: Vec<String>,
    /// Block the squares that FILE lists, or that it maps as 1 or #. It may be - for standard input
    #[arg(long, value_name = "FILE")]
    pub avoid_file: Vec<PathBuf>,
}

impl Obstacles {
    pub fn is_empty(&self) -> bool {
        self.avoid.is_empty() && self.avoid_file.is_empty()
    }

    /// The board with its blocked squares, if there are any.
    pub fn table(&self, board: Board) -> io::Result<Option<DistanceTable>> {
        if self.is_empty() {
            return Ok(None);
        }
        let mut table = DistanceTable::new(board)?;
        for text in &self.avoid {
            table.block(square(board, "--avoid", text)?);
        }
        for path in &self.avoid_file {
            let input = Input::open(Some(path), "squares to avoid")?;
            let blocked = avoid::read(input, board).map_err(|error| at("--avoid-file", error))?;
            let squares = board.squares().zip(blocked).filter(|&(_, is_blocked)| is_blocked);
            squares.for_each(|(square, _)| table.block(square));
        }
        Ok(Some(table))
    }
}

fn square(board: Board, name: &str, text: &str) -> io::Result<Square> {
    Notation::FromZero.parse(board, text).map_err(|error| at(name, error))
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
    pub fn new(
        board: Board,
        from: &str,
        to: Option<&str>,
        obstacles: &Obstacles,
    ) -> io::Result<Terrain> {
        let (notation, from) = (Notation::FromZero.used_by(from), square(board, "FROM", from)?);
        let origin = to.map_or(Ok(from), |text| square(board, "TO", text))?;
        let mut terrain = Terrain { board, notation, from, origin, table: obstacles.table(board)? };
        for (name, end) in [("FROM", from), ("TO", origin)] {
            if terrain.is_blocked(end) {
                return Err(io::Error::other(format!("{name} ({}) is blocked", terrain.show(end))));
            }
        }
        if let Some(table) = &mut terrain.table {
            table.search(origin, to.map(|_| from));
        }
        Ok(terrain)
    }

    /// The distance from the origin. With a TO, it may be missing for squares beyond FROM.
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.distances()(square)
    }

    /// The same as a function that holds its own copies, which a long loop keeps in registers.
    #[inline(always)]
    pub fn distances(&self) -> impl Fn(Square) -> Option<u32> {
        let (board, origin, table) = (self.board, self.origin, self.table.as_ref());
        #[inline(always)]
        move |square| match table {
            Some(table) => table.get(square),
            None => distance(board, origin, square),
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

    /// Says that TO cannot be reached, and returns the exit status for that.
    pub fn no_way(&self) -> u8 {
        let (from, to) = (self.show(self.from), self.show(self.origin));
        say(format_args!("no way from {from} to {to} on the {} board", self.board));
        NO
    }
}
