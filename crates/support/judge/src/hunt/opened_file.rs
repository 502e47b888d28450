//! A program that reads a file in place of standard input.

use super::verdict::Failure;
use crate::problem::Problem;
use crate::process::folder::{PrivateFolder, entries_of};
use crate::process::program::Program;
use crate::process::run::Ending;
use crate::stop::Stop;
use crate::text::{MB, has_extension};
use itertools::Itertools;
use std::fs;

/// So many names are taken from the program's messages and text. Then `input.txt` is tried.
const MOST_GUESSES: usize = 2;

/// A file such that the program is right if the input is in it, and wrong if it is missing. Its
/// source `text` only suggests names.
pub fn opened_file<P: Problem>(
    failure: &Failure<P>,
    program: &Program,
    text: &str,
) -> Result<Option<String>, Stop> {
    let errors = failure.run.error_text();
    let is_apart = |c: char| !c.is_alphanumeric() && !"._-".contains(c);
    let is_data =
        |name: &&str| has_extension(name.as_ref(), &["txt", "in", "inp"]) && *name != "System.in";
    let guesses = errors.split(is_apart).chain(text.split(is_apart)).filter(is_data);
    for name in guesses.take(MOST_GUESSES).chain(["input.txt"]).unique() {
        if is_right_with(Some(name), &failure.cases, program)? {
            let needs_it = !is_right_with(None, &failure.cases, program)?;
            return Ok(needs_it.then(|| name.to_owned()));
        }
    }
    Ok(None)
}

/// Whether the program is right in a folder that has the input in a file with this `name`.
fn is_right_with<P: Problem>(
    name: Option<&str>,
    cases: &[P],
    program: &Program,
) -> Result<bool, Stop> {
    let input = P::write(cases);
    let folder = PrivateFolder::new()?;
    if name.is_some_and(|name| fs::write(folder.path().join(name), &input).is_err()) {
        return Ok(false);
    }
    let run = match program.run_in(folder.path(), &input) {
        // A command may work only in its own folder.
        Err(Stop::CannotStart(_)) => return Ok(false),
        run => run?,
    };
    // It may write its answers to a file too.
    let files = entries_of(folder.path());
    let files =
        files.filter(|it| it.symlink_metadata().is_ok_and(|it| it.is_file() && it.len() < MB));
    let mut outputs = files.flat_map(fs::read).chain([run.output]);
    Ok(run.ending == Ending::Finished && outputs.any(|output| P::fault(cases, &output).is_none()))
}
