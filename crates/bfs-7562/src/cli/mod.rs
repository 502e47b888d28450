//! The command line.

mod cases;
mod query;
mod terrain;

use clap::{Parser, Subcommand};
use knight_core::output::Output;
use knight_core::process::{self, FAILED};
use knight_core::submission;
use std::io::{self, Write};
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
    Distance(query::Distance),
    /// Print or draw a shortest route between two squares
    Route(query::Route),
    /// Print or draw the distance to every square
    Map(query::Map),
    /// Print the solution as one Rust file for a judge
    Submission(submission::Arguments),
}

/// Runs the binary.
pub fn main() -> ExitCode {
    process::run("bfs-7562", FAILED, |arguments: Arguments, output| match arguments.command {
        None => cases::run(arguments.file.as_deref(), arguments.method, output),
        Some(Command::Distance(query)) => query.run(output),
        Some(Command::Route(query)) => query.run(output),
        Some(Command::Map(query)) => query.run(output),
        Some(Command::Submission(arguments)) => crate::SUBMISSION.write(arguments, output),
    })
}

/// Writes a distance, or `-1` for none, and then `separator`.
#[inline]
fn write_distance(distance: Option<u32>, separator: u8, output: &mut Output) -> io::Result<()> {
    let mut buffer = itoa::Buffer::new();
    output.write_all(distance.map_or("-1", |moves| buffer.format(moves)).as_bytes())?;
    output.write_all(&[separator])
}
