//! What to print of a tour: a grid, a list, a picture or a single look-up.

use super::setup::Setup;
use crate::ends::Ends;
use crate::grid_printer;
use crate::tour::Tour;
use clap::{Args, ValueEnum};
use knight_cli::error::at;
use knight_cli::limits::{self, MOST_PRINTED};
use knight_cli::output::{Output, with_progress};
use knight_cli::picture::{self, Motion, Picture};
use knight_cli::printer::{print, print_squares};
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use knight_core::quoting::quote;
use std::io::{self, Write};
use std::ops::Range;

#[derive(Args)]
pub struct Parts {
    /// How to print the tour
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["nth", "number_of"])]
    format: Format,
    #[command(flatten)]
    motion: Motion,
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
    /// Each square's number, row by row, with # for a hole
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
#[derive(Clone)]
pub enum View {
    Rows(Range<u32>),
    List(Notation),
    Picture(Motion),
    Nth(u64),
    NumberOf(Square),
}

pub enum Found {
    Tiled(Tour),
    Listed(Vec<Square>),
}

impl Parts {
    /// The view, for a tour round these `holes`.
    pub fn view(&self, holes: &Holes) -> io::Result<View> {
        let (board, squares) = (holes.board(), holes.area_left());
        self.motion.check(matches!(self.format, Format::Svg))?;
        let refuse = |option: &str, text: &str, expected: String| {
            io::Error::other(format!("{option}: found {}, expected {expected}", quote(text)))
        };
        if let Some(text) = &self.nth {
            let number = text.parse().ok().filter(|number| (1..=squares).contains(number));
            return number
                .map(View::Nth)
                .ok_or_else(|| refuse("--nth", text, format!("1 to {squares}")));
        }
        if let Some(text) = &self.number_of {
            let square = Notation::FromOne.parse(board, text).map_err(|e| at("--number-of", e))?;
            return Ok(View::NumberOf(square));
        }
        match (self.format, &self.rows) {
            (Format::Grid, None) => Ok(View::Rows(0..board.rows)),
            (Format::Grid, Some(text)) => {
                parse_rows(text, board).map(View::Rows).ok_or_else(|| {
                    refuse(
                        "--rows",
                        text,
                        format!("FIRST-LAST, in order, from 1 to {}", board.rows),
                    )
                })
            }
            (_, Some(_)) => Err(io::Error::other("--rows goes only with --format grid")),
            (Format::Moves, None) => Ok(View::List(Notation::Algebraic)),
            (Format::Coordinates, None) => Ok(View::List(Notation::FromOne)),
            (Format::Svg, None) => Ok(View::Picture(self.motion)),
        }
    }
}

fn parse_rows(text: &str, board: Board) -> Option<Range<u32>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let rows = first.parse::<u32>().ok()?.checked_sub(1)?..last.parse().ok()?;
    (!rows.is_empty() && rows.end <= board.rows).then_some(rows)
}

impl View {
    /// Prints this view of the tour that was `found`.
    pub fn write(&self, setup: &Setup, found: Found, output: &mut Output) -> io::Result<()> {
        let board = setup.holes.board();
        match (self.clone(), found) {
            (View::Rows(rows), Found::Tiled(tour)) => {
                let squares = Board { rows: rows.end - rows.start, ..board }.area();
                check_printable(board, squares)?;
                with_progress(output, squares, |output| grid_printer::write(&tour, rows, output))
            }
            (View::Rows(rows), Found::Listed(path)) => write_rows(board, &path, rows, output),
            (View::List(notation), Found::Tiled(tour)) => {
                check_printable(board, board.area())?;
                with_progress(output, board.area(), |output| {
                    print_squares(output, board, notation, tour.squares())
                })
            }
            (View::List(notation), Found::Listed(path)) => {
                print_squares(output, board, notation, path.into_iter())
            }
            (View::Picture(motion), found) => {
                picture::Format::Svg.check(board)?;
                let path: Vec<_> = match found {
                    Found::Tiled(tour) => tour.squares().map(Some).collect(),
                    Found::Listed(path) => path.into_iter().map(Some).collect(),
                };
                let subject =
                    Ends { from: path[0], ..setup.ends }.subject(board, Notation::Algebraic);
                let mut picture =
                    Picture::new(board, Notation::Algebraic, &format!("A {subject}"))?;
                picture.blocked(setup.holes.squares());
                picture.given(&setup.begun.clues()).motion(motion).path(
                    &path,
                    1,
                    setup.ends.closed,
                );
                picture.write(output)
            }
            (View::Nth(number), found) => {
                let square = match found {
                    Found::Tiled(tour) => tour.square(number),
                    Found::Listed(path) => Some(path[number as usize - 1]),
                };
                print_squares(output, board, Notation::FromOne, square.into_iter())
            }
            (View::NumberOf(square), found) => {
                let number = match found {
                    Found::Tiled(tour) => tour.number_of(square),
                    Found::Listed(path) => {
                        (1..).zip(path).find(|&(_, at)| at == square).map(|(n, _)| n)
                    }
                };
                writeln!(
                    output,
                    "{}",
                    number.ok_or(io::Error::other("--number-of: that square is a hole"))?
                )
            }
        }
    }
}

fn write_rows(
    board: Board,
    path: &[Square],
    rows: Range<u32>,
    output: &mut Output,
) -> io::Result<()> {
    let mut numbers = limits::filled(0, board.area() as usize)?;
    (1..).zip(path).for_each(|(number, &square)| numbers[board.index(square)] = number);
    print(output, |printer| {
        for row in numbers.chunks(board.cols as usize).skip(rows.start as usize).take(rows.len()) {
            for &number in row {
                printer.number_or(Some(number).filter(|&number| number > 0), "#", b' ')?;
            }
            printer.end_line();
        }
        Ok(())
    })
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
