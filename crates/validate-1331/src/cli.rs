//! The command line.

use crate::faults::Faults;
use crate::report::Report;
use crate::{judge, layout};
use clap::{Args, Parser, Subcommand};
use knight_core::board::Board;
use knight_core::input::Input;
use knight_core::output::Output;
use knight_core::picture::Format;
use knight_core::process::{self, ANSWERED, FAILED, NO, at};
use knight_core::submission;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

const FORMAT: &str = "\
Input: 36 squares of a 6x6 board, A1 to F6, one a line.
Output: Valid if they form a closed knight's tour, or else Invalid.

Example:
  $ tour solve 6x6 --closed --format moves | validate-1331
  Valid";

const LAYOUTS: &str = "\
The tour is a list of squares (a1 b3 c5 ...) or a grid of move numbers, in any usual layout.
Exit status: 0 valid, 1 invalid, 2 unreadable or ambiguous.

Example: tour solve 5x5 | validate-1331 explain --open";

/// Is it a knight's tour? With no command, the solution of Baekjoon 1331.
#[derive(Default, Parser)]
#[command(version, after_help = FORMAT, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check a tour of any board, and say or draw what is wrong with it
    Explain(Explain),
    /// Print the solution as one Rust file for a judge
    Submission(submission::Arguments),
}

#[derive(Args)]
#[command(after_help = LAYOUTS)]
struct Explain {
    /// The tour [default: standard input]
    file: Option<PathBuf>,
    /// The board [default: the grid's shape or the list's extent]
    #[arg(long, value_name = "ROWSxCOLS")]
    board: Option<String>,
    /// Accept a tour that does not close
    #[arg(long)]
    open: bool,
    /// Words or a picture
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// Runs the binary.
pub fn main() -> ExitCode {
    process::run("validate-1331", FAILED, |arguments: Arguments, output| match arguments.command {
        None => {
            let input = Input::open(arguments.file.as_deref(), "36 squares from A1 to F6")?;
            input.judge(output, judge::solve).map(|()| ANSWERED)
        }
        Some(Command::Explain(arguments)) => explain(&arguments, output),
        Some(Command::Submission(arguments)) => crate::SUBMISSION.write(arguments, output),
    })
}

fn explain(arguments: &Explain, output: &mut Output) -> io::Result<u8> {
    let board = arguments.board.as_deref().map(str::parse::<Board>).transpose();
    let board = board.map_err(|error| at("--board", error))?;
    if let Some(board) = board {
        layout::check_size(board)?;
        arguments.format.check(board)?;
    }
    let input = Input::open(arguments.file.as_deref(), "a list of squares or a numbered grid")?;
    let walk = layout::read(input, board)?;
    let report = Report { walk: &walk, faults: &Faults::of(&walk, arguments.open)? };
    let written = match arguments.format {
        Format::Text => report.write(output),
        Format::Svg => report.draw(output),
    };
    // The verdict stands even if the reader has left after the first line.
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(if report.faults.is_empty() { ANSWERED } else { NO }),
    }
}
