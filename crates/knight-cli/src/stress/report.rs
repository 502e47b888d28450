//! A failure, told so that its owner can find the bug.

use super::trial::{Failure, Verdict};
use crate::problem::Problem;
use crate::process::counted;
use itertools::Itertools;
use knight_core::quoting::shorten;
use std::io::{self, Write};
use std::time::Duration;

const MOST_OUTPUT_LINES: usize = 30;
const MOST_ERROR_LINES: usize = 10;
const LONGEST_LINE: usize = 160;

pub fn write<P: Problem>(
    Failure { cases, run, verdict }: &Failure<P>,
    right: u64,
    time_limit: Duration,
    output: &mut impl Write,
) -> io::Result<()> {
    let (name, why) = match verdict {
        Verdict::WrongAnswer(why) => ("Wrong answer", why.clone()),
        Verdict::RuntimeError(how) => ("Runtime error", format!("the program ended with {how}")),
        Verdict::TooSlow => {
            let (limit, right) = (time_limit.as_secs_f64(), counted(right, "right answer"));
            ("Too slow", format!("the program ran past {limit} s on this input, after {right}"))
        }
    };
    write!(output, "{name}\n\nInput:\n{}", P::write(cases))?;
    write!(output, "\nExpected output:\n{}", beginning(&P::expected(cases)))?;
    write!(output, "\nActual output:\n{}", beginning(&run.output))?;
    writeln!(output, "\nWhy: {why}")?;
    if cases.len() > 1 {
        let cause = match verdict {
            Verdict::TooSlow => "Their times add up, or something is kept from one to the next",
            _ => "Look for something that is kept from one case to the next",
        };
        writeln!(output, "Each case passes alone. {cause}.")?;
    }
    if !run.errors.is_empty() {
        let last = safe_lines(&run.errors).into_iter().tail(MOST_ERROR_LINES).join("");
        write!(output, "\nThe end of standard error:\n{last}")?;
    }
    Ok(())
}

fn beginning(text: &[u8]) -> String {
    match &safe_lines(text)[..] {
        [] => "(nothing)\n".to_string(),
        lines if lines.len() > MOST_OUTPUT_LINES => lines[..MOST_OUTPUT_LINES].concat() + "...\n",
        lines => lines.concat(),
    }
}

/// Lines cut short, in which no character is invisible or can control a terminal.
fn safe_lines(text: &[u8]) -> Vec<String> {
    let escape = |c: char| match c {
        '"' | '\'' | '\\' | '\t' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let safe = |line: &str| line.chars().take(LONGEST_LINE + 1).map(escape).join("");
    String::from_utf8_lossy(text)
        .lines()
        .map(|line| shorten(&safe(line), LONGEST_LINE) + "\n")
        .collect()
}
