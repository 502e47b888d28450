//! Making a failing input small.

use crate::hunt::verdict::{Failure, try_input};
use crate::problem::Problem;
use crate::run::program::Solution;
use crate::stop::Stop;
use itertools::Itertools;
use std::time::{Duration, Instant};

/// How long shrinking goes on: past a limit, where each step is slow, and for other failures.
const SLOW_PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(60);

/// A smaller failure, and how many cases passed alone before the one that it keeps.
pub fn shrink<P: Problem>(
    mut failure: Failure<P>,
    solution: &dyn Solution,
) -> Result<(u64, Failure<P>), Stop> {
    let mut passed = 0;
    if failure.cases.len() > 1 {
        let by_size = failure.cases.iter().sorted_by_key(|case| case.area());
        let alone = by_size.map(|case| vec![case.clone()]);
        (passed, failure) = first_failing(alone, &failure, solution)?.unwrap_or((0, failure));
    }
    let started = Instant::now();
    loop {
        let patience = if failure.verdict.is_limit() { SLOW_PATIENCE } else { PATIENCE };
        let inputs = reductions(&failure.cases).take_while(|_| started.elapsed() < patience);
        match first_failing(inputs, &failure, solution)? {
            Some((_, smaller)) => failure = smaller,
            None => return Ok((passed, failure)),
        }
    }
}

/// The first of `inputs` that fails, with its index. A limit never replaces a `known` fault of
/// another kind, and a borderline time counts for nothing.
fn first_failing<P: Problem>(
    inputs: impl Iterator<Item = Vec<P>>,
    known: &Failure<P>,
    solution: &dyn Solution,
) -> Result<Option<(u64, Failure<P>)>, Stop> {
    let counts = |found: &Failure<P>| {
        !found.is_borderline() && (!found.verdict.is_limit() || found.verdict == known.verdict)
    };
    for (index, cases) in (0..).zip(inputs) {
        if let Some(failure) = try_input(&cases, solution)?.err().filter(counts) {
            return Ok(Some((index, failure)));
        }
    }
    Ok(None)
}

/// Inputs that are smaller: two neighbouring cases; all but a half, a quarter, ... or one of the
/// cases; and the same cases with one on a smaller board.
fn reductions<P: Problem>(cases: &[P]) -> impl Iterator<Item = Vec<P>> {
    let count = cases.len();
    let pairs = cases.windows(2).filter(move |_| count > 2).map(<[P]>::to_vec);
    let lengths = std::iter::successors(Some(count / 2), |length| Some(length / 2));
    let fewer = lengths.take_while(|&length| length > 0).flat_map(move |length| {
        let starts = (0..count).step_by(length).rev();
        starts.map(move |start| [&cases[..start], &cases[count.min(start + length)..]].concat())
    });
    let smaller = (0..count).flat_map(move |index| {
        let replaced = move |case: P| [&cases[..index], &[case], &cases[index + 1..]].concat();
        cases[index].smaller().into_iter().map(replaced)
    });
    pairs.chain(fewer).chain(smaller)
}
