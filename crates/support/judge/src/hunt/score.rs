//! Partial marks: the share of each group's fixed inputs that a program answers rightly.

use super::form::{Cleaning, cleaned, cleanings};
use super::search::find_failure;
use super::verdict::{Verdict, try_input};
use crate::problem::{Group, Problem, Symmetry, words};
use crate::run::once::Ending;
use crate::run::program::Solution;
use crate::stop::Stop;
use itertools::Itertools;

/// The score for every group. Only a program that has passed gets more.
const ALL_GROUPS: f64 = 90.0;
/// The most for answers that are right only without a prompt or a label.
pub const MOST_IF_LABELLED: u32 = 60;

pub struct Scheme<P> {
    groups: Vec<Tried<P>>,
    /// The points that the best fixed output wins.
    free: f64,
}

/// An input in each of its mirror images and turns.
type Images<P> = Vec<Vec<P>>;
/// A group, and those of its inputs that are tried.
type Tried<P> = (Group<P>, Vec<Images<P>>);

pub struct Score {
    pub total: u32,
    pub groups: Vec<Share>,
    /// Whether a prompt or a label was taken out of the outputs.
    pub is_cleaned: bool,
    /// Of the groups' points, those that were won, those of the best fixed output, and all.
    pub points: [f64; 3],
}

/// How a program did in one group.
pub struct Share {
    pub name: &'static str,
    pub points: u32,
    pub right: usize,
    pub tried: usize,
    pub failing_input: Option<String>,
    pub has_timed_out: bool,
}

/// The outputs for a group's inputs, and the input whose time-out has ended it.
struct Answers<'a, P> {
    outputs: Vec<(&'a [P], Vec<u8>)>,
    too_slow: Option<&'a [P]>,
}

/// The score of `solution` on the inputs within `max_area`, as `--score` gives it.
pub fn find_score<P: Problem>(max_area: u64, solution: &dyn Solution) -> Result<u32, Stop> {
    match find_failure::<P>(max_area, solution)?.failure {
        None => Ok(100),
        Some(_) => Ok(Scheme::<P>::within(max_area).score(solution)?.total),
    }
}

impl<P: Problem> Scheme<P> {
    pub fn within(max_area: u64) -> Scheme<P> {
        let images = |cases: &Vec<P>| {
            let kept = cases.iter().filter(|case| case.area() <= max_area);
            let image = |way: Symmetry| kept.clone().map(|case| case.image(way)).collect_vec();
            let all = Symmetry::all().map(image).unique_by(|it| P::write(it)).collect_vec();
            // What is left of several cases must still be several.
            (all[0].len() >= cases.len().min(2)).then_some(all)
        };
        let groups = P::groups()
            .into_iter()
            .map(|it| (it.inputs.iter().filter_map(images).collect_vec(), it));
        let groups = groups.filter(|(all, _)| !all.is_empty()).map(|(all, it)| (it, all)).collect();
        let scheme = Scheme { groups, free: 0.0 };
        Scheme { free: scheme.best_fixed_output(), ..scheme }
    }

    /// A fixed output is one right output, or its first word. It is printed once, or for each case.
    fn best_fixed_output(&self) -> f64 {
        let inputs = self.groups.iter().flat_map(|(_, all)| all).flatten();
        let outputs =
            inputs.map(|it| P::expected(it)).flat_map(|it| [first_word(&it).to_vec(), it]);
        let won = |(output, is_repeated): (Vec<u8>, bool)| {
            let text = [&output[..], b"\n"].concat();
            let answers = self.groups.iter().map(|(_, all)| {
                let outputs = all
                    .iter()
                    .flatten()
                    .map(|it| (&it[..], text.repeat(if is_repeated { it.len() } else { 1 })));
                Answers { outputs: outputs.collect(), too_slow: None }
            });
            points_of(&self.shares(&answers.collect_vec(), None))
        };
        outputs.unique().cartesian_product([false, true]).map(won).fold(0.0, f64::max)
    }

    /// The score of a program that has not passed.
    pub fn score(&self, solution: &dyn Solution) -> Result<Score, Stop> {
        let answers: Vec<Answers<P>> =
            self.groups.iter().map(|(_, all)| answers(all, solution)).try_collect()?;
        let all: f64 = self.groups.iter().map(|(group, _)| f64::from(group.points)).sum();
        let score = |cleaning: Option<Cleaning>| {
            let groups = self.shares(&answers, cleaning);
            let won = points_of(&groups);
            // A cast makes 0 of what is negative, and of 0 / 0.
            let total = (ALL_GROUPS * (won - self.free) / (all - self.free)).round() as u32;
            let total = if cleaning.is_some() { total.min(MOST_IF_LABELLED) } else { total };
            Score { total, groups, is_cleaned: cleaning.is_some(), points: [won, self.free, all] }
        };
        let others = cleanings::<P>().into_iter().map(|it| score(Some(it)));
        Ok(others.fold(score(None), |best, it| if it.total > best.total { it } else { best }))
    }

    fn shares(&self, answers: &[Answers<P>], cleaning: Option<Cleaning>) -> Vec<Share> {
        let share = |((group, all), answers): (&Tried<P>, &Answers<P>)| {
            let is_right = |(cases, output): &&(&[P], Vec<u8>)| {
                let output = &cleaning.map_or_else(|| output.clone(), |it| cleaned(it, output));
                match group.judges_first_word {
                    true => first_word(output) == first_word(&P::expected(cases)),
                    false => P::fault(cases, output).is_none(),
                }
            };
            let (right, wrong): (Vec<_>, Vec<_>) = answers.outputs.iter().partition(is_right);
            Share {
                name: group.name,
                points: group.points,
                right: right.len(),
                tried: all.iter().map(Vec::len).sum(),
                failing_input: answers.too_slow.or(wrong.first().map(|it| it.0)).map(P::write),
                has_timed_out: answers.too_slow.is_some(),
            }
        };
        self.groups.iter().zip(answers).map(share).collect()
    }
}

/// A time-out also takes the input's other images with it. So their order changes no score.
fn answers<'a, P: Problem>(
    inputs: &'a [Images<P>],
    solution: &dyn Solution,
) -> Result<Answers<'a, P>, Stop> {
    let mut outputs = Vec::new();
    for images in inputs {
        let before = outputs.len();
        for cases in images {
            let run = match try_input(cases, solution)? {
                Ok(run) => run,
                Err(failure) if failure.verdict == Verdict::TooSlow => {
                    outputs.truncate(before);
                    return Ok(Answers { outputs, too_slow: Some(cases) });
                }
                Err(failure) => failure.run,
            };
            let counts = matches!(run.ending, Ending::Finished | Ending::Crashed(_));
            outputs.push((&cases[..], if counts { run.output } else { Vec::new() }));
        }
    }
    Ok(Answers { outputs, too_slow: None })
}

fn points_of(shares: &[Share]) -> f64 {
    shares.iter().map(|it| f64::from(it.points) * it.right as f64 / it.tried as f64).sum()
}

fn first_word(output: &[u8]) -> &[u8] {
    words(output).next().unwrap_or_default()
}
