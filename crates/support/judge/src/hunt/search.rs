//! Trying inputs from small to large, until one fails.

use crate::hunt::shrink::shrink;
use crate::hunt::side_by_side::side_by_side;
use crate::hunt::verdict::{Failure, try_input};
use crate::problem::Problem;
use crate::run::once::{Ending, Run};
use crate::run::program::Solution;
use crate::stop::Stop;
use crate::usage::Usage;
use fastrand::Rng;
use itertools::Itertools;
use knight_cli::progress::Progress;
use knight_core::board::Board;
use std::collections::HashSet;
use std::io;

/// How often a wrong answer or a crash is run again, to see whether it always happens.
const REPEATS: usize = 5;

/// What a hunt found.
pub struct Findings<P> {
    /// How many answers were right before the failure, or in all.
    pub right: u64,
    /// How many of the inputs passed, from the first on.
    pub passed: usize,
    /// The smallest failure found, if there is any.
    pub failure: Option<Failure<P>>,
    /// The largest board up to which all answers were right.
    pub right_up_to: Option<Board>,
    /// The most time, and the most memory, that a right run or the failure took.
    pub usage: Usage,
    /// Whether the failing input passed when it was run again.
    pub is_unsteady: bool,
    /// Whether a run failed beside others, although all passed alone.
    pub was_disturbed: bool,
    /// Whether a right output had blank lines, or spaces at the start of a line.
    pub is_untidy: bool,
}

/// Looks for an input within `max_area` on which `solution` fails, as `stress` does.
pub fn find_failure<P: Problem>(
    max_area: u64,
    solution: &dyn Solution,
) -> Result<Findings<P>, Stop> {
    hunt(&inputs_within(1, max_area)?.0, solution, 2, &mut Progress::hidden())
}

/// The inputs in order of their largest board, so that slowness hides no fault on a smaller one.
/// Among equals, the first of each kind leads. Also returns whether any board was left out.
pub(crate) fn inputs_within<P: Problem>(
    seed: u64,
    max_area: u64,
) -> io::Result<(Vec<Vec<P>>, bool)> {
    let mut inputs = P::inputs(&mut Rng::with_seed(seed));
    let least = inputs.iter().flatten().map(P::area).min().unwrap_or(0);
    if max_area < least {
        let message =
            format!("--max-area is {max_area}, but the smallest board has {least} squares");
        return Err(io::Error::other(message));
    }
    let is_cut = inputs.iter().flatten().any(|case| case.area() > max_area);
    inputs.iter_mut().for_each(|cases| cases.retain(|case| case.area() <= max_area));
    inputs.retain(|cases| !cases.is_empty());
    let firsts = inputs.iter().enumerate().unique_by(|(_, cases)| cases[0].kind());
    let firsts: HashSet<usize> = firsts.map(|(index, _)| index).collect();
    let rank = |(index, cases): &(usize, Vec<P>)| {
        (cases.iter().map(P::turn).max(), !firsts.contains(index))
    };
    let sorted = inputs.into_iter().enumerate().sorted_by_cached_key(rank);
    Ok((sorted.map(|(_, cases)| cases).collect(), is_cut))
}

/// The first of the `inputs` by which cases with different answers have been met.
pub(crate) fn first_varied<P: Problem>(inputs: &[Vec<P>]) -> Option<&Vec<P>> {
    let first = P::expected(&inputs[0][..1]);
    inputs.iter().find(|cases| cases.chunks(1).any(|case| P::expected(case) != first))
}

