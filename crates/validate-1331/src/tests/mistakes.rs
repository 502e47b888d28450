//! A student's solution with each known mistake. Its fixture and `stress` must catch it.

use super::fixture;
use crate::problem::Case;
use fastrand::Rng;
use itertools::Itertools;
use knight_core::board::MOVES;
use knight_judge::problem::Problem;
use knight_judge::{Ending, Exit, find_failure, find_score};
use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    StartAssumedAtA1,
    ClosingMoveSkipped,
    RepeatsIgnored,
    RepeatsFoundBySum,
    MovesIgnored,
    GapsAddUpToThree,
    AnswersAtFirstFaultAndGoesOn,
    LowerCase,
    LoopOneMoveShort,
    FirstSquareNotRecorded,
    LastSquareNotLookedUp,
    ShortStepAlongFileAllowed,
    WeakerClosingRule,
    ClosingGapsAddUpToThree,
    ClosingDirectionMissing(usize),
    DigitReadFirst,
}
use Mistake::*;

type Point = (i32, i32);

fn solve(input: &str, mistake: Option<Mistake>) -> Result<String, Ending> {
    let makes = |this| mistake == Some(this);
    let read = |word: &str| {
        let (letter, digit) = if makes(DigitReadFirst) { (1, 0) } else { (0, 1) };
        let rank: i32 =
            word[digit..=digit].parse().map_err(|_| Ending::Crashed(Exit::Status(1)))?;
        Ok((6 - rank, i32::from(word.as_bytes()[letter] - b'A')))
    };
    let path: Vec<Point> = input.split_whitespace().map(read).try_collect()?;
    let is_move = |from: Point, to: Point| {
        let (ranks, files) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        match mistake {
            Some(MovesIgnored) => true,
            Some(GapsAddUpToThree) => ranks + files == 3,
            Some(ShortStepAlongFileAllowed) => {
                ranks == 1 && files != 1 && files < 3 || (ranks, files) == (2, 1)
            }
            _ => ranks * files == 2,
        }
    };
    let (mut output, mut is_valid, mut seen) = (String::new(), true, HashSet::new());
    if !makes(FirstSquareNotRecorded) {
        seen.insert(path[0]);
    }
    for index in 1..36 {
        let is_unchecked = makes(RepeatsIgnored)
            || makes(RepeatsFoundBySum)
            || index == 35 && makes(LastSquareNotLookedUp);
        let is_new = seen.insert(path[index]) || is_unchecked;
        let is_legal =
            is_move(path[index - 1], path[index]) || index == 35 && makes(LoopOneMoveShort);
        if is_valid && !(is_new && is_legal) {
            is_valid = false;
            output += if makes(AnswersAtFirstFaultAndGoesOn) { "Invalid\n" } else { "" };
        }
    }
    is_valid &= !makes(RepeatsFoundBySum)
        || path.iter().map(|(row, col)| 6 * row + col).sum::<i32>() == (0..36).sum();
    let start = if makes(StartAssumedAtA1) { (5, 0) } else { path[0] };
    let step = (start.0 - path[35].0, start.1 - path[35].1);
    is_valid &= match mistake {
        Some(ClosingMoveSkipped) => true,
        Some(WeakerClosingRule) => step.0.abs() <= 2 && step.1.abs() <= 2,
        Some(ClosingGapsAddUpToThree) => step.0.abs() + step.1.abs() == 3,
        Some(ClosingDirectionMissing(missing)) => (0..8).any(|i| i != missing && MOVES[i] == step),
        _ => is_move(path[35], start),
    };
    let words = if makes(LowerCase) { ["invalid", "valid"] } else { ["Invalid", "Valid"] };
    Ok(output + words[usize::from(is_valid)] + "\n")
}

