//! The board that a query is about, and the choice between formula and search that it implies.

use crate::blocked_board::{self, BlockedBoard};
use crate::distance;
use clap::Args;
use knight_cli::error::at;
use knight_cli::picture::Picture;
use knight_cli::process::{NO, say};
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use knight_read::avoid::Avoid;
use std::io;

/// The options that all queries share.
#[derive(Args)]
pub struct Setting {
    #[command(flatten)]
    pub avoid: Avoid,
    /// The number of the top row and the left column in ROW,COL
    #[arg(long, value_name = "0|1", default_value = "0", value_parser = ["0", "1"], hide_possible_values = true)]
    count_from: String,
}

impl Setting {
    pub fn notation(&self) -> Notation {
        if self.count_from == "0" { Notation::FromZero } else { Notation::FromOne }
    }

    /// The blocked squares. None of the named `ends` may be one.
    pub fn holes(&self, board: Board, ends: &[(String, Square)]) -> io::Result<Holes> {
        if !self.avoid.is_empty() {
            blocked_board::check_size(board)?;
        }
        Ok(self.avoid.read(board, self.notation(), ends)?.holes)
    }
}

/// A board to search, if the formula will not do.
pub fn table(holes: &Holes) -> io::Result<Option<BlockedBoard>> {
    (holes.count() > 0).then(|| BlockedBoard::new(holes)).transpose()
}

/// A board, the knight on it, and every square's distance from one origin.
pub struct Terrain {
    pub board: Board,
    /// The notation that FROM was typed in.
    pub notation: Notation,
    pub from: Square,
    /// TO if there is one, so that a route can run downhill from FROM. Otherwise FROM.
    pub origin: Square,
    pub holes: Holes,
    table: Option<BlockedBoard>,
}

impl Terrain {
    pub fn new(
        board: Board,
        from: &str,
        to: Option<&str>,
        setting: &Setting,
    ) -> io::Result<Terrain> {
        let square = |name: &str, text: &str| {
            setting.notation().parse(board, text).map_err(|error| at(name, error))
        };
        let (notation, from) = (setting.notation().used_by(from), square("FROM", from)?);
        let origin = to.map_or(Ok(from), |text| square("TO", text))?;
        let ends = [("FROM", from), ("TO", origin)]
            .map(|(name, end)| (format!("{name} ({})", notation.show(board, end)), end));
        let holes = setting.holes(board, &ends)?;
        let mut table = table(&holes)?;
        if let Some(table) = &mut table {
            table.search(origin, to.map(|_| from));
        }
        Ok(Terrain { board, notation, from, origin, holes, table })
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

    pub fn show(&self, square: Square) -> String {
        self.notation.show(self.board, square)
    }

    /// The board with its blocked squares.
    pub fn picture(&self, title: &str) -> io::Result<Picture> {
        let mut picture = Picture::new(self.board, self.notation, title)?;
        picture.blocked(self.holes.squares());
        Ok(picture)
    }

    /// Says that TO cannot be reached, and returns the exit status for that.
    pub fn no_way(&self) -> u8 {
        let (from, to) = (self.show(self.from), self.show(self.origin));
        say(format_args!(
            "no way from {from} to {to} on the {} board{}",
            self.board,
            self.holes.remark()
        ));
        NO
    }
}
