//! Faults in the form of an output, and not in its answers.

use super::crash::uncaught;
use super::inputs::Inputs;
use super::slips::{Answer, OTHER_TEXT, mendings};
use super::verdict::Failure;
use crate::problem::{Problem, words};
use crate::process::program::Solution;
use crate::process::run::Ending;
use crate::stop::Stop;
use crate::text::{short_line, visible};
use itertools::Itertools;
use knight_core::quoting::quote;

/// The cause of a `failure` whose run finished, if it is a matter of form.
pub fn fault_of_form<P: Problem>(
    failure: &Failure<P>,
    inputs: &Inputs<P>,
    solution: &dyn Solution,
) -> Result<Option<String>, Stop> {
    if let Some(cause) = missing_words(failure) {
        return Ok(Some(cause));
    }
    let output = failure.run.output_text().into_owned();
    let mut answers = vec![Answer { cases: &failure.cases, output: output.clone() }];
    let Some(seen_once) = slips_in(&answers) else { return Ok(None) };

    // One input may be right by luck. So the answers are called right only if others are right too.
    let witnesses = inputs.witnesses();
    let mut confirmed = None;
    for cases in witnesses {
        let run = solution.run(&P::write(cases))?;
        answers.push(Answer { cases, output: run.output_text().into_owned() });
        confirmed = if run.ending == Ending::Finished { slips_in(&answers) } else { None };
        if confirmed.is_none() {
            break;
        }
    }
    let stray = output.split_whitespace().find(|word| !P::is_answer(word)).map(quote);
    Ok(match (confirmed, stray) {
        (Some(slips), stray) => Some(right_but::<P>(&slips, stray)),
        (None, Some(stray)) if seen_once.contains(&OTHER_TEXT) => {
            Some(format!("the output has {stray}, which is no answer. Print only the answers"))
        }
        (None, _) => None,
    })
}

/// Why the output has fewer words than it should, if the run shows that.
fn missing_words<P: Problem>(Failure { cases, run, .. }: &Failure<P>) -> Option<String> {
    let expected = P::expected(cases);
    let count = words(&run.output).count();
    if count >= words(&expected).count() {
        return None;
    }
    if let Some(error) = uncaught(&run.error_text()) {
        let error = short_line(error, visible);
        return Some(format!("the answers are missing after this error: {error}"));
    }
    let line_ends = run.output.iter().filter(|&&byte| byte == b'\n').count();
    let cause = if count == 0 && P::fault(cases, &run.errors).is_none() {
        "the answers went to standard error. They must go to standard output"
    } else if count == 0 {
        "the program printed nothing"
    } else if line_ends < cases.len() && words(&run.output).flatten().eq(words(&expected).flatten())
    {
        "the answers run together. End each with a new line"
    } else {
        return None;
    };
    Some(cause.into())
}

/// The fewest slips without which all the `answers` are right.
fn slips_in<P: Problem>(answers: &[Answer<P>]) -> Option<Vec<&'static str>> {
    let is_right = |(answer, output): (&Answer<P>, &String)| {
        P::fault(answer.cases, output.as_bytes()).is_none()
    };
    let mut all = mendings(answers).into_iter();
    all.find(|mended| answers.iter().zip(&mended.outputs).all(is_right)).map(|it| it.slips)
}

/// The `stray` word is the first one that is no answer.
fn right_but<P: Problem>(slips: &[&str], stray: Option<String>) -> String {
    let name = |slip: &&str| match &stray {
        Some(stray) if *slip == OTHER_TEXT => format!("the output also has {stray}"),
        _ => slip.to_string(),
    };
    let advice = match P::WORDS {
        [] if slips.contains(&OTHER_TEXT) => ". Print only the answers".to_string(),
        [] => String::new(),
        all => format!(". Print exactly {}", all.join(" or ")),
    };
    format!("the answers are right, but {}{advice}", slips.iter().map(name).join(", and "))
}
