//! What `--finish` is given: a walk, or some numbers in a grid.

use crate::given::Clue;
use itertools::Itertools;
use knight_cli::input::Input;
use knight_cli::process::say;
use knight_core::board::Square;
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use knight_read::numbering::Numbering;
use knight_read::walk::{Fault, Source, Walk};
use std::io;
use std::path::Path;

pub enum Begun {
    Nothing,
    /// Legal moves, from the start on.
    Walk(Vec<Square>),
    /// Numbers with gaps between them.
    Numbers(Vec<Clue>),
}

impl Begun {
    /// Reads a file, and adds the holes of its grid to `holes`. Also returns its notation, and
    /// the mark of its free squares.
    pub fn read(path: &Path, holes: &mut Holes) -> io::Result<(Begun, Notation, Option<String>)> {
        let (input, board) = (Input::open(Some(path), "a walk or a grid")?, holes.board());
        let walk = knight_read::tour::read_begun(input, board)?;
        walk.holes.squares().try_for_each(|hole| holes.insert(hole))?;
        let notation = match walk.source {
            Source::List { notation, .. } => notation,
            Source::Grid(_) => Notation::Algebraic,
        };
        let show = |square: Square| notation.show(board, square);
        let begun = match (walk.first_fault()?, walk.grid()) {
            (Some(Fault::Misnumbered), Some(grid)) => {
                numbers(&walk, grid, holes, show).map(Begun::Numbers)
            }
            (fault, _) => moves(&walk, fault, holes, show).map(Begun::Walk),
        };
        let begun = begun.map_err(io::Error::other)?;
        if walk.first == 0 && matches!(begun, Begun::Numbers(_)) {
            say("note: the grid has a 0, so 1 was added to each of its numbers");
        }
        walk.notes.iter().for_each(|note| say(format_args!("note: {note}")));
        Ok((begun, notation, walk.mark))
    }

    pub fn clues(&self) -> Vec<Clue> {
        match self {
            Begun::Nothing => Vec::new(),
            Begun::Walk(squares) => (1..).zip(squares.iter().copied()).collect(),
            Begun::Numbers(clues) => clues.clone(),
        }
    }
}

fn numbers(
    walk: &Walk,
    grid: &Numbering,
    holes: &Holes,
    show: impl Fn(Square) -> String,
) -> Result<Vec<Clue>, String> {
    if let Some(number) = grid.first_repeat() {
        let places = grid.squares_of(number).map(&show).take(2).join(" and ");
        return Err(format!("the number {number} stands on {places}"));
    }
    let area = holes.area_left();
    let clue = |(number, square): Clue| match number + 1 - walk.first {
        _ if holes.contains(square) => {
            Err(format!("the number {number} stands on the hole {}", show(square)))
        }
        place if u64::from(place) > area => {
            Err(format!("the number {number} on {} is too large for {area} squares", show(square)))
        }
        place => Ok((place, square)),
    };
    grid.visits().filter(|&(number, _)| walk.is_move(number)).map(clue).collect()
}

fn moves(
    walk: &Walk,
    fault: Option<Fault>,
    holes: &Holes,
    show: impl Fn(Square) -> String,
) -> Result<Vec<Square>, String> {
    let squares = walk.squares().into_iter().flatten().collect_vec();
    let (number, fault) = match (fault, squares.iter().position(|&square| holes.contains(square))) {
        (Some(Fault::BadStep(number)), _) => (number, "is not a knight's move"),
        (Some(Fault::Revisit(number)), _) => (number, "visits a square again"),
        (_, Some(index)) => (index + 1, "is on a hole"),
        _ => return Ok(squares),
    };
    // The last step may lead back to the start.
    let step = (number.max(2) - 2..number).map(|index| show(squares[index % squares.len()]));
    Err(format!("move {number} ({}) {fault}", step.format(" to ")))
}
