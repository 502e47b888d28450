//! The walk that `--finish` is given.

use itertools::Itertools;
use knight_cli::error::at;
use knight_cli::input::Input;
use knight_core::board::Square;
use knight_core::notation::Notation;
use knight_read::holes::Holes;
use knight_read::walk::{Fault, Source};
use std::io;
use std::path::Path;

pub struct Begun {
    pub squares: Vec<Square>,
    /// The way that the file writes squares.
    pub notation: Notation,
    pub notes: Vec<String>,
}

impl Begun {
    /// Reads a walk of legal moves round `holes`, and adds those of a grid to them.
    pub fn read(path: &Path, holes: &mut Holes) -> io::Result<Begun> {
        let board = holes.board();
        let input = Input::open(Some(path), "the start of a walk")?;
        let walk = knight_read::tour::read(input, Some(board), false)
            .map_err(|error| at("--finish", error))?;
        walk.holes.squares().try_for_each(|hole| holes.insert(hole))?;
        let notation = match walk.source {
            Source::List { notation, .. } => notation,
            Source::Grid(_) => Notation::Algebraic,
        };
        let squares = walk.squares().into_iter().flatten().collect_vec();
        let show = |square: Square| notation.show(board, square);
        let step = |number: usize, from: Square, to: Square| {
            format!("move {number} ({} to {})", show(from), show(to))
        };
        let fault = match walk.first_fault()? {
            Some(Fault::Missing(number)) => format!("the number {number} is missing"),
            Some(Fault::Repeated(number)) => {
                let places = walk.grid().into_iter().flat_map(|grid| grid.squares_of(number));
                format!("the number {number} stands on {}", places.map(show).take(2).join(" and "))
            }
            Some(Fault::BadStep(n, from, to)) => step(n, from, to) + " is not a knight's move",
            Some(Fault::Revisit(n, from, to)) => step(n, from, to) + " visits a square again",
            None => match squares.iter().position(|&square| holes.contains(square)) {
                Some(0) => format!("move 1 ({}) is on a hole", show(squares[0])),
                Some(at) => step(at + 1, squares[at - 1], squares[at]) + " is on a hole",
                None => return Ok(Begun { squares, notation, notes: walk.notes }),
            },
        };
        Err(io::Error::other(format!("--finish: {fault}")))
    }
}
