//! Faults in the form of an output, and not in its answers.

use crate::clues::uncaught;
use crate::hunt::search::first_varied;
use crate::hunt::verdict::Failure;
use crate::problem::{Problem, words};
use crate::run::once::{Ending, Run};
use crate::run::program::Solution;
use crate::stop::Stop;
use crate::text::{short_line, visible};
use itertools::Itertools;
use knight_core::quoting::quote;

/// The cause of a `failure` whose run finished, if it is a matter of form.
pub fn fault_of_form<P: Problem>(
    Failure { cases, run, .. }: &Failure<P>,
    inputs: &[Vec<P>],
    solution: &dyn Solution,
) -> Result<Option<String>, Stop> {
    let joined = |output: &[u8]| words(output).flatten().copied().collect_vec();
    let (expected, count) = (P::expected(cases), words(&run.output).count());
    let errors = String::from_utf8_lossy(&run.errors);
    if let Some(error) = uncaught(&errors).filter(|_| count < words(&expected).count()) {
        return Ok(Some(format!(
            "the answers are missing after this error: {}",
            short_line(error, visible)
        )));
    } else if count == 0 && P::fault(cases, &run.errors).is_none() {
        return Ok(Some(
            "the answers went to standard error. They must go to standard output".into(),
        ));
    } else if count == 0 {
        return Ok(Some("the program printed nothing".into()));
    } else if run.output.iter().filter(|&&byte| byte == b'\n').count() < cases.len()
        && count < words(&expected).count()
        && joined(&run.output) == joined(&expected)
    {
        return Ok(Some("the answers run together. End each with a new line".into()));
    }
    let mut ways = cleanings::<P>().to_vec();
    ways.retain(|&clean| is_right_after(clean, cases, run));
    let text = String::from_utf8_lossy(&run.output);
    let stray = text.split_whitespace().find(|word| !P::is_answer(word));
    let Some(stray) = stray.filter(|_| !ways.is_empty()).map(quote) else { return Ok(None) };
    // One input may be right by luck.
    let witnesses = varied(inputs);
    for cases in &witnesses {
        let run = solution.run(&P::write(cases))?;
        ways.retain(|&clean| is_right_after(clean, cases, &run));
        if ways.is_empty() {
            break;
        }
    }
    Ok(Some(match ways.is_empty() || witnesses.is_empty() {
        true => format!("the output has {stray}, which is no answer. Print only the answers"),
        false => format!(
            "the answers are right, but the output also has {stray}. Print only the answers"
        ),
    }))
}

/// The smallest inputs, of every kind, up to a size that has different answers.
fn varied<P: Problem>(inputs: &[Vec<P>]) -> Vec<&Vec<P>> {
    let area = |cases: &Vec<P>| cases.iter().map(P::area).max();
    let largest = first_varied(inputs).and_then(area);
    let small = inputs.iter().take_while(|cases| area(cases) <= largest);
    small.unique_by(|cases| (cases[0].kind(), P::expected(cases))).collect()
}

/// The answers in a line of output.
pub type Cleaning = fn(&str) -> String;

/// The text may stand between the answers, on lines of its own, or before a colon or a number.
pub fn cleanings<P: Problem>() -> [Cleaning; 4] {
    [
        answers::<P>,
        |line| if line.split_whitespace().all(P::is_answer) { line } else { "" }.to_owned(),
        |line| answers::<P>(line.rsplit(':').next().unwrap_or(line)),
        |line| answers::<P>(line).rsplit(' ').next().unwrap_or("").to_owned(),
    ]
}

fn answers<P: Problem>(text: &str) -> String {
    let is_apart = |c: char| c.is_whitespace() || ":=>?".contains(c);
    text.split(is_apart).filter(|word| P::is_answer(word)).join(" ")
}

pub fn cleaned(clean: Cleaning, output: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(output).lines().map(clean).join("\n").into()
}

fn is_right_after<P: Problem>(clean: Cleaning, cases: &[P], run: &Run) -> bool {
    run.ending == Ending::Finished && P::fault(cases, &cleaned(clean, &run.output)).is_none()
}
