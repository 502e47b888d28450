//! The arguments that say which tours are wanted, and what their files hold.

use super::begun::Begun;
use crate::ends::Ends;
use crate::given::{Clue, MOST_SQUARES};
use clap::Args;
use itertools::Itertools;
use knight_cli::error::at;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use knight_read::avoid::Avoid;
use std::io;
use std::path::PathBuf;

#[derive(Args)]
pub struct Wanted {
    /// The board, with sides from 1 to 10^9
    #[arg(value_name = "ROWSxCOLS")]
    board: String,
    /// Where to start
    #[arg(long, value_name = "SQUARE")]
    from: Option<String>,
    /// Where to end
    #[arg(long, value_name = "SQUARE")]
    to: Option<String>,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    avoid: Avoid,
    /// Begin with the walk in FILE, or keep the numbers that its grid gives
    #[arg(long, value_name = "FILE")]
    finish: Option<PathBuf>,
}

pub struct Setup {
    pub holes: Holes,
    pub ends: Ends,
    pub begun: Begun,
    /// The way that the user writes squares.
    pub notation: Notation,
    /// The mark of the free squares in a grid, if it could also stand for holes.
    pub mark: Option<String>,
}

impl Wanted {
    /// Reads the files. With any, the board may have at `most` so many squares for the `doer`.
    pub fn read(&self, most: u64, doer: &str) -> io::Result<Setup> {
        let Wanted { avoid, finish, .. } = self;
        let board: Board = self.board.parse()?;
        let square = |option: &str, text: &Option<String>| {
            let square = text.as_ref().map(|text| Notation::FromOne.parse(board, text));
            square.transpose().map_err(|error| at(option, error))
        };
        let (from, to) = (square("--from", &self.from)?, square("--to", &self.to)?);
        let typed = self.from.as_ref().or(self.to.as_ref()).or(avoid.typed());
        let notation = typed.map_or(Notation::FromOne, |text| Notation::FromOne.used_by(text));
        if !avoid.is_empty() || finish.is_some() {
            limits::check_area(board, most, &format!("{doer} with --avoid or --finish"))?;
        }
        finish.iter().try_for_each(|path| avoid.check_beside(path))?;

        let named = [("--from", from), ("--to", to)].into_iter().filter_map(|(option, end)| {
            Some((format!("{option} ({})", notation.show(board, end?)), end?))
        });
        let named = named.collect_vec();
        let mut avoided = avoid.read(board, Notation::FromOne, &named)?;
        let holes = &mut avoided.holes;
        let (begun, notation, mark) = match finish {
            Some(path) => Begun::read(path, holes).map_err(|error| at("--finish", error))?,
            None => (Begun::Nothing, notation, None),
        };
        if let Some((name, _)) = named.iter().find(|&&(_, end)| holes.contains(end)) {
            return Err(io::Error::other(format!("{name} is a hole in the walk's grid")));
        } else if matches!((&begun, from), (Begun::Walk(walk), Some(from)) if walk[0] != from) {
            return Err(io::Error::other(format!("{} is not where the walk starts", named[0].0)));
        }
        let has_start = from.is_some() || begun.clues().iter().any(|&(number, _)| number == 1);
        let from = if has_start { from } else { avoided.start()? };
        let to = if to.is_some() { to } else { avoided.end()? };
        let holes = avoided.holes;
        Ok(Setup { holes, ends: Ends { from, to, closed: self.closed }, begun, notation, mark })
    }
}

impl Setup {
    /// Whether nothing but its ends is asked of a tour of the whole board.
    pub fn is_plain(&self) -> bool {
        self.holes.count() == 0 && matches!(self.begun, Begun::Nothing)
    }

    /// The numbers that the file and the ends give, unless the board is too large for the `doer`.
    pub fn clues(&self, doer: &str) -> io::Result<Vec<Clue>> {
        limits::check_area(self.holes.board(), MOST_SQUARES, doer)?;
        let (Ends { from, to, .. }, last) = (self.ends, self.holes.area_left() as u32);
        let ends = from.map(|from| (1, from)).into_iter().chain(to.map(|to| (last, to)));
        Ok(self.begun.clues().into_iter().chain(ends).collect())
    }

    pub fn show(&self, square: Square) -> String {
        self.notation.show(self.holes.board(), square)
    }
}
