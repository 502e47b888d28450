//! Partial marks: which of a problem's groups a program passes.

use super::search::{Findings, hunt, inputs_within};
use super::verdict::{Failure, try_input};
use crate::problem::{Group, Problem, Test, words};
use crate::run::once::Ending;
use crate::run::program::Solution;
use crate::stop::Stop;
use itertools::Itertools;
use knight_cli::progress::Progress;

/// So many inputs stand for a group.
const SAMPLES: usize = 8;
/// The last group, which only a program that has passed wins.
const ALL_INPUTS: (&str, u32) = ("all inputs", 10);

/// The groups that have cases among some inputs, each with its samples.
pub struct Scheme<P>(Vec<(Group<P>, Vec<Sample<P>>)>);

struct Sample<P> {
    cases: Vec<P>,
    /// The index of the input that it is a part of.
    source: usize,
    /// The first word of its right output.
    answer: Vec<u8>,
}

/// The names and points of the groups.
#[derive(Default)]
pub struct Score {
    pub passed: Vec<(&'static str, u32)>,
    pub failed: Vec<(&'static str, u32)>,
    /// Whether groups were taken away, since a fixed output would have passed them too.
    pub is_one_sided: bool,
}

impl Score {
    /// From 0 to 100. It is rounded down, so only a program that has passed gets 100.
    pub fn total(&self) -> u32 {
        let [won, lost] =
            [&self.passed, &self.failed].map(|it| it.iter().map(|it| it.1).sum::<u32>());
        100 * won / (won + lost)
    }
}

/// The score of `solution` on the inputs within `max_area`, as `grade --score` gives it.
pub fn find_score<P: Problem>(max_area: u64, solution: &dyn Solution) -> Result<u32, Stop> {
    let (inputs, _) = inputs_within::<P>(1, max_area)?;
    let findings = hunt(&inputs, solution, 2, &mut Progress::hidden())?;
    Ok(Scheme::of(&inputs).score(&findings, solution)?.total())
}

impl<P: Problem> Scheme<P> {
    pub fn of(inputs: &[Vec<P>]) -> Scheme<P> {
        let groups = P::groups().into_iter().map(|group| (samples(&group, inputs), group));
        Scheme(groups.filter(|(all, _)| !all.is_empty()).map(|(all, it)| (it, all)).collect())
    }

    /// Only what the `findings` do not tell is run. One failure ends a group.
    pub fn score(&self, findings: &Findings<P>, solution: &dyn Solution) -> Result<Score, Stop> {
        let run = |group: &Group<P>, sample: &Sample<P>| -> Result<Option<Failure<P>>, Stop> {
            if sample.source < findings.passed {
                return Ok(None);
            }
            Ok(try_input(&sample.cases, solution)?.err().filter(|it| fails(group, it)))
        };
        let (mut score, mut answers) = (Score::default(), Vec::new());
        for (group, samples) in &self.0 {
            let mut is_failed = findings.failure.as_ref().is_some_and(|it| fails(group, it));
            for sample in samples {
                is_failed = is_failed || run(group, sample)?.is_some();
                answers.extend((!is_failed).then_some(&sample.answer));
            }
            let list = if is_failed { &mut score.failed } else { &mut score.passed };
            list.push((group.name, group.points));
        }
        if findings.failure.is_none() {
            score.passed.push(ALL_INPUTS);
            return Ok(score);
        }
        // Some groups have one answer only. They count once another answer has been right too.
        score.is_one_sided = !score.passed.is_empty() && answers.iter().all_equal();
        let all = self.0.iter().flat_map(|(group, all)| all.iter().map(move |it| (group, it)));
        for (group, sample) in all.filter(|(_, it)| !answers.contains(&&it.answer)).take(SAMPLES) {
            if score.is_one_sided {
                match run(group, sample)? {
                    Some(failure) if failure.verdict.is_limit() => break,
                    failure => score.is_one_sided = failure.is_some(),
                }
            }
        }
        if score.is_one_sided {
            score.failed.append(&mut score.passed);
        }
        score.failed.push(ALL_INPUTS);
        Ok(score)
    }
}

/// Whether the `failure` is in the `group`, and counts there.
fn fails<P: Problem>(group: &Group<P>, Failure { cases, run, .. }: &Failure<P>) -> bool {
    let is_forgiven = group.test == Test::FirstWord
        && run.ending == Ending::Finished
        && first_word(&run.output) == first_word(&P::expected(cases));
    cases.iter().all(group.holds)
        && (cases.len() > 1) == (group.test == Test::Together)
        && !is_forgiven
}

/// Inputs of a `group`, evenly spaced up to its largest. If answers differ, so do theirs.
fn samples<P: Problem>(group: &Group<P>, inputs: &[Vec<P>]) -> Vec<Sample<P>> {
    let parts = |(source, cases): (usize, &Vec<P>)| {
        let held = cases.iter().filter(|case| (group.holds)(case)).cloned().collect_vec();
        let length = if group.test == Test::Together { held.len().max(2) } else { 1 };
        let sample = |cases: &[P]| Sample {
            cases: cases.to_vec(),
            source,
            answer: first_word(&P::expected(cases)),
        };
        held.chunks_exact(length).map(sample).collect_vec()
    };
    let all = inputs.iter().enumerate().flat_map(parts).collect_vec();
    let first = all.first().map(|sample| sample.answer.clone());
    let (same, other): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|sample| Some(&sample.answer) == first.as_ref());
    let most = if other.is_empty() { SAMPLES } else { SAMPLES / 2 };
    let spaced = |all: Vec<Sample<P>>| {
        let step = all.len().div_ceil(most).max(1);
        all.into_iter().rev().step_by(step)
    };
    spaced(same).chain(spaced(other)).sorted_by_key(|sample| sample.source).collect()
}

fn first_word(output: &[u8]) -> Vec<u8> {
    words(output).next().unwrap_or_default().to_vec()
}
