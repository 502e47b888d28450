//! The command line.

mod cases;
mod check;
mod solve;

use clap::{Parser, Subcommand};
use knight_core::process::{self, FAILED};
use knight_core::submission;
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
    /// Print, draw or look into one tour
    Solve(solve::Arguments),
    /// Judge someone's output, accepting any right tour
    Check(check::Arguments),
    /// Print the solution as one Rust file for a judge
    Submission(submission::Arguments),
}

/// Runs the binary.
pub fn main() -> ExitCode {
    // To a judging system, status 2 would blame the contestant.
    let is_check = std::env::args_os().nth(1).is_some_and(|word| word == "check");
    let failure = if is_check { check::CHECKER_FAILED } else { FAILED };
    process::run("tour", failure, |arguments: Arguments, output| match arguments.command {
        None => cases::run(arguments.file.as_deref(), output),
        Some(Command::Solve(arguments)) => solve::run(&arguments, output),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Submission(arguments)) => crate::SUBMISSION.write(arguments, output),
    })
}
