//! `tour solve`: one tour, or the reason that there is none.

use super::begun::Begun;
use super::request::{Found, Parts, Request};
use super::wanted::Wanted;
use crate::cover::{self, MOST_WORK, Outcome, Puzzle};
use crate::ends::Ends;
use crate::obstacle::Obstacle;
use clap::Args;
use itertools::Itertools;
use knight_cli::limits::{self, MOST_COVERED};
use knight_cli::output::Output;
use knight_cli::picture::Format;
use knight_cli::process::{ANSWERED, NO, say};
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use knight_read::avoid::{Avoid, Avoided};
use knight_read::holes::Holes;
use std::io;
use std::path::PathBuf;

const SQUARES: &str = "\
A square is algebraic (a1 is bottom left) or ROW,COL (1,1 is top left).
With no --from, the tour starts at the top left, or as near it as --to allows.
With holes, it starts anywhere. The exit status is 1 if there is no tour.

Examples:
  tour solve 8x8 --from e4 --closed
  tour solve 8x8 --from a1 --to h1
  tour solve 8x8 --avoid d4 --avoid e4
  tour solve 8x8 --finish walk.txt";

#[derive(Args)]
#[command(after_help = SQUARES)]
pub struct Arguments {
    #[command(flatten)]
    wanted: Wanted,
    #[command(flatten)]
    avoid: Avoid,
    /// Begin with the walk in FILE, or name the move in it that lost the tour
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    finish: Option<PathBuf>,
    #[command(flatten)]
    parts: Parts,
}

/// A tour, or the message that there is none.
type Answer = Result<Found, String>;

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let (board, ends) = arguments.wanted.parse()?;
    let notation = arguments.wanted.notation(arguments.avoid.typed());
    let (holes, begun) = read_files(arguments, board, ends)?;
    let request = arguments.parts.request(board, holes.area_left())?;
    let answer = if holes.count() == 0 && begun.is_none() {
        tiled(board, ends, notation)
    } else {
        if matches!(request, Request::Picture) {
            Format::Svg.check(board)?;
        }
        let Ends { from, to, closed } = ends;
        let puzzle = Puzzle { holes: &holes, begun: from.as_slice(), to, closed };
        match begun {
            None => covered(puzzle, notation)?.map(|tour| Found::Listed(tour, 0)),
            Some(begun) => finished(Puzzle { begun: &begun.squares, ..puzzle }, begun.notation)?,
        }
    };
    let title = |from: Square| {
        format!("A {}", subject(board, Ends { from: Some(from), ..ends }, Notation::Algebraic))
    };
    match answer {
        Ok(found) => request.write(&holes, found, ends.closed, title, output).map(|()| ANSWERED),
        Err(message) => {
            say(message + &holes.remark());
            Ok(NO)
        }
    }
}

/// The holes, and the walk to finish.
fn read_files(
    arguments: &Arguments,
    board: Board,
    ends: Ends,
) -> io::Result<(Holes, Option<Begun>)> {
    let Arguments { wanted, avoid, finish, .. } = arguments;
    if avoid.is_empty() && finish.is_none() {
        return Ok((Holes::none(board), None));
    }
    limits::check_area(board, MOST_COVERED, "a tour with --avoid or --finish")?;
    finish.iter().try_for_each(|path| avoid.check_beside(path))?;
    let named = |(option, end): (&str, Option<Square>)| {
        Some((format!("{option} ({})", wanted.notation(None).show(board, end?)), end?))
    };
    let named =
        [("--from", ends.from), ("--to", ends.to)].into_iter().filter_map(named).collect_vec();
    let Avoided { mut holes, knight } = avoid.read(board, Notation::FromOne, &named)?;
    if let Some((symbol, square)) = knight.filter(|_| ends.from.is_none() && finish.is_none()) {
        let square = Notation::Algebraic.show(board, square);
        say(format_args!(
            "note: the {symbol} in the drawing is not taken for the start; for that, add --from {square}"
        ));
    }
    let begun = finish.as_ref().map(|path| Begun::read(path, &mut holes)).transpose()?;
    if let Some((name, _)) = named.iter().find(|&&(_, end)| holes.contains(end)) {
        return Err(io::Error::other(format!("{name} is a hole in the walk's grid")));
    }
    begun.iter().flat_map(|begun| &begun.notes).for_each(|note| say(format_args!("note: {note}")));
    Ok((holes, begun))
}

