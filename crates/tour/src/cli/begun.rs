//! The walk that `--finish` is given.

use itertools::Itertools;
use knight_cli::error::at;
use knight_cli::input::Input;
use knight_core::board::Square;
use knight_core::notation::Notation;
use knight_read::holes::Holes;
use knight_read::walk::{Source, Walk};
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
        let squares = legal_squares(&walk, holes, |square| notation.show(board, square))
            .map_err(|fault| io::Error::other(format!("--finish: {fault}")))?;
        Ok(Begun { squares, notation, notes: walk.notes })
    }
}

/// The squares of `walk`, or its first fault.
fn legal_squares(
    walk: &Walk,
    holes: &Holes,
    show: impl Fn(Square) -> String,
) -> Result<Vec<Square>, String> {
    let (mut squares, mut seen) = (Vec::<Square>::new(), vec![false; walk.board.area() as usize]);
    for (number, square) in (walk.first..).zip(walk.squares()).take(walk.moves_written().max(1)) {
        let to = square.ok_or_else(|| {
            match walk.grid().map(|grid| grid.squares_of(number).map(&show).take(2).join(" and ")) {
                Some(places) if !places.is_empty() => {
                    format!("the number {number} stands on {places}")
                }
                _ => format!("the number {number} is missing"),
            }
        })?;
        let fault = match squares.last() {
            Some(from) if !from.attacks(to) => "is not a knight's move",
            _ if holes.contains(to) => "is on a hole",
            _ if std::mem::replace(&mut seen[walk.board.index(to)], true) => {
                "visits a square again"
            }
            _ => {
                squares.push(to);
                continue;
            }
        };
        let step = squares.last().into_iter().chain([&to]).map(|&square| show(square)).join(" to ");
        return Err(format!("move {} ({step}) {fault}", squares.len() + 1));
    }
    Ok(squares)
}
