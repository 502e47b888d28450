//! `tour solve`: one tour, as a grid, a list, a picture or a single look-up.

use super::wanted::Wanted;
use crate::ends::Ends;
use crate::grid;
use crate::tour::Tour;
use clap::{Args, ValueEnum};
use itertools::Itertools;
use knight_cli::error::at;
use knight_cli::limits::MOST_PRINTED;
use knight_cli::output::{Output, with_progress};
use knight_cli::picture::Picture;
use knight_cli::printer::print_squares;
use knight_cli::process::{ANSWERED, NO, say};
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use knight_core::quoting::quote;
use std::io::{self, Write};
use std::ops::Range;

const SQUARES: &str = "\
A square is algebraic (a1 is bottom left) or ROW,COL (1,1 is top left).
With no --from, the tour starts at the top left, or as near it as --to allows.
The exit status is 1 if there is no tour.

Examples:
  tour solve 8x8 --from e4 --closed
  tour solve 8x8 --from a1 --to h1";

#[derive(Args)]
#[command(after_help = SQUARES)]
pub struct Arguments {
    #[command(flatten)]
    wanted: Wanted,
    /// How to print the tour
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["nth", "number_of"])]
    format: Format,
    /// Print only the K-th square, from 1, as ROW,COL
    #[arg(long, value_name = "K", group = "part")]
    nth: Option<String>,
    /// Print only this square's number
    #[arg(long, value_name = "SQUARE", group = "part")]
    number_of: Option<String>,
    /// Print only these rows of the grid, counted from 1
    #[arg(long, value_name = "FIRST-LAST", group = "part")]
    rows: Option<String>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// Each square's number, row by row
    #[default]
    Grid,
    /// Algebraic squares in order, one a line
    Moves,
    /// ROW,COL in order, one a line
    Coordinates,
    /// A picture
    Svg,
}

/// What was asked for, checked against the board.
enum Request {
    Rows(Range<u32>),
    List(Notation),
    Picture,
    Nth(u64),
    NumberOf(Square),
}

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let (board, mut ends) = arguments.wanted.parse()?;
    if ends.to.is_none() {
        ends.from.get_or_insert(Square::new(0, 0));
    }
    let request = request(arguments, board)?;
    match ends.tour(board) {
        Ok(tour) => {
            let title = format!(
                "A {}",
                subject(board, Ends { from: tour.square(1), ..ends }, Notation::Algebraic)
            );
            write(&tour, request, ends.closed, &title, output).map(|()| ANSWERED)
        }
        Err(obstacle) => {
            let notation = arguments.wanted.notation();
            let advice = advice(board, ends, notation).unwrap_or_default();
            say(format_args!("no {}: {obstacle}{advice}", subject(board, ends, notation)));
            Ok(NO)
        }
    }
}

fn request(arguments: &Arguments, board: Board) -> io::Result<Request> {
    let refuse = |option: &str, text: &str, expected: String| {
        io::Error::other(format!("{option}: found {}, expected {expected}", quote(text)))
    };
    if let Some(text) = &arguments.nth {
        let area = board.area();
        let number = text.parse().ok().filter(|number| (1..=area).contains(number));
        return number
            .map(Request::Nth)
            .ok_or_else(|| refuse("--nth", text, format!("1 to {area}")));
    }
    if let Some(text) = &arguments.number_of {
        let square = Notation::FromOne.parse(board, text).map_err(|e| at("--number-of", e))?;
        return Ok(Request::NumberOf(square));
    }
    match (arguments.format, &arguments.rows) {
        (Format::Grid, None) => Ok(Request::Rows(0..board.rows)),
        (Format::Grid, Some(text)) => parse_rows(text, board).map(Request::Rows).ok_or_else(|| {
            refuse("--rows", text, format!("FIRST-LAST, in order, from 1 to {}", board.rows))
        }),
        (_, Some(_)) => Err(io::Error::other("--rows goes only with --format grid")),
        (Format::Moves, None) => Ok(Request::List(Notation::Algebraic)),
        (Format::Coordinates, None) => Ok(Request::List(Notation::FromOne)),
        (Format::Svg, None) => Ok(Request::Picture),
    }
}

fn parse_rows(text: &str, board: Board) -> Option<Range<u32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let rows = first.parse::<u32>().ok()?.checked_sub(1)?..last.parse().ok()?;
    (!rows.is_empty() && rows.end <= board.rows).then_some(rows)
}

fn write(
    tour: &Tour,
    request: Request,
    closed: bool,
    title: &str,
    output: &mut Output,
) -> io::Result<()> {
    let board = tour.board();
    match request {
        Request::Rows(rows) => {
            let squares = Board { rows: rows.end - rows.start, ..board }.area();
            check_printable(board, squares)?;
            with_progress(output, squares, |output| grid::write(tour, rows, output))
        }
        Request::List(notation) => {
            check_printable(board, board.area())?;
            with_progress(output, board.area(), |output| {
                print_squares(output, board, notation, tour.squares())
            })
        }
        Request::Picture => {
            let mut picture = Picture::new(board, Notation::Algebraic, title)?;
            picture.path(&tour.squares().map(Some).collect::<Vec<_>>(), 1, closed);
            picture.write(output)
        }
        Request::Nth(number) => {
            print_squares(output, board, Notation::FromOne, tour.square(number).into_iter())
        }
        Request::NumberOf(square) => {
            tour.number_of(square).map_or(Ok(()), |number| writeln!(output, "{number}"))
        }
    }
}

/// Refuses to print more `squares` than a disk or a person would want.
pub fn check_printable(board: Board, squares: u64) -> io::Result<()> {
    if squares > MOST_PRINTED {
        return Err(io::Error::other(format!(
            "{squares} squares of the {board} board are too many to print \
             (at most {MOST_PRINTED}); `tour solve` gives parts with --rows, --nth and --number-of"
        )));
    }
    Ok(())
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
