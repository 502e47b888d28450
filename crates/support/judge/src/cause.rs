//! Causes of a failure that have nothing to do with knights.

use crate::problem::{Problem, words};
use crate::run::{Ending, Run};
use crate::verdict::Failure;
use itertools::Itertools;
use knight_core::quoting::quote;
use std::path::PathBuf;

/// A longer file is no solution, but an interpreter.
const LONGEST_SEARCHED: u64 = 1 << 23;

/// The cause, if it is plain from the run and from the program's `files`.
pub fn plain_cause<P: Problem>(failure: &Failure<P>, files: &[PathBuf]) -> Option<String> {
    let Failure { cases, run, .. } = failure;
    if let Some(name) = opened_file(run, files) {
        let advice = "a judge gives the input on standard input, and reads standard output";
        return Some(format!("the program opens the file {}, but {advice}", quote(&name)));
    }
    if run.ending != Ending::Finished {
        return None;
    }
    if words(&run.output).next().is_none() {
        return Some("the program printed nothing. The answers must go to standard output".into());
    }
    let word = quote(&surrounding_text(cases, &run.output)?);
    Some(format!("the answers are right, but the output also has {word}. Print only the answers"))
}

/// The name of a data file that the program uses in place of a standard stream.
fn opened_file(run: &Run, files: &[PathBuf]) -> Option<String> {
    let is_short = |path: &&PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LONGEST_SEARCHED)
    };
    if run.has_read {
        return None;
    }
    let texts = files.iter().filter(is_short).flat_map(std::fs::read).collect_vec().join(&b'\n');
    let (code, errors) = (String::from_utf8_lossy(&texts), String::from_utf8_lossy(&run.errors));
    let is_comment = |line: &&str| ["//", "# ", "#sys"].iter().any(|s| line.trim().starts_with(s));
    // Reading through this name, or a map, does not show in `has_read`.
    let is_unseen = code.contains("/dev/stdin") || code.contains("mmap(");
    let code = code.lines().filter(|line| !is_unseen && !is_comment(line));
    let names = errors
        .lines()
        .chain(code)
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c)));
    let is_data = |name: &&str| {
        [".txt", ".inp"].iter().any(|end| name.len() > end.len() && name.ends_with(end))
            || name.ends_with(".in") && *name != "System.in"
    };
    names.filter(is_data).map(str::to_owned).next()
}

/// The first word that is no answer, if the answers are right without such words.
fn surrounding_text<P: Problem>(cases: &[P], output: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(output);
    let is_apart = |c: char| c.is_whitespace() || ":=>?".contains(c);
    let first = text.split_whitespace().find(|word| !P::is_answer(word))?;
    let answers = |part: &str| part.split(is_apart).filter(|word| P::is_answer(word)).join(" ");
    // The text may stand between the answers, on lines of its own, or before a colon or a number.
    let cleanings: [&dyn Fn(&str) -> String; 4] = [
        &answers,
        &|line| if line.split_whitespace().all(P::is_answer) { line } else { "" }.to_owned(),
        &|line| answers(line.rsplit(':').next().unwrap_or(line)),
        &|line| answers(line).rsplit(' ').next().unwrap_or("").to_owned(),
    ];
    let is_right = |clean: &&dyn Fn(&str) -> String| {
        P::fault(cases, text.lines().map(clean).join("\n").as_bytes()).is_none()
    };
    cleanings.iter().any(is_right).then(|| first.to_owned())
}