#[test]
fn each_mistake_fails_its_fixture_and_stress() {
    let mistakes = [
        (StartAssumedAtA1, "start-not-a1"),
        (ClosingMoveSkipped, "not-closed"),
        (RepeatsIgnored, "repeated-square"),
        (RepeatsFoundBySum, "repeats-that-add-up"),
        (GapsAddUpToThree, "three-in-a-line"),
        (AnswersAtFirstFaultAndGoesOn, "fault-in-first-move"),
        (LowerCase, "sample"),
        (LoopOneMoveShort, "fault-in-last-move"),
        (FirstSquareNotRecorded, "first-square-repeated"),
        (LastSquareNotLookedUp, "last-square-repeated"),
        (ShortStepAlongFileAllowed, "short-step-along-a-file"),
        (WeakerClosingRule, "ends-next-to-the-start"),
        (ClosingGapsAddUpToThree, "closes-three-in-a-line"),
        (DigitReadFirst, "sample"),
    ];
    let closings =
        (0..8).map(|i| (ClosingDirectionMissing(i), format!("closing-direction-{}", i + 1)));
    let inputs = Case::inputs(&mut Rng::with_seed(1));
    for (mistake, name) in closings.chain(mistakes.map(|(mistake, name)| (mistake, name.into()))) {
        let (input, output) = (fixture(&format!("{name}.in")), fixture(&format!("{name}.out")));
        assert_eq!(solve(&input, None).unwrap(), output, "{name}");
        let report = super::explain(&input, Some("6x6"), false).unwrap();
        let is_fault = |line: &&str| {
            ["Bad step", "Repeat", "Not closed"].iter().any(|kind| line.starts_with(kind))
        };
        assert_eq!(
            report.lines().filter(is_fault).count(),
            if mistake == RepeatsFoundBySum { 2 } else { usize::from(output != "Valid\n") },
            "{name}"
        );
        assert_ne!(solve(&input, Some(mistake)), Ok(output), "{mistake:?}");
        let findings =
            find_failure::<Case>(36, &|input: &str| solve(input, Some(mistake))).unwrap();
        assert!(findings.failure.is_some() && findings.right < 50, "{mistake:?}");
    }
    let findings = find_failure::<Case>(36, &|input: &str| solve(input, None)).unwrap();
    assert!(findings.failure.is_none() && findings.right == inputs.len() as u64);
}

#[test]
fn the_inputs_of_stress_cover_every_place() {
    let (mut closings, mut lone_steps, mut repeats) =
        (HashSet::new(), HashSet::new(), HashSet::new());
    for Case { path } in Case::inputs(&mut Rng::with_seed(2)).concat() {
        let steps = path.iter().circular_tuple_windows().enumerate();
        let bad = steps
            .filter(|(_, (from, to)): &(_, (&crate::Square, _))| !from.attacks(**to))
            .collect_vec();
        let repeated = path.iter().positions(|square| path.iter().duplicates().contains(square));
        match (&bad[..], &repeated.collect_vec()[..]) {
            ([], []) => _ = closings.insert((path[35], path[0])),
            ([], &[first, again]) => repeats.extend([first, again]),
            ([(place, (a, b))], []) => {
                _ = lone_steps.insert((*place, a.row.abs_diff(b.row), a.col.abs_diff(b.col)))
            }
            ([_, _], []) | ([], [_, _, _, _, ..]) => {}
            _ => panic!("too many faults in {path:?}"),
        }
    }
    // A 6x6 board has 160 moves, counting both directions.
    assert_eq!((closings.len(), lone_steps.len(), repeats.len()), (160, 36 * 8, 36));
}

#[test]
fn a_program_that_is_wrong_now_and_then_does_not_pass() {
    for period in [7, 100, 333] {
        let runs = AtomicU32::new(1);
        let unsteady = |input: &str| {
            let is_unlucky = runs.fetch_add(1, Ordering::Relaxed) % period == 0;
            solve(input, is_unlucky.then_some(LowerCase))
        };
        let findings = find_failure::<Case>(36, &unsteady).unwrap();
        assert!(findings.failure.is_some() && findings.is_unsteady, "{period}");
    }
}

#[test]
fn a_narrow_slip_keeps_most_points_and_a_fixed_output_wins_none() {
    assert_eq!(Case::groups().iter().map(|group| group.points).sum::<u32>(), 90);
    let with =
        |mistake| find_score::<Case>(36, &|input: &str| solve(input, Some(mistake))).unwrap();
    let slips = [
        GapsAddUpToThree,
        MovesIgnored,
        ClosingMoveSkipped,
        RepeatsIgnored,
        RepeatsFoundBySum,
        LoopOneMoveShort,
        LowerCase,
    ];
    assert_eq!(slips.map(with), [76, 24, 70, 66, 82, 85, 60]);
    let with_full_stop = |input: &str| Ok(solve(input, None)?.replace('\n', ".\n"));
    assert_eq!(find_score::<Case>(36, &with_full_stop).unwrap(), 60);
    assert_eq!((0..8).map(|it| with(ClosingDirectionMissing(it))).unique().collect_vec(), [79]);
    assert_eq!(with(FirstSquareNotRecorded), with(LastSquareNotLookedUp));
    for output in ["Valid", "Invalid"] {
        assert_eq!(find_score::<Case>(36, &|_: &str| Ok(output.into())).unwrap(), 0);
    }
}
