//! `explain`: a file becomes a walk, the walk has faults, and a report tells them.

pub mod faults;
pub mod report;

use clap::Args;
use faults::Faults;
use knight_cli::error::at;
use knight_cli::input::Input;
use knight_cli::output::Output;
use knight_cli::picture::Format;
use knight_cli::process::{self, ANSWERED, NO};
use knight_core::board::Board;
use knight_read::walk;
use report::Report;
use std::io;
use std::path::PathBuf;

const LAYOUTS: &str = "\
The tour is a list of squares (a1 b3 c5), a list of ROW,COL pairs, or a grid of move numbers.
Exit status: 0 valid, 1 invalid, 2 unreadable or ambiguous.

Example: tour solve 5x5 | validate-1331 explain --open";

#[derive(Args)]
#[command(after_help = LAYOUTS)]
pub struct Arguments {
    /// The tour [default: standard input]
    file: Option<PathBuf>,
    /// The board [default: the grid's shape or the list's extent]
    #[arg(long, value_name = "ROWSxCOLS")]
    board: Option<String>,
    /// Accept a tour that does not close
    #[arg(long)]
    open: bool,
    /// Take every unvisited square for a hole. In a grid, # always is one
    #[arg(long)]
    holes: bool,
    /// Words or a picture
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let board = arguments.board.as_deref().map(str::parse::<Board>).transpose();
    let board = board.map_err(|error| at("--board", error))?;
    if let Some(board) = board {
        walk::check_size(board)?;
        arguments.format.check(board)?;
    }
    let input = Input::open(arguments.file.as_deref(), "a list of squares or a numbered grid")?;
    let walk = knight_read::tour::read(input, board, arguments.holes)?;
    let report = Report { walk: &walk, faults: &Faults::of(&walk, arguments.open)? };
    let written = match arguments.format {
        Format::Text => report.write(output),
        Format::Svg => report.draw(output),
    };
    process::verdict(if report.faults.is_empty() { ANSWERED } else { NO }, written)
}
