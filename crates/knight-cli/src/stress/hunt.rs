//! Trying inputs from small to large, and shrinking the first that fails.

use crate::output::progress_bar;
use crate::problem::Problem;
use fastrand::Rng;
use itertools::Itertools;
use std::io;
use std::time::{Duration, Instant};

/// How long shrinking goes on: for a slow run, where each step costs the time limit, and for others.
const SLOW_PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(60);

/// What a solution did with one input.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

impl From<Result<String, Ending>> for Run {
    /// The run of a function that returns its output, or how it failed.
    fn from(result: Result<String, Ending>) -> Run {
        let (ending, output) = match result {
            Ok(output) => (Ending::Finished, output.into()),
            Err(ending) => (ending, Vec::new()),
        };
        Run { ending, output, errors: Vec::new() }
    }
}

/// How a run ended.
#[derive(Debug, PartialEq)]
pub enum Ending {
    /// With exit status 0.
    Finished,
    /// With another status or a signal, as described.
    Crashed(String),
    /// It was stopped at the time limit.
    OutOfTime,
    /// It was stopped for printing far more than any answer needs.
    Flooded,
}

/// The kinds of failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The output is wrong, for this reason.
    WrongAnswer(String),
    /// The program crashed, in this way.
    RuntimeError(String),
    /// The program ran out of time.
    TooSlow,
}

/// An input that a solution fails. If it has several cases, each passes alone.
pub struct Failure<P> {
    /// The input.
    pub cases: Vec<P>,
    /// What the solution did.
    pub run: Run,
    /// What is wrong with that.
    pub verdict: Verdict,
}

/// What a hunt found.
pub struct Findings<P> {
    /// How many answers were right before the failure, or in all.
    pub right: u64,
    /// The smallest failure found, if there is any.
    pub failure: Option<Failure<P>>,
}

/// Looks for an input within `max_area` on which `solution` fails.
pub fn hunt<P: Problem>(
    seed: u64,
    max_area: u64,
    solution: impl FnMut(&str) -> io::Result<Run>,
) -> io::Result<Findings<P>> {
    let inputs = inputs_within::<P>(seed, max_area)?;
    let mut hunter = Hunter { solution, right: 0 };
    let bar = progress_bar(inputs.len() as u64);
    for cases in inputs {
        bar.inc(1);
        if let Some(failure) = hunter.try_input(&cases)? {
            let failure = hunter.shrink(failure)?;
            return Ok(Findings { right: hunter.right, failure: Some(failure) });
        }
        hunter.right += cases.len() as u64;
    }
    Ok(Findings { right: hunter.right, failure: None })
}

/// The inputs in order of their largest board, so that slowness hides no fault on a smaller one.
fn inputs_within<P: Problem>(seed: u64, max_area: u64) -> io::Result<Vec<Vec<P>>> {
    let mut inputs = P::inputs(&mut Rng::with_seed(seed));
    let least = inputs.iter().flatten().map(P::area).min().unwrap_or(0);
    if max_area < least {
        let message =
            format!("--max-area is {max_area}, but the smallest board has {least} squares");
        return Err(io::Error::other(message));
    }
    inputs.iter_mut().for_each(|cases| cases.retain(|case| case.area() <= max_area));
    inputs.retain(|cases| !cases.is_empty());
    inputs.sort_by_key(|cases| cases.iter().map(P::area).max());
    Ok(inputs)
}

struct Hunter<F> {
    solution: F,
    right: u64,
}

impl<F: FnMut(&str) -> io::Result<Run>> Hunter<F> {
    fn try_input<P: Problem>(&mut self, cases: &[P]) -> io::Result<Option<Failure<P>>> {
        let run = (self.solution)(&P::write(cases))?;
        let verdict = match &run.ending {
            Ending::Finished => P::fault(cases, &run.output).map(Verdict::WrongAnswer),
            Ending::Crashed(how) => Some(Verdict::RuntimeError(how.clone())),
            Ending::OutOfTime => Some(Verdict::TooSlow),
            Ending::Flooded => Some(Verdict::WrongAnswer("the output does not end".into())),
        };
        Ok(verdict.map(|verdict| Failure { cases: cases.to_vec(), run, verdict }))
    }

    fn shrink<P: Problem>(&mut self, mut failure: Failure<P>) -> io::Result<Failure<P>> {
        if failure.cases.len() > 1 {
            let by_size = failure.cases.iter().sorted_by_key(|case| case.area());
            let alone = by_size.map(|case| vec![case.clone()]);
            if let Some((passed, single)) = self.first_failing(alone, &failure)? {
                (self.right, failure) = (self.right + passed as u64, single);
            }
        }
        let started = Instant::now();
        loop {
            let patience =
                if failure.verdict == Verdict::TooSlow { SLOW_PATIENCE } else { PATIENCE };
            let inputs = reductions(&failure.cases).take_while(|_| started.elapsed() < patience);
            match self.first_failing(inputs, &failure)? {
                Some((_, less)) => failure = less,
                None => return Ok(failure),
            }
        }
    }

    /// The first of `inputs` that fails, with its index. Slowness never replaces a `known` fault.
    fn first_failing<P: Problem>(
        &mut self,
        inputs: impl Iterator<Item = Vec<P>>,
        known: &Failure<P>,
    ) -> io::Result<Option<(usize, Failure<P>)>> {
        for (index, cases) in inputs.enumerate() {
            let counts = |found: &Failure<P>| {
                found.verdict != Verdict::TooSlow || found.verdict == known.verdict
            };
            if let Some(failure) = self.try_input(&cases)?.filter(counts) {
                return Ok(Some((index, failure)));
            }
        }
        Ok(None)
    }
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
