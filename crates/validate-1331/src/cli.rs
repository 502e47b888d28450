//! The command line.

use crate::problem::Case;
use crate::{explain, solution};
use clap::{Parser, Subcommand};
use knight_cli::input::Input;
use knight_cli::output::Output;
use knight_cli::process::{self, Binary};
use knight_cli::submission;
use knight_core::tokens::Tokens;
use knight_judge::{generate, grade, stress};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const FORMAT: &str = "\
Input: 36 squares of a 6x6 board, A1 to F6, one a line.
Output: Valid if they form a closed knight's tour, or else Invalid.

Example:
  $ tour solve 6x6 --closed --format moves | validate-1331
  Valid";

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
    Explain(explain::Arguments),
    /// Judge your own solution, and find a small input that breaks it
    Stress(stress::Arguments),
    /// Judge the solutions of a whole class
    Grade(grade::Arguments),
    /// Print one legal input
    Generate(generate::Arguments),
    /// Print the solution as one Rust file for a judge
    Submission(submission::Arguments),
}

const SUBMISSION: &str = include_str!(concat!(env!("OUT_DIR"), "/submission.rs"));

impl Binary for Arguments {
    const NAME: &str = "validate-1331";

    fn run(self, output: &mut Output) -> io::Result<u8> {
        match self.command {
            None => {
                Input::open(self.file.as_deref(), "36 squares from A1 to F6")?.judge(output, answer)
            }
            Some(Command::Explain(arguments)) => explain::run(&arguments, output),
            Some(Command::Stress(arguments)) => arguments.run::<Case>(output),
            Some(Command::Grade(arguments)) => arguments.run::<Case>(output),
            Some(Command::Generate(arguments)) => arguments.run::<Case>(output),
            Some(Command::Submission(arguments)) => arguments.run(SUBMISSION, output),
        }
    }
}

/// Runs the binary.
pub fn main() -> ExitCode {
    knight_judge::hidden::run().unwrap_or_else(process::run::<Arguments>)
}

/// Judge mode: the solution's answer, with errors that name their line and their square.
fn answer(tokens: &mut Tokens<Input>, output: &mut Output) -> io::Result<()> {
    let square = |number: u64| {
        tokens.enter("square", number);
        let square = solution::parse_square(tokens.word()?);
        square.ok_or_else(|| tokens.unexpected("a square from A1 to F6 (36 in all)"))
    };
    let path = (1..=solution::BOARD.area()).map(square).collect::<io::Result<Vec<_>>>()?;
    writeln!(output, "{}", solution::solve(&path))
}
