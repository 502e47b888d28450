//! Causes of a failure that have nothing to do with knights. Each is shown by the run itself, or
//! by an experiment.

use crate::hunt::form::fault_of_form;
use crate::hunt::verdict::{Failure, try_input};
use crate::language::spec::Symptom;
use crate::problem::{Problem, words};
use crate::run::once::{Ending, Exit};
use crate::run::platform::private_folder;
use crate::run::program::{Program, Solution};
use crate::source::{Sources, has_extension};
use crate::stop::Stop;
use crate::usage::MB;
use itertools::Itertools;
use knight_core::quoting::quote;
use std::fs;
use std::time::Duration;

/// So many names are tried for a file that the program may read.
const MOST_GUESSES: usize = 3;

/// What more could be learnt about a failure.
#[derive(Default)]
pub struct Diagnosis {
    /// A cause that says more than the verdict's own.
    pub cause: Option<String>,
    /// The file, the line and the fault, as a sanitizer gives them.
    pub place: Option<String>,
    /// What the cases of a failure with several do when each is run alone.
    pub alone: Option<Alone>,
    /// Lines about what to change.
    pub advice: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alone {
    EachPasses,
    /// Together they print the same, in another order.
    OtherOrder,
    /// What one prints depends on those before it.
    Kept,
    /// They take more than the time limit in all.
    TimesAddUp,
}

impl Diagnosis {
    /// The program's `sources` only suggest what to try.
    pub fn of<P: Problem>(
        failure: &Failure<P>,
        is_unsteady: bool,
        inputs: &[Vec<P>],
        program: &Program,
        sources: Option<&Sources>,
    ) -> Result<Diagnosis, Stop> {
        let text = &sources.iter().flat_map(|it| &it.files).map(|file| file.text()).join("\n");
        let is_unread = !failure.run.has_read && !is_unsteady;
        let file = if is_unread { opened_file(failure, program, text)? } else { None };
        let cause = match file {
            Some(name) => Some(format!(
                "the program opens the file {}, but a judge gives the input on standard input, \
                 and reads standard output",
                quote(&name)
            )),
            None if failure.run.ending != Ending::Finished => None,
            None => fault_of_form(failure, inputs, program)?,
        };
        let has_several = failure.cases.len() > 1 && cause.is_none();
        let (alone, slow) = if has_several {
            alone(failure, &inputs[0], program)?
        } else {
            (None, failure.cases.clone())
        };
        let symptom = match failure.run.ending {
            Ending::Crashed(Exit::Status(_)) if failure.is_output_right() => {
                Some(Symptom::BadStatus)
            }
            _ => (alone == Some(Alone::OtherOrder)).then_some(Symptom::OtherOrder),
        };
        let (slips, text) =
            (sources.map_or(&[][..], |it| it.language().slips), text.split_whitespace().join(" "));
        let slips =
            slips.iter().filter(|&&(it, sign, _)| Some(it) == symptom && text.contains(sign));
        let mut advice = slips.map(|(.., hint)| format!("Hint: {hint}")).collect_vec();
        advice.extend(
            failure.is_out_of_time().then(|| P::advice_if_slow(&slow)).into_iter().flatten(),
        );
        Ok(Diagnosis { cause, place: None, alone, advice })
    }
}

/// A file such that the program is right if the input is in it, and wrong if it is missing.
fn opened_file<P: Problem>(
    Failure { cases, run, .. }: &Failure<P>,
    program: &Program,
    text: &str,
) -> Result<Option<String>, Stop> {
    let input = P::write(cases);
    let is_right_with = |name: Option<&str>| -> Result<bool, Stop> {
        let folder = private_folder()?;
        if name.is_some_and(|name| fs::write(folder.path().join(name), &input).is_err()) {
            return Ok(false);
        }
        let run = match program.run_in(folder.path(), &input) {
            // A command may work only in its own folder.
            Err(Stop::Machine(_)) => return Ok(false),
            run => run?,
        };
        // It may write its answers to a file too.
        let files = fs::read_dir(&folder)?.flatten();
        let files =
            files.filter(|file| file.metadata().is_ok_and(|it| it.is_file() && it.len() < MB));
        let mut outputs = files.flat_map(|file| fs::read(file.path())).chain([run.output]);
        Ok(run.ending == Ending::Finished
            && outputs.any(|output| P::fault(cases, &output).is_none()))
    };
    let errors = String::from_utf8_lossy(&run.errors);
    let words = [&errors, text]
        .map(|text| text.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c)));
    let is_data =
        |name: &&str| has_extension(name.as_ref(), &["txt", "in", "inp"]) && *name != "System.in";
    let guesses = words.into_iter().flatten().filter(is_data).take(MOST_GUESSES - 1);
    for name in guesses.chain(["input.txt"]).unique() {
        if is_right_with(Some(name))? {
            return Ok((!is_right_with(None)?).then(|| name.to_owned()));
        }
    }
    Ok(None)
}

/// What the cases do alone, and which of them take the time. The `least` input shows what it takes
/// just to start the program.
fn alone<P: Problem>(
    failure: &Failure<P>,
    least: &[P],
    program: &Program,
) -> Result<(Option<Alone>, Vec<P>), Stop> {
    let (start, limit) = (program.run(&P::write(least))?.usage.time, program.limit.time);
    let (mut time, mut slow, mut outputs) = (Duration::ZERO, Vec::new(), Vec::new());
    for case in failure.cases.chunks(1) {
        let Ok(run) = try_input(case, program)? else { return Ok((None, case.to_vec())) };
        let own = run.usage.time.saturating_sub(start);
        time += own;
        slow.extend(case.iter().filter(|_| own * 2 * failure.cases.len() as u32 > limit).cloned());
        outputs.push(run.output);
        if failure.is_out_of_time() && start + time > limit {
            return Ok((Some(Alone::TimesAddUp), slow));
        }
    }
    let (together, joined) = (&failure.run.output, outputs.concat());
    let begins_with = |a: &[u8], b: &[u8]| words(a).take(words(b).count()).eq(words(b));
    let backwards = failure.cases.iter().rev().cloned().collect_vec();
    let alone = if failure.verdict.is_limit() || failure.is_output_right() {
        Alone::EachPasses
    } else if together.iter().sorted().eq(joined.iter().sorted()) {
        Alone::OtherOrder
    // A program that stops after its first case keeps nothing.
    } else if begins_with(together, &outputs[0]) && !begins_with(&joined, together)
        || try_input(&backwards, program)?.is_ok()
    {
        Alone::Kept
    } else {
        Alone::EachPasses
    };
    Ok((Some(alone), slow))
}
