//! Making a failure clear and small, in a short time.

use super::inputs::{Inputs, area, turn};
use super::search::Findings;
use super::verdict::{Attempt, Failure, Verdict, attempt};
use crate::problem::Problem;
use crate::process::program::Solution;
use crate::stop::Stop;
use itertools::Itertools;
use std::collections::HashSet;
use std::iter::successors;
use std::time::{Duration, Instant};

/// No run starts after this time, unless there have been only a few.
const PATIENCE: Duration = Duration::from_secs(5);
const FEW_RUNS: usize = 3;
/// How often a wrong answer or a crash is run again, to see whether it always happens.
const REPEATS: usize = 5;

/// Replaces the failure in `findings` with ever clearer and smaller ones. So if this is stopped,
/// the smallest one so far is there.
pub fn clarify<P: Problem>(
    findings: &mut Findings<P>,
    inputs: &Inputs<P>,
    solution: &dyn Solution,
) -> Result<(), Stop> {
    let Some(failure) = &mut findings.failure else { return Ok(()) };
    let mut shrinker =
        Shrinker { solution, started: Instant::now(), runs: 0, tried: HashSet::new() };
    let clearer = clearer_inputs(failure, &inputs.all[findings.passed + 1..]);
    if let Some(clear) = shrinker.first_failing(clearer, failure)? {
        *failure = clear;
    }
    while let Some(smaller) = shrinker.first_failing(reductions(failure), failure)? {
        *failure = smaller;
    }
    if !failure.verdict.is_limit() {
        findings.is_unsteady = shrinker.passes_again(failure)?;
    }
    Ok(())
}

struct Shrinker<'a> {
    solution: &'a dyn Solution,
    started: Instant,
    runs: usize,
    /// No input is tried twice.
    tried: HashSet<String>,
}

impl Shrinker<'_> {
    fn has_patience(&self) -> bool {
        self.started.elapsed() < PATIENCE || self.runs < FEW_RUNS
    }

    /// The first of the `inputs` that fails clearly. A limit never replaces a `known` fault of
    /// another kind.
    fn first_failing<P: Problem>(
        &mut self,
        inputs: Vec<Vec<P>>,
        known: &Failure<P>,
    ) -> Result<Option<Failure<P>>, Stop> {
        for cases in inputs {
            if !self.has_patience() {
                break;
            }
            if !self.tried.insert(P::write(&cases)) {
                continue;
            }
            self.runs += 1;
            let Attempt::Wrong(found) = attempt(&cases, self.solution)? else { continue };
            let is_new_limit = found.verdict.is_limit() && found.verdict != known.verdict;
            if !found.is_borderline() && !is_new_limit {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn passes_again<P: Problem>(&mut self, failure: &Failure<P>) -> Result<bool, Stop> {
        for _ in 0..REPEATS {
            if attempt(&failure.cases, self.solution)?.is_right() {
                return Ok(true);
            }
            self.runs += 1;
            if !self.has_patience() {
                break;
            }
        }
        Ok(false)
    }
}

/// Those of the `later` inputs that may show more clearly that a program is too slow.
fn clearer_inputs<P: Problem>(failure: &Failure<P>, later: &[Vec<P>]) -> Vec<Vec<P>> {
    let mut inputs = Vec::new();
    // One case that is far too slow says more than several whose times add up. A problem puts
    // such a case before its size is due.
    if failure.is_out_of_time() && failure.cases.len() > 1 {
        inputs.extend(later.iter().find(|cases| turn(cases) < area(cases)));
    }
    if failure.is_borderline() {
        let ever_later = successors(Some(0), |index| Some(2 * index + 1));
        inputs.extend(ever_later.map_while(|index| later.get(index)).chain(later.last()));
    }
    inputs.into_iter().cloned().collect()
}

/// Smaller inputs than the `failure`'s, in the order to try them.
///
/// Each run that is too slow takes long. So then there is no time to halve the cases again and
/// again, or to search among smaller boards.
fn reductions<P: Problem>(failure: &Failure<P>) -> Vec<Vec<P>> {
    let cases = &failure.cases;
    let has_time = failure.verdict != Verdict::TooSlow;
    let mut inputs = Vec::new();
    if cases.len() > 1 {
        if has_time {
            inputs.extend(cases.chunks(cases.len().div_ceil(2)).map(<[P]>::to_vec));
        }
        inputs.extend(cases.iter().sorted_by_key(|case| case.area()).map(|it| vec![it.clone()]));
    }
    if cases.len() > 2 {
        inputs.extend(cases.windows(2).map(<[P]>::to_vec));
        inputs.extend(with_parts_left_out(cases));
    }
    if has_time {
        inputs.extend(with_a_smaller_board(cases));
    }
    inputs
}

fn with_a_smaller_board<P: Problem>(cases: &[P]) -> Vec<Vec<P>> {
    let mut inputs = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        for smaller in case.smaller() {
            inputs.push([&cases[..index], &[smaller], &cases[index + 1..]].concat());
        }
    }
    inputs
}

/// The `cases` without a half, without a quarter and so on, and at last without just one.
fn with_parts_left_out<P: Clone>(cases: &[P]) -> Vec<Vec<P>> {
    let mut inputs = Vec::new();
    let mut length = cases.len() / 2;
    while length > 0 {
        for start in (0..cases.len()).step_by(length).rev() {
            let end = cases.len().min(start + length);
            inputs.push([&cases[..start], &cases[end..]].concat());
        }
        length /= 2;
    }
    inputs
}
