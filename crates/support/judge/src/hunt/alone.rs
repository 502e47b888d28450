//! What the cases of a failing input do when each is run alone.

use super::verdict::{Attempt, Failure, attempt};
use crate::problem::{Problem, words};
use crate::process::program::{Program, Solution};
use crate::stop::Stop;
use itertools::Itertools;
use std::time::Duration;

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

pub struct Apart<P> {
    /// There is nothing to say if some case fails alone too.
    pub alone: Option<Alone>,
    /// The cases that take most of the time.
    pub slow: Vec<P>,
}

/// The `least` input shows what it takes just to start the program.
pub fn run_apart<P: Problem>(
    failure: &Failure<P>,
    least: &[P],
    program: &Program,
) -> Result<Apart<P>, Stop> {
    let program = &Program { is_strict: true, ..*program };
    let start_up = program.run(&P::write(least))?.usage.time;
    let fair_share = program.limit.time / failure.cases.len() as u32;
    let mut time = Duration::ZERO;
    let mut slow = Vec::new();
    let mut outputs = Vec::new();
    for case in failure.cases.chunks(1) {
        let Attempt::Right(run) = attempt(case, program)? else {
            return Ok(Apart { alone: None, slow: case.to_vec() });
        };
        let own = run.usage.time.saturating_sub(start_up);
        time += own;
        if own > fair_share / 2 {
            slow.extend_from_slice(case);
        }
        outputs.push(run.output);
        if failure.is_out_of_time() && start_up + time > program.limit.time {
            return Ok(Apart { alone: Some(Alone::TimesAddUp), slow });
        }
    }
    Ok(Apart { alone: Some(compare(failure, &outputs, program)?), slow })
}

/// What differs between the `failure`'s output and the right `outputs` of its cases.
fn compare<P: Problem>(
    failure: &Failure<P>,
    outputs: &[Vec<u8>],
    program: &Program,
) -> Result<Alone, Stop> {
    if failure.verdict.is_limit() || failure.is_output_right() {
        return Ok(Alone::EachPasses);
    }
    let together = &failure.run.output;
    let joined = outputs.concat();
    if together.iter().sorted().eq(joined.iter().sorted()) {
        return Ok(Alone::OtherOrder);
    }
    // A program that only stops after its first case keeps nothing.
    let goes_wrong_later = begins_with(together, &outputs[0]) && !begins_with(&joined, together);
    let backwards = failure.cases.iter().rev().cloned().collect_vec();
    if goes_wrong_later || attempt(&backwards, program)?.is_right() {
        return Ok(Alone::Kept);
    }
    Ok(Alone::EachPasses)
}

fn begins_with(output: &[u8], start: &[u8]) -> bool {
    words(output).take(words(start).count()).eq(words(start))
}
