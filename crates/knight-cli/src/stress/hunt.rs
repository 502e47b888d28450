//! Trying inputs from small to large, until one fails.

use super::shrink::shrink;
use super::trial::{Failure, Solution, try_input};
use crate::problem::Problem;
use crate::progress::Progress;
use fastrand::Rng;
use itertools::Itertools;
use std::io;
use std::thread;

const MOST_AT_ONCE: usize = 4;

/// What a hunt found.
pub struct Findings<P> {
    /// How many answers were right before the failure, or in all.
    pub right: u64,
    /// The smallest failure found, if there is any.
    pub failure: Option<Failure<P>>,
}

/// Looks for an input within `max_area` on which `solution` fails.
pub fn hunt<P: Problem>(seed: u64, max_area: u64, solution: Solution) -> io::Result<Findings<P>> {
    let inputs = inputs_within::<P>(seed, max_area)?;
    let mut progress = Progress::new(inputs.len() as u64);
    let at_once = thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_AT_ONCE));
    // A run of one case is mostly start-up, so those go side by side.
    let (first, rest) = inputs.split_at(1);
    let singles = rest.chunk_by(|a, b| a.len() == 1 && b.len() == 1);
    let mut right = 0;
    for group in [first].into_iter().chain(singles.flat_map(|run| run.chunks(at_once))) {
        let has_passed = group.len() > 1 && pass_together(group, solution);
        for cases in group {
            // Only a failure alone counts, since runs side by side may disturb each other.
            if let Some(failure) = if has_passed { None } else { try_input(cases, solution)? } {
                let (passed, failure) = shrink(failure, solution)?;
                return Ok(Findings { right: right + passed, failure: Some(failure) });
            }
            right += cases.len() as u64;
            progress.advance(1);
        }
    }
    Ok(Findings { right, failure: None })
}

fn pass_together<P: Problem>(inputs: &[Vec<P>], solution: Solution) -> bool {
    thread::scope(|scope| {
        let runs = inputs.iter().map(|cases| scope.spawn(move || try_input(cases, solution)));
        runs.collect_vec().into_iter().all(|run| matches!(run.join(), Ok(Ok(None))))
    })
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
