//! The command line.

mod cases;
mod distance;
mod query;
mod terrain;

use crate::case::Case;
use clap::{Parser, Subcommand};
use knight_cli::output::Output;
use knight_cli::process::{self, Binary};
use knight_cli::submission;
use knight_judge::{generate, grade, stress};
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

const FORMAT: &str = "\
Input: the number of cases, then for each the side of a square board, the
knight's square and the target, each as two numbers counted from 0.
Output: the least number of moves, or -1 if there is no way.

Example:
  $ echo 1  8  0 0  7 0 | bfs-7562
  5";

/// A knight's least number of moves. With no command, the solution of Baekjoon 7562.
#[derive(Default, Parser)]
#[command(version, after_help = FORMAT, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
    /// How to find the answers
    #[arg(long, value_enum, default_value_t)]
    method: cases::Method,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the least number of moves between two squares
    Distance(distance::Arguments),
    /// Print or draw a shortest route between two squares
    Route(query::Route),
    /// Print or draw the distance to every square
    Map(query::Map),
    /// Judge your own solution, and find a small input that breaks it
    Stress(stress::Arguments),
    /// Judge the solutions of a whole class
    Grade(grade::Arguments),
    /// Print one legal input
    Generate(generate::Arguments),
    /// Print the solution as one Rust file for a judge
    Submission {
        /// How the file finds the answers
        #[arg(long, value_enum, default_value_t)]
        method: cases::Method,
        #[command(flatten)]
        arguments: submission::Arguments,
    },
}

impl Binary for Arguments {
    const NAME: &str = "bfs-7562";

    fn run(self, output: &mut Output) -> io::Result<u8> {
        match self.command {
            None => cases::run(self.file.as_deref(), self.method, output),
            Some(Command::Distance(arguments)) => distance::run(&arguments, output),
            Some(Command::Route(query)) => query.run(output),
            Some(Command::Map(query)) => query.run(output),
            Some(Command::Stress(arguments)) => arguments.run::<Case>(output),
            Some(Command::Grade(arguments)) => arguments.run::<Case>(output),
            Some(Command::Generate(arguments)) => arguments.run::<Case>(output),
            Some(Command::Submission { method, arguments }) => {
                arguments.run(method.submission(), output)
            }
        }
    }
}

/// Runs the binary.
pub fn main() -> ExitCode {
    knight_judge::hidden::run().unwrap_or_else(process::run::<Arguments>)
}
