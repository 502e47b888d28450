//! The arguments that say which tours are wanted.

use crate::ends::Ends;
use clap::Args;
use knight_cli::error::at;
use knight_core::board::Board;
use knight_core::notation::Notation;
use std::io;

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
}

impl Wanted {
    pub fn parse(&self) -> io::Result<(Board, Ends)> {
        let board = self.board.parse()?;
        let square = |option: &str, text: &Option<String>| {
            let square = text.as_ref().map(|text| Notation::FromOne.parse(board, text));
            square.transpose().map_err(|error| at(option, error))
        };
        let (from, to) = (square("--from", &self.from)?, square("--to", &self.to)?);
        Ok((board, Ends { from, to, closed: self.closed }))
    }

    /// The notation that the squares were typed in, or else some `other` square.
    pub fn notation(&self, other: Option<&String>) -> Notation {
        let typed = self.from.as_ref().or(self.to.as_ref()).or(other);
        typed.map_or(Notation::FromOne, |text| Notation::FromOne.used_by(text))
    }
}
