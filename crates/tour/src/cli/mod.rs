//! The command line.

mod answer;
mod begun;
mod cases;
mod check;
mod count;
mod puzzle;
mod setup;
mod solve;
mod view;

use crate::case::Case;
use clap::{Parser, Subcommand, ValueEnum};
use knight_cli::output::Output;
use knight_cli::process::{self, Binary, FAILED};
use knight_cli::submission;
use knight_judge::{generate, grade, stress};
use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

const FORMAT: &str = "\
Input: the number of cases, then `m n s t` for each: a board of m rows and n
columns, and a start on row s, column t, counted from 1 at the top left.
Output: 0 if there is no tour, or else 1 and the numbered board.

Example:
  $ echo 1  3 4 1 1 | tour
  1
  1 4 7 10
  12 9 2 5
  3 6 11 8";

/// A knight's tour of any board from any start. With no command, the judge's solution.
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
    /// Print, draw or look into a tour, or solve a puzzle
    Solve(solve::Arguments),
    /// Count the tours of a board
    Count(count::Arguments),
    /// Make a puzzle: a few numbers that only one tour has
    Puzzle(puzzle::Arguments),
    /// Judge someone's output, accepting any right tour
    Check(check::Arguments),
    /// Judge your own solution, and find a small input that breaks it
    Stress(stress::Arguments),
    /// Judge the solutions of a whole class
    Grade(grade::Arguments),
    /// Print one legal input
    Generate(generate::Arguments),
    /// Print the solution as one Rust file for a judge
    Submission {
        /// How the file finds its tours
        #[arg(long, value_enum, default_value_t)]
        method: Method,
        #[command(flatten)]
        arguments: submission::Arguments,
    },
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Method {
    /// The first tour in clockwise order, as in the sample
    #[default]
    First,
    /// Warnsdorff's rule with backtracking: short and plain, with other tours
    Warnsdorff,
}

impl Method {
    fn submission(self) -> &'static str {
        match self {
            Method::First => include_str!(concat!(env!("OUT_DIR"), "/first.rs")),
            Method::Warnsdorff => include_str!(concat!(env!("OUT_DIR"), "/warnsdorff.rs")),
        }
    }
}

impl Binary for Arguments {
    const NAME: &str = "tour";

    fn run(self, output: &mut Output) -> io::Result<u8> {
        match self.command {
            None => cases::run(self.file.as_deref(), output),
            Some(Command::Solve(arguments)) => solve::run(&arguments, output),
            Some(Command::Count(arguments)) => count::run(&arguments, output),
            Some(Command::Puzzle(arguments)) => puzzle::run(&arguments, output),
            Some(Command::Check(arguments)) => check::run(&arguments),
            Some(Command::Stress(arguments)) => arguments.run::<Case>(output),
            Some(Command::Grade(arguments)) => arguments.run::<Case>(output),
            Some(Command::Generate(arguments)) => arguments.run::<Case>(output),
            Some(Command::Submission { method, arguments }) => {
                arguments.run(method.submission(), output)
            }
        }
    }

    fn failure_status(command: &OsStr) -> u8 {
        // To a judging system, status 2 would blame the contestant.
        if command == "check" { check::Testlib::Fail as u8 } else { FAILED }
    }
}

/// Runs the binary.
pub fn main() -> ExitCode {
    knight_judge::hidden::run().unwrap_or_else(process::run::<Arguments>)
}
