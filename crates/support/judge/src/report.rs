//! A verdict, told so that the program's owner can find the bug.

use crate::cause::plain_cause;
use crate::hunt::Findings;
use crate::platform::Usage;
use crate::problem::Problem;
use crate::program::{CompileError, Program};
use crate::run::{Ending, MB};
use crate::verdict::{Failure, Verdict};
use itertools::Itertools;
use knight_cli::error::counted;
use knight_core::board::Board;
use knight_core::quoting::shorten;
use std::time::Duration;

const MOST_OUTPUT_LINES: usize = 30;
const MOST_ERROR_LINES: usize = 10;
const LONGEST_LINE: usize = 160;

const UNTIDY: &str = "the output has blank lines, or spaces at the start of a line. \
Baekjoon may refuse these as a Presentation Error";
const DISTURBED: &str = "one run failed while others ran beside it, and then all passed alone. \
Either the runs share a file, or the program gives different answers to one input";
const UNSTEADY: &str = "The program gives different answers to one input: another run passed. \
Look for a variable with no first value, an index out of range, or random numbers.";

pub const PASSED: &str = "Passed";

#[derive(Default)]
pub struct Report {
    /// The words that begin the text.
    pub verdict: &'static str,
    pub text: String,
    pub usage: Option<Usage>,
    pub right_up_to: Option<Board>,
    pub failing_input: Option<String>,
}

impl Report {
    pub fn of_compile_error(CompileError(messages): &CompileError) -> Report {
        let verdict = "Compile error";
        let text = format!("{verdict}\n\n{}", beginning(messages.trim_start().as_bytes()));
        Report { verdict, text, ..Report::default() }
    }

    pub fn of<P: Problem>(findings: &Findings<P>, program: &Program) -> Report {
        let failure = findings.failure.as_ref();
        Report {
            verdict: failure.map_or(PASSED, |failure| failure.verdict.name()),
            text: match failure {
                Some(failure) => failed(failure, findings, program),
                None => passed(findings, program.limit),
            },
            usage: Some(findings.usage),
            right_up_to: findings.right_up_to,
            failing_input: failure.map(|failure| P::write(&failure.cases)),
        }
    }
}

fn passed<P>(findings: &Findings<P>, limit: Usage) -> String {
    let (cases, Usage { time, memory }) = (counted(findings.right, "case"), findings.usage);
    let (seconds, megabytes) = (limit.time.as_secs_f64(), limit.memory / MB);
    let memory = match memory {
        0 => "not measured on this system".to_string(),
        bytes => format!("{} MB", in_megabytes(bytes)),
    };
    let notes = [(findings.is_untidy, UNTIDY), (findings.was_disturbed, DISTURBED)];
    let notes =
        notes.iter().filter(|(is_due, _)| *is_due).map(|(_, note)| format!("Note: {note}\n"));
    format!(
        "{PASSED} {cases}\nTime: {} s (limit {seconds} s)\nMemory: {memory} (limit {megabytes} MB)\n{}",
        in_seconds(time),
        notes.format("")
    )
}

fn failed<P: Problem>(failure: &Failure<P>, findings: &Findings<P>, program: &Program) -> String {
    let Failure { cases, run, verdict } = failure;
    let why = plain_cause(failure, &program.files)
        .unwrap_or_else(|| why(failure, findings.right, program.limit));
    let hint = match verdict {
        _ if failure.is_borderline() => "This is close to the limit, so another run may pass.",
        _ if findings.is_unsteady => UNSTEADY,
        _ if cases.len() == 1 => "",
        Verdict::TooSlow => {
            "No case alone is clearly too slow. Their times add up, or something is kept from one to the next."
        }
        _ => "Each case passes alone. Look for something that is kept from one case to the next.",
    };
    let mut text = format!(
        "{}\n\nInput:\n{}\nExpected output:\n{}\nActual output:\n{}\nWhy: {why}\n{hint}",
        verdict.name(),
        P::write(cases),
        beginning(&P::expected(cases)),
        beginning(&run.output),
    );
    text += if hint.is_empty() { "" } else { "\n" };
    if !run.errors.is_empty() {
        let errors = String::from_utf8_lossy(&run.errors);
        text += "\nThe end of standard error:\n";
        text.extend(errors.lines().tail(MOST_ERROR_LINES).map(safe_line));
    }
    text
}

fn why<P>(Failure { run, verdict, .. }: &Failure<P>, right: u64, limit: Usage) -> String {
    let (seconds, megabytes) = (limit.time.as_secs_f64(), limit.memory / MB);
    let used = match (verdict, &run.ending) {
        (Verdict::WrongAnswer(why), _) => return why.clone(),
        (Verdict::RuntimeError(how), _) => return format!("the program ended with {how}"),
        (Verdict::TooSlow, Ending::Stalled(clock)) => {
            format!(
                "was still waiting or sleeping after {} s (limit {seconds} s)",
                in_seconds(*clock)
            )
        }
        (Verdict::TooSlow, _) => {
            let verb = if run.usage.time > 2 * limit.time { "was stopped at" } else { "took" };
            format!("{verb} {} s (limit {seconds} s)", in_seconds(run.usage.time))
        }
        (Verdict::TooMuchMemory, Ending::OutOfMemory) => {
            format!("reached {} MB (limit {megabytes} MB)", in_megabytes(run.usage.memory))
        }
        (Verdict::TooMuchMemory, _) => "asked for more memory than it could get".to_string(),
    };
    format!("the program {used} on this input, after {}", counted(right, "right answer"))
}

pub fn in_seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

pub fn in_megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(MB)
}

fn beginning(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let mut lines = text.lines();
    let first: String = lines.by_ref().take(MOST_OUTPUT_LINES).map(safe_line).collect();
    if first.is_empty() {
        "(nothing)\n".to_string()
    } else {
        first + lines.next().map_or("", |_| "...\n")
    }
}

fn safe_line(line: &str) -> String {
    shorten(&visible(&shorten(line, LONGEST_LINE)), LONGEST_LINE) + "\n"
}

/// `text` with no character that is invisible or can control a terminal.
pub fn visible(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' | '\t' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}
