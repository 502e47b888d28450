//! Causes of a failure that have nothing to do with knights. Each is shown by the run itself, or
//! by an experiment.

use crate::hunt::form::fault_of_form;
use crate::hunt::verdict::{Failure, try_input};
use crate::problem::Problem;
use crate::run::once::Ending;
use crate::run::platform::private_folder;
use crate::run::program::{Program, Solution};
use crate::source::has_extension;
use crate::stop::Stop;
use crate::usage::MB;
use itertools::Itertools;
use knight_core::quoting::quote;
use std::fs;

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alone {
    EachPasses,
    /// They take more than the time limit in all.
    TimesAddUp,
}

impl Diagnosis {
    /// The program's `text` only suggests what to try.
    pub fn of<P: Problem>(
        failure: &Failure<P>,
        is_unsteady: bool,
        inputs: &[Vec<P>],
        program: &Program,
        text: &str,
    ) -> Result<Diagnosis, Stop> {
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
        let alone = if has_several { alone(failure, &inputs[0], program)? } else { None };
        Ok(Diagnosis { cause, place: None, alone })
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

/// The `least` input shows what it takes just to start the program.
fn alone<P: Problem>(
    failure: &Failure<P>,
    least: &[P],
    program: &Program,
) -> Result<Option<Alone>, Stop> {
    let start = program.run(&P::write(least))?.usage.time;
    let mut time = start;
    for case in failure.cases.chunks(1) {
        match try_input(case, program)? {
            Ok(run) => time += run.usage.time.saturating_sub(start),
            Err(_) => return Ok(None),
        }
        if failure.is_out_of_time() && time > program.limit.time {
            return Ok(Some(Alone::TimesAddUp));
        }
    }
    Ok(Some(Alone::EachPasses))
}
