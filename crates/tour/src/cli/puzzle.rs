//! `tour puzzle`: a few numbers that only one tour has.

use super::answer::covered;
use super::solve::no_tour;
use crate::cover::Conditions;
use crate::given::{Clue, MOST_SQUARES, make_puzzle};
use clap::Args;
use itertools::Itertools;
use knight_cli::limits;
use knight_cli::output::Output;
use knight_cli::picture::{Format, Picture};
use knight_cli::process::ANSWERED;
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use knight_read::avoid::Avoid;
use std::io::{self, Write};

#[derive(Args)]
#[command(after_help = "Example: tour puzzle 6x6 --seed 7 | tour solve 6x6 --finish -")]
pub struct Arguments {
    /// The board, of at most 100 squares
    #[arg(value_name = "ROWSxCOLS")]
    board: String,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Give N numbers, which makes it easier [default: as few as the seed allows]
    #[arg(long, value_name = "N")]
    givens: Option<usize>,
    #[command(flatten)]
    avoid: Avoid,
    /// A grid that `solve --finish` reads, or a picture to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let board: Board = arguments.board.parse()?;
    limits::check_area(board, MOST_SQUARES, "a puzzle")?;
    let avoided = arguments.avoid.read(board, Notation::FromOne, &[])?;
    let (holes, start) = (&avoided.holes, avoided.start()?);
    let conditions = Conditions { holes, begun: start.as_slice(), to: None, closed: false };
    let mut puzzle = match covered(conditions, Notation::Algebraic)? {
        Ok(tour) => make_puzzle(holes, tour, start.is_some(), arguments.seed),
        Err(message) => return Ok(no_tour(&message, holes)),
    };
    if let Some(count) = arguments.givens {
        let (least, most) = (puzzle.clues.len(), holes.area_left() as usize);
        if !(least..=most).contains(&count) {
            return Err(io::Error::other(format!(
                "--givens: found {count}, but this seed needs at least {least} numbers, and the board has room for {most}"
            )));
        }
        puzzle.ease(count);
    }
    let clues = puzzle.clues;
    match arguments.format {
        Format::Text => output.write_all(grid(holes, &clues).as_bytes())?,
        Format::Svg => {
            let title = format!("Join 1 to {} by knight's moves", holes.area_left());
            let mut picture = Picture::new(board, Notation::Algebraic, &title)?;
            picture.blocked(holes.squares());
            picture.clues(&clues);
            picture.write(output)?;
        }
    }
    Ok(ANSWERED)
}

/// The `clues` in columns, with `.` for a free square and `#` for a hole.
fn grid(holes: &Holes, clues: &[Clue]) -> String {
    let (Board { rows, cols }, width) = (holes.board(), holes.area_left().to_string().len());
    let cell = |square: Square| match clues.iter().find(|clue| clue.1 == square) {
        Some((number, _)) => format!("{number:width$}"),
        None => format!("{:>width$}", if holes.contains(square) { "#" } else { "." }),
    };
    (0..rows).map(|row| (0..cols).map(|col| cell(Square::new(row, col))).join(" ") + "\n").collect()
}
