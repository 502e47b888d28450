//! A verdict, told so that the program's owner can find the bug.

use crate::build::complaint::Complaint;
use crate::clues::{crash_message, missing};
use crate::hunt::cause::{Alone, Diagnosis};
use crate::hunt::score::{MOST_IF_LABELLED, Score, Share};
use crate::hunt::search::Findings;
use crate::hunt::verdict::{Failure, Verdict};
use crate::problem::{Problem, words};
use crate::run::once::Ending;
use crate::stop::Stop;
use crate::text::{beginning, in_megabytes, in_seconds, printable, short_line, visible};
use crate::usage::{MB, Usage};
use itertools::Itertools;
use knight_cli::error::counted;
use knight_core::board::Board;
use knight_core::quoting::quote;
use std::fmt::Display;

const MOST_ERROR_LINES: usize = 10;

const ASK_TEACHER: &str = "Ask your teacher whether to send it again. If so, send just one program, \
as source files or as one zip.";
const NOT_YOURS: &str = "The grading machine could not judge it. That is not your fault.";
const UNTIDY: &str = "the output has blank lines, or spaces at the start of a line. \
Baekjoon may refuse these as a Presentation Error";
const DISTURBED: &str = "one run failed while others ran beside it, and then all passed alone. \
Perhaps the runs share a file, or the program does not always give the same answer";
const UNSTEADY: &str = "The program gives different answers to one input: another run passed. \
Look for a variable with no first value, an index out of range, or random numbers.";

#[derive(Clone, Default, PartialEq)]
pub enum Outcome {
    Passed,
    Failed(Verdict),
    CompileError,
    #[default]
    NotGraded,
}

impl Outcome {
    /// The words that begin a report.
    pub fn name(&self) -> &'static str {
        match self {
            Outcome::Passed => "Passed",
            Outcome::Failed(Verdict::WrongAnswer(_)) => "Wrong answer",
            Outcome::Failed(Verdict::RuntimeError(_)) => "Runtime error",
            Outcome::Failed(Verdict::TooSlow) => "Too slow",
            Outcome::Failed(Verdict::TooMuchMemory) => "Too much memory",
            Outcome::CompileError => "Compile error",
            Outcome::NotGraded => "Not graded",
        }
    }

    /// Whether a file with this first `line` is a report.
    pub fn begins(line: &str) -> bool {
        let failures = [
            Verdict::WrongAnswer(String::new()),
            Verdict::RuntimeError(String::new()),
            Verdict::TooSlow,
            Verdict::TooMuchMemory,
        ];
        let mut all = failures
            .map(Outcome::Failed)
            .into_iter()
            .chain([Outcome::CompileError, Outcome::NotGraded]);
        all.any(|it| it.name() == line) || line.starts_with("Passed ") && line.contains(" case")
    }
}

#[derive(Default)]
pub struct Report {
    pub outcome: Outcome,
    text: String,
    /// Lines of the form `Name: value`, about how it was judged.
    facts: String,
    /// The cause of a failure, in one line that can be read without the text.
    pub why: String,
    pub usage: Option<Usage>,
    pub right_up_to: Option<Board>,
    pub failing_input: Option<String>,
    pub points: Option<u32>,
    /// The headers, modules and functions that the program was seen to lack.
    pub missing: Vec<String>,
    /// Whether a source file was no part of the program.
    pub has_left_out: bool,
}

impl Report {
    pub fn add(&mut self, name: &str, value: impl Display) {
        self.facts += &format!("{name}: {value}\n");
    }

    pub fn add_points(&mut self, points: u32) {
        self.points = Some(points);
        self.add("Score", points);
    }

    pub fn add_score(&mut self, score: &Score) {
        self.add_points(score.total);
        for Share { name, points, right, tried, failing_input, has_timed_out } in &score.groups {
            let input = failing_input.as_ref().map(|it| it.split_whitespace().join(" "));
            let verb =
                if *has_timed_out { "The group ended at a time-out on" } else { "It failed on" };
            let failure = input.map(|input| format!(". {verb}: {input}")).unwrap_or_default();
            self.add(
                &format!("  {name} ({points} points)"),
                format!("{right} of {tried} right{failure}"),
            );
        }
        let [won, free, all] = score.points;
        self.add("Points", format!("{won:.1} of {all}. The first {free:.1} do not count, since a fixed output wins so many"));
        if score.is_cleaned {
            self.add("Note", format!("the answers were counted without the text round them, so the score is at most {MOST_IF_LABELLED}"));
        }
    }

    /// Out of 100. Without partial marks, a failure is 0.
    pub fn mark(&self) -> Option<u32> {
        let whole = if self.outcome == Outcome::Passed { 100 } else { 0 };
        (self.outcome != Outcome::NotGraded).then_some(self.points.unwrap_or(whole))
    }

    pub fn text(&self) -> String {
        let is_apart = self.outcome != Outcome::Passed && !self.facts.is_empty();
        [self.text.as_str(), if is_apart { "\n" } else { "" }, &self.facts].concat()
    }

    /// The `why` is for the teacher, and the text for the student.
    pub fn not_graded(stop: &Stop) -> Report {
        let (outcome, why) = (Outcome::NotGraded, printable(&stop.to_string()));
        let message = match stop {
            Stop::Unclear { cause, .. } => format!("Why: {}\n{ASK_TEACHER}", printable(cause)),
            _ => NOT_YOURS.to_string(),
        };
        let text = format!("{}\n\nYour work has no mark yet.\n{message}\n", outcome.name());
        Report { outcome, text, why, ..Report::default() }
    }

