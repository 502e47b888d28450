//! `tour check`: the checker, called as testlib or Kattis would.

use crate::checker::{self, Verdict};
use clap::Args;
use knight_core::input::Input;
use knight_core::process::{path_error, say};
use std::io;
use std::path::{Path, PathBuf};

const ACCEPTED: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const UNREADABLE_OUTPUT: u8 = 2;
pub const CHECKER_FAILED: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_WRONG: u8 = 43;

const USAGE: &str = "\
tour check INPUT OUTPUT [ANSWER]
       tour check --kattis INPUT ANSWER FEEDBACK_DIR < output";

const STATUS: &str = "\
Exit status: 0 right, 1 wrong answer, 2 unreadable output, 3 bad usage, INPUT or ANSWER.
With --kattis: 42 right, 43 wrong, and the message is in FEEDBACK_DIR/judgemessage.txt.";

#[derive(Args)]
#[command(override_usage = USAGE, after_help = STATUS)]
pub struct Arguments {
    /// Follow the Kattis and DOMjudge convention
    #[arg(long)]
    kattis: bool,
    /// The paths shown above. OUTPUT may be - for standard input
    #[arg(value_name = "PATH", trailing_var_arg = true)]
    paths: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> io::Result<u8> {
    match (arguments.kattis, &arguments.paths[..]) {
        (false, [input, output]) => testlib(input, output, None),
        (false, [input, output, answer]) => testlib(input, output, Some(answer)),
        // Kattis may pass flags of its own after these.
        (true, [input, answer, feedback, ..]) => kattis(input, answer, feedback),
        (false, _) => Err(io::Error::other("expected INPUT OUTPUT [ANSWER] (see --help)")),
        (true, _) => Err(io::Error::other("expected INPUT ANSWER FEEDBACK_DIR (see --help)")),
    }
}

fn testlib(input: &Path, output: &Path, answer: Option<&Path>) -> io::Result<u8> {
    let verdict = check(input, output, answer)?;
    say(&verdict);
    Ok(match verdict {
        Verdict::Right { .. } => ACCEPTED,
        Verdict::Wrong(_) => WRONG_ANSWER,
        Verdict::Unreadable(_) => UNREADABLE_OUTPUT,
    })
}

fn kattis(input: &Path, answer: &Path, feedback: &Path) -> io::Result<u8> {
    let verdict = check(input, Path::new("-"), Some(answer))?;
    let file = feedback.join("judgemessage.txt");
    std::fs::write(&file, format!("{verdict}\n")).map_err(|e| path_error("write", &file, &e))?;
    Ok(if matches!(verdict, Verdict::Right { .. }) { KATTIS_ACCEPTED } else { KATTIS_WRONG })
}

fn check(input: &Path, output: &Path, answer: Option<&Path>) -> io::Result<Verdict> {
    let paths = [Some(input), Some(output), answer];
    if paths.iter().flatten().filter(|path| path.as_os_str() == "-").count() > 1 {
        return Err(io::Error::other("only one of the files can be standard input"));
    }
    let input = Input::open(Some(input), "the judge's input")?;
    let answer = answer.map(|path| Input::open(Some(path), "the jury's answer")).transpose()?;
    match Input::open(Some(output), "the output to check") {
        Ok(output) => checker::check(input, output, answer),
        // As in testlib, a missing output is the contestant's fault, once the jury's files pass.
        Err(error) => {
            checker::check(input, io::empty(), answer)?;
            Ok(Verdict::Unreadable(error.to_string()))
        }
    }
}