/// Looks for one of `inputs` on which `solution` fails, with up to so many runs `at_once`.
pub(crate) fn hunt<P: Problem>(
    inputs: &[Vec<P>],
    solution: &dyn Solution,
    at_once: usize,
    progress: &mut Progress,
) -> Result<Findings<P>, Stop> {
    let mut findings = Findings::new();
    // Runs that share a folder go side by side only where they are mostly start-up.
    let may_meet = |a: &Vec<P>, b: &Vec<P>| {
        !is_early(a) && !is_early(b) && (solution.is_isolated() || a.len() == 1 && b.len() == 1)
    };
    let (first, rest) = inputs.split_at(1);
    for group in [first].into_iter().chain(rest.chunk_by(may_meet)) {
        let job = |cases: &Vec<P>| {
            try_input(cases, solution).map_err(Err)?.map_err(|it| Ok(Box::new(it)))
        };
        for (cases, outcome) in group.iter().zip(side_by_side(group, at_once, progress, job)) {
            let mut failure = match outcome {
                Ok(run) => {
                    findings.add(cases, &run);
                    continue;
                }
                Err(failure) => *failure?,
            };
            // One case that is far too slow says more than several whose times add up.
            let early = inputs[findings.passed + 1..].iter().find(|it| is_early(it));
            if let Some(early) = early.filter(|_| failure.is_out_of_time() && cases.len() > 1) {
                if let Some(clear) = try_input(early, solution)?
                    .err()
                    .filter(|it| it.run.ending == Ending::OutOfTime)
                {
                    return Ok(findings.with(clear, inputs));
                }
            }
            let is_limit = failure.verdict.is_limit();
            if group.len().min(at_once) > 1 && (is_limit || !solution.is_isolated()) {
                let Err(again) = try_input(cases, solution)? else {
                    let alone = hunt(inputs, solution, 1, progress.restart())?;
                    let was_disturbed = alone.failure.is_none() && !is_limit;
                    return Ok(Findings { was_disturbed, ..alone });
                };
                failure = again;
            }
            return findings.fail(failure, inputs, solution);
        }
    }
    Ok(Findings { right_up_to: largest_board(inputs, u64::MAX), ..findings })
}

impl<P: Problem> Findings<P> {
    fn new() -> Self {
        Findings {
            right: 0,
            passed: 0,
            failure: None,
            right_up_to: None,
            usage: Usage::default(),
            is_unsteady: false,
            was_disturbed: false,
            is_untidy: false,
        }
    }

    fn add(&mut self, cases: &[P], run: &Run) {
        let mut lines = run.output.trim_ascii_end().split(|&byte| byte == b'\n');
        self.is_untidy |= lines.any(|line| line.first().is_none_or(u8::is_ascii_whitespace));
        self.right += cases.len() as u64;
        self.passed += 1;
        self.usage = self.usage.max(run.usage);
    }

    /// Makes the `failure`, which came from the next of the `inputs`, clear and small.
    fn fail(
        mut self,
        mut failure: Failure<P>,
        inputs: &[Vec<P>],
        solution: &dyn Solution,
    ) -> Result<Self, Stop> {
        let area = |failure: &Failure<P>| failure.cases.iter().map(P::area).max().unwrap_or(0);
        if failure.is_borderline() {
            failure = clearly_failing(&inputs[self.passed..], solution)?.unwrap_or(failure);
        }
        let size = (failure.cases.len(), area(&failure));
        let (passed_alone, failure) = shrink(failure, solution)?;
        // Each run that reaches a limit is slow, and a smaller input has shown it again already.
        let was_seen_once = size == (failure.cases.len(), area(&failure));
        let repeats = if failure.verdict.is_limit() { usize::from(was_seen_once) } else { REPEATS };
        for _ in 0..repeats {
            self.is_unsteady |= try_input(&failure.cases, solution)?.is_ok();
        }
        self.right += passed_alone;
        Ok(self.with(failure, inputs))
    }

    fn with(self, failure: Failure<P>, inputs: &[Vec<P>]) -> Self {
        let (passed, rest) = inputs.split_at(self.passed);
        let largest = |cases: &Vec<P>| cases.iter().map(P::area).max();
        let least_unproven = rest.iter().chain([&failure.cases]).filter_map(largest).min();
        Findings {
            right_up_to: largest_board(passed, least_unproven.unwrap_or(0)),
            usage: self.usage.max(failure.run.usage),
            failure: Some(failure),
            ..self
        }
    }
}

/// Whether an input comes before its size is due.
fn is_early<P: Problem>(cases: &[P]) -> bool {
    cases[0].turn() < cases[0].area()
}

/// A failure that is not borderline, from ever later `inputs`, and at last the final one.
fn clearly_failing<P: Problem>(
    inputs: &[Vec<P>],
    solution: &dyn Solution,
) -> Result<Option<Failure<P>>, Stop> {
    let last = inputs.len() - 1;
    for index in (0..).map(|power| 1 << power).take_while(|&index| index < 2 * last) {
        match try_input(&inputs[index.min(last)], solution)? {
            Err(failure) if !failure.is_borderline() => return Ok(Some(failure)),
            _ => {}
        }
    }
    Ok(None)
}

fn largest_board<P: Problem>(inputs: &[Vec<P>], area_bound: u64) -> Option<Board> {
    let boards = inputs.iter().flatten().map(P::board).filter(|board| board.area() < area_bound);
    boards.max_by_key(|board| (board.area(), board.rows.min(board.cols), board.cols))
}