fn tiled(board: Board, mut ends: Ends, notation: Notation) -> Answer {
    if ends.to.is_none() {
        ends.from.get_or_insert(Square::new(0, 0));
    }
    ends.tour(board).map(Found::Tiled).map_err(|obstacle| {
        let advice = advice(board, ends, notation).unwrap_or_default();
        format!("no {}: {obstacle}{advice}", subject(board, ends, notation))
    })
}

fn ends_of(Puzzle { begun, to, closed, .. }: Puzzle) -> Ends {
    Ends { from: begun.first().copied(), to, closed }
}

/// A full board has rules for its ends, which are quicker than a search and say more.
fn ruled_out(puzzle: Puzzle) -> Option<Obstacle> {
    (puzzle.holes.count() == 0).then(|| ends_of(puzzle).tour(puzzle.holes.board()).err())?
}

fn covered(puzzle: Puzzle, notation: Notation) -> io::Result<Result<Vec<Square>, String>> {
    let (board, ends) = (puzzle.holes.board(), ends_of(puzzle));
    let reason = match ruled_out(puzzle) {
        Some(obstacle) => obstacle.to_string(),
        None => match cover::solve(puzzle, MOST_WORK) {
            Outcome::Tour(tour) => return Ok(Ok(tour)),
            Outcome::NoTour(reason) => reason.explain(|square| notation.show(board, square)),
            Outcome::GaveUp => return Err(gave_up()),
        },
    };
    Ok(Err(format!("no {}: {reason}", subject(board, ends, notation))))
}

fn finished(puzzle: Puzzle, notation: Notation) -> io::Result<Answer> {
    match ruled_out(puzzle).is_none().then(|| cover::solve(puzzle, MOST_WORK)) {
        Some(Outcome::Tour(tour)) => return Ok(Ok(Found::Listed(tour, puzzle.begun.len()))),
        Some(Outcome::GaveUp) => return Err(gave_up()),
        Some(Outcome::NoTour(_)) | None => {}
    }
    let tour = match covered(Puzzle { begun: &puzzle.begun[..1], ..puzzle }, notation)? {
        Ok(tour) => tour,
        Err(message) => return Ok(Err(format!("the start itself has {message}"))),
    };
    let (kept, better) = cover::last_chance(puzzle, tour, MOST_WORK).ok_or_else(gave_up)?;
    let [from, to, better] = [puzzle.begun[kept - 1], puzzle.begun[kept], better]
        .map(|square| notation.show(puzzle.holes.board(), square));
    Ok(Err(format!(
        "move {} ({from} to {to}) lost the tour; {from} to {better} keeps it",
        kept + 1
    )))
}

fn gave_up() -> io::Error {
    io::Error::other("the search gave up at its limit of work; there may be a tour or none")
}

/// The tour that is asked for, in words.
fn subject(board: Board, Ends { from, to, closed }: Ends, notation: Notation) -> String {
    let named = [("from", from), ("to", to)]
        .map(|(word, end)| Some(format!(" {word} {}", notation.show(board, end?))));
    format!(
        "{}tour of {board}{}",
        if closed { "closed " } else { "" },
        named.iter().flatten().join("")
    )
}

/// A change to the request that gives a tour, if there is one.
fn advice(board: Board, ends: Ends, notation: Notation) -> Option<String> {
    let better = ends.advice(board)?;
    let from = better.from.filter(|_| ends.to.is_none() || better.from != ends.from);
    let to = better.to.filter(|_| better.to != ends.to);
    let options = [("--from", from), ("--to", to)]
        .map(|(name, end)| Some(format!(" {name} {}", notation.show(board, end?))));
    let without = if better.closed == ends.closed { "" } else { " without --closed" };
    Some(format!("; try{}{without}", options.iter().flatten().join("")))
}