    pub fn of_compile_error(complaint: &Complaint) -> Report {
        let (outcome, hint) = (Outcome::CompileError, complaint.hint.clone());
        let messages = complaint.messages.trim_start().replace('\t', "    ");
        let mut text =
            format!("{}\n\n{}", outcome.name(), beginning(messages.as_bytes(), printable));
        text.extend(hint.iter().map(|hint| format!("\nHint: {hint}\n")));
        let why = hint.unwrap_or_else(|| short_line(complaint.first_error(), printable));
        Report { outcome, text, why, missing: missing(&messages), ..Report::default() }
    }

    pub fn of<P: Problem>(findings: &Findings<P>, diagnosis: Diagnosis, limit: Usage) -> Report {
        let (usage, right_up_to) = (Some(findings.usage), findings.right_up_to);
        let report = Report { usage, right_up_to, ..Report::default() };
        let Some(failure) = &findings.failure else {
            return Report { outcome: Outcome::Passed, text: passed(findings, limit), ..report };
        };
        let cause = diagnosis.cause.clone().unwrap_or_else(|| why(failure, findings.right, limit));
        let outcome = Outcome::Failed(failure.verdict.clone());
        let details = failed(failure, &cause, &diagnosis, findings.is_unsteady);
        Report {
            text: format!("{}\n\n{details}", outcome.name()),
            outcome,
            why: cause + &evidence(failure, &diagnosis, findings.right).unwrap_or_default(),
            missing: missing(&String::from_utf8_lossy(&failure.run.errors)),
            failing_input: Some(P::write(&failure.cases)),
            ..report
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
        "Passed {cases}\nTime: {} s (limit {seconds} s)\nMemory: {memory} (limit {megabytes} MB)\n{}",
        in_seconds(time),
        notes.format("")
    )
}

fn failed<P: Problem>(
    failure: &Failure<P>,
    why: &str,
    diagnosis: &Diagnosis,
    is_unsteady: bool,
) -> String {
    let Failure { cases, run, verdict } = failure;
    let outputs = match failure.is_output_right() {
        true => "The output was right.\n".to_string(),
        false => format!(
            "Expected output:\n{}\nActual output:\n{}",
            beginning(&P::expected(cases), visible),
            beginning(&run.output, visible)
        ),
    };
    let hint = match diagnosis.alone {
        Some(Alone::TimesAddUp) => {
            Some("No case alone is clearly too slow, but their times add up.")
        }
        _ if failure.is_borderline() => {
            Some("This is close to the limit, so another run may pass.")
        }
        _ if is_unsteady && verdict.is_limit() => Some("Another run of this input passed."),
        _ if is_unsteady => Some(UNSTEADY),
        Some(Alone::OtherOrder) => {
            Some("Each case passes alone. Together they print the same, but in another order.")
        }
        Some(Alone::Kept) => Some(
            "Each case passes alone, but not after another. Perhaps something is kept from one case to the next.",
        ),
        Some(Alone::EachPasses) => Some("Each case passes alone."),
        None => None,
    };
    let mut text = format!("Input:\n{}\n{outputs}\nWhy: {why}\n", P::write(cases));
    text.extend(diagnosis.place.iter().map(|place| format!("Where: {place}\n")));
    text.extend(
        hint.into_iter()
            .chain(diagnosis.advice.iter().map(String::as_str))
            .map(|line| format!("{line}\n")),
    );
    if !run.errors.is_empty() {
        let errors = String::from_utf8_lossy(&run.errors);
        text += "\nThe end of standard error:\n";
        text.extend(errors.lines().tail(MOST_ERROR_LINES).map(|it| short_line(it, visible) + "\n"));
    }
    text
}

/// What the text shows besides the cause, in brief. It tells a slip from a program that is never right.
fn evidence<P: Problem>(
    failure @ Failure { run, verdict, .. }: &Failure<P>,
    diagnosis: &Diagnosis,
    right: u64,
) -> Option<String> {
    let seen = match (&diagnosis.place, verdict) {
        _ if diagnosis.cause.is_some() || verdict.is_limit() => return None,
        (Some(place), _) => Some(place.clone()),
        (_, Verdict::WrongAnswer(_)) => {
            let output = words(&run.output).take(20).map(String::from_utf8_lossy).join(" ");
            Some(format!("printed {}", quote(&output)))
        }
        _ => crash_message(&String::from_utf8_lossy(&run.errors)).map(|it| short_line(it, visible)),
    };
    let before =
        (!failure.is_output_right()).then(|| format!("after {}", counted(right, "right answer")));
    let all = seen.into_iter().chain(before).join(", ");
    (!all.is_empty()).then(|| format!(" ({all})"))
}

fn why<P: Problem>(
    failure @ Failure { run, verdict, .. }: &Failure<P>,
    right: u64,
    limit: Usage,
) -> String {
    let (seconds, megabytes) = (limit.time.as_secs_f64(), limit.memory / MB);
    let used = match (verdict, &run.ending) {
        (Verdict::RuntimeError(why), _) if failure.is_output_right() => {
            return format!("the answers to this input were right, but then {why}");
        }
        (Verdict::WrongAnswer(why) | Verdict::RuntimeError(why), _) => return why.clone(),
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
