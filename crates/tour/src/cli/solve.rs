//! `tour solve`: one tour or all, or the reason that there is none.

use super::answer::{self, Answer};
use super::setup::{Setup, Wanted};
use super::view::{Found, Parts, View};
use clap::Args;
use knight_cli::error::counted;
use knight_cli::limits::MOST_COVERED;
use knight_cli::output::Output;
use knight_cli::picture::Format;
use knight_cli::process::{ANSWERED, NO, say};
use knight_core::holes::Holes;
use std::io::{self, Write};

const SQUARES: &str = "\
A square is algebraic (a1 is bottom left) or ROW,COL (1,1 is top left).
With no --from, the tour starts at the top left, or as near it as --to allows.
With holes, it starts anywhere. The exit status is 1 if there is no tour.

Examples:
  tour solve 8x8 --from e4 --closed
  tour solve 8x8 --from a1 --to h1
  tour solve 8x8 --avoid d4 --avoid e4
  tour solve 8x8 --finish walk.txt
  tour solve 5x5 --finish puzzle.txt --all";

#[derive(Args)]
#[command(after_help = SQUARES)]
pub struct Arguments {
    #[command(flatten)]
    wanted: Wanted,
    /// Print every tour, with a blank line between them
    #[arg(long, conflicts_with_all = ["nth", "number_of"])]
    all: bool,
    #[command(flatten)]
    parts: Parts,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let setup = arguments.wanted.read(MOST_COVERED, "a tour")?;
    let view = arguments.parts.view(&setup.holes)?;
    if matches!(view, View::Picture(_)) {
        if arguments.all {
            return Err(io::Error::other("--all goes only with the text formats"));
        } else if !setup.is_plain() {
            // A plain board's answer costs nothing, and may be that there is no tour to draw.
            Format::Svg.check(setup.holes.board())?;
        }
    }
    let printed = match arguments.all {
        true => print_all(&setup, &view, output)?,
        false => match answer::one_tour(&setup)? {
            Ok(found) => Ok(view.write(&setup, found, output)?),
            Err(message) => Err(message),
        },
    };
    let marks =
        setup.mark.map(|mark| format!("; each {mark} was read as a free square, and a hole is #"));
    let say_why = |message: String| no_tour(&(message + &marks.unwrap_or_default()), &setup.holes);
    Ok(printed.map_or_else(say_why, |()| ANSWERED))
}

/// Says that there is no tour, and returns the exit status for that.
pub fn no_tour(message: &str, holes: &Holes) -> u8 {
    say(format_args!("{message}{}", holes.remark()));
    NO
}

fn print_all(setup: &Setup, view: &View, output: &mut Output) -> Answer<()> {
    let (mut tours, mut printed) = match answer::all_tours(setup, "--all")? {
        Ok(tours) => (tours, 0),
        Err(message) => return Ok(Err(message)),
    };
    while let Some(tour) = tours.next() {
        let tour = tour.map_err(|_| {
            let printed = counted(printed, "tour");
            io::Error::other(format!("the search gave up at its limit of work, after {printed}"))
        })?;
        // The reader can stop it at any time, so only a long silence needs a limit.
        tours.renew();
        output.write_all(if printed > 0 { b"\n" } else { b"" })?;
        view.write(setup, Found::Listed(tour), output)?;
        output.flush()?;
        printed += 1;
    }
    Ok(if printed > 0 { Ok(()) } else { Err(answer::none_found(setup)) })
}
