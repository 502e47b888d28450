//! `tour check`: the checker, called as testlib or Kattis would.

use crate::checker::{self, Ruling};
use clap::Args;
use knight_cli::input::Input;
use knight_cli::process::say;
use knight_cli::save::save;
use std::io;
use std::path::{Path, PathBuf};

const USAGE: &str = "\
tour check [--testset X] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       tour check --kattis INPUT ANSWER FEEDBACK_DIR < output";

const STATUS: &str = "\
Exit status: 0 right, 1 wrong answer, 2 unreadable output, 3 bad usage, INPUT or ANSWER.
The message is also written to REPORT. With -appes it is testlib's XML.
With --kattis: 42 right, 43 wrong, and the message is in FEEDBACK_DIR/judgemessage.txt.
A failure of the checker itself is in FEEDBACK_DIR/judgeerror.txt.";

const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_WRONG: u8 = 43;

#[derive(Args)]
#[command(override_usage = USAGE, after_help = STATUS)]
pub struct Arguments {
    /// Follow the Kattis and DOMjudge convention
    #[arg(long)]
    kattis: bool,
    /// Ignored: every test set is checked in the same way
    #[arg(long, value_name = "X")]
    testset: Option<String>,
    /// Ignored, like --testset
    #[arg(long, value_name = "G")]
    group: Option<String>,
    /// The paths shown above. OUTPUT may be - for standard input
    #[arg(value_name = "PATH", trailing_var_arg = true)]
    paths: Vec<PathBuf>,
}

/// testlib's outcomes, with their exit statuses.
#[derive(Clone, Copy, PartialEq)]
pub enum Testlib {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    Fail = 3,
}

pub fn run(arguments: &Arguments) -> io::Result<u8> {
    let is_option = |path: &PathBuf| path.to_string_lossy().starts_with("--");
    let is_appes = |path: &Path| path.as_os_str().eq_ignore_ascii_case("-appes");
    let expected = |paths: &str| Err(io::Error::other(format!("expected {paths} (see --help)")));
    match (arguments.kattis, &without_test_names(&arguments.paths)[..]) {
        // Kattis may pass flags of its own after these.
        (true, [input, answer, feedback, ..]) => kattis(input, answer, feedback),
        (true, _) => expected("INPUT ANSWER FEEDBACK_DIR"),
        (_, paths) if paths.iter().any(is_option) => expected("--testset X or --group G"),
        (_, [input, output]) => testlib(input, output, None, |_, _| Ok(())),
        (_, [input, output, answer]) => testlib(input, output, Some(answer), |_, _| Ok(())),
        (_, [input, output, answer, report]) if !is_appes(report) => {
            testlib(input, output, Some(answer), |_, message| save(report, message))
        }
        (_, [input, output, answer, report, flag]) if is_appes(flag) => {
            let write = |outcome: Testlib, message: &str| save(report, &xml(outcome, message));
            testlib(input, output, Some(answer), write)
        }
        _ => expected("INPUT OUTPUT [ANSWER [REPORT [-appes]]]"),
    }
}

/// testlib takes `--testset` and `--group` anywhere, but clap leaves all after the first path.
fn without_test_names(mut words: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    while let [first, rest @ ..] = words {
        let text = first.to_string_lossy();
        words = match (text.split('=').next(), rest) {
            (Some("--testset" | "--group"), _) if text.contains('=') => rest,
            (Some("--testset" | "--group"), [_, rest @ ..]) => rest,
            _ => {
                paths.push(first.clone());
                rest
            }
        };
    }
    paths
}

fn testlib(
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
    report: impl Fn(Testlib, &str) -> io::Result<()>,
) -> io::Result<u8> {
    let (outcome, message) =
        check(input, output, answer).unwrap_or_else(|error| (Testlib::Fail, error.to_string()));
    report(outcome, &message)?;
    say(message);
    Ok(outcome as u8)
}

fn kattis(input: &Path, answer: &Path, feedback: &Path) -> io::Result<u8> {
    let (outcome, message) = check(input, Path::new("-"), Some(answer)).inspect_err(|error| {
        // The error goes to standard error too, so it is not lost if this fails.
        let _ = save(&feedback.join("judgeerror.txt"), &format!("{error}\n"));
    })?;
    save(&feedback.join("judgemessage.txt"), &format!("{message}\n"))?;
    Ok(if outcome == Testlib::Accepted { KATTIS_ACCEPTED } else { KATTIS_WRONG })
}

fn check(input: &Path, output: &Path, answer: Option<&Path>) -> io::Result<(Testlib, String)> {
    let paths = [Some(input), Some(output), answer];
    if paths.iter().flatten().filter(|path| path.as_os_str() == "-").count() > 1 {
        return Err(io::Error::other("only one of the files can be standard input"));
    }
    let input = Input::open(Some(input), "the judge's input")?;
    let answer = answer.map(|path| Input::open(Some(path), "the jury's answer")).transpose()?;
    let verdict = match Input::open(Some(output), "the output to check") {
        Ok(output) => checker::check(input, output, answer)?,
        // As in testlib, a missing output is the contestant's fault, once the jury's files pass.
        Err(error) => {
            checker::check(input, io::empty(), answer)?;
            return Ok((Testlib::PresentationError, error.to_string()));
        }
    };
    let outcome = match &verdict {
        Ruling::Right { .. } => Testlib::Accepted,
        Ruling::Rejected(_, fault) if fault.is_unreadable() => Testlib::PresentationError,
        Ruling::Rejected(..) => Testlib::WrongAnswer,
    };
    Ok((outcome, verdict.to_string()))
}

/// The report that `testlib.h` writes for `-appes`. It is all ASCII, so its encoding is true.
fn xml(outcome: Testlib, message: &str) -> String {
    let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][outcome as usize];
    let escape = |c: char| match c {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        ' '..='~' => c.to_string(),
        _ => format!("&#{};", u32::from(c)),
    };
    let text: String = message.chars().map(escape).collect();
    let declaration = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
    format!("{declaration}<result outcome = \"{outcome}\">{text}</result>\n")
}
