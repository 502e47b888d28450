//! The fixtures catch each known mistake, and pass the same solution without it.

use itertools::Itertools;
use knight_core::board::MOVES;
use std::collections::{HashMap, VecDeque};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    StateKept,
    StartNotCheckedForTarget,
    TypoInMove(usize),
    OnlyForwardMoves,
    SquaresCounted,
    EndlessBoardFormula,
    TruncatingDivision,
}
use Mistake::*;

type Point = (i32, i32);

fn solve(input: &str, mistake: Option<Mistake>) -> String {
    let numbers = input.split_whitespace().skip(1).map(|word| word.parse::<i32>().unwrap());
    let mut seen = HashMap::new();
    let answer = |(side, a, b, c, d): (i32, i32, i32, i32, i32)| {
        if mistake != Some(StateKept) {
            seen.clear();
        }
        let moves = match mistake {
            Some(EndlessBoardFormula) => formula((a - c, b - d), i32::div_euclid),
            Some(TruncatingDivision) => formula((a - c, b - d), |x, y| x / y),
            _ => search(side, (a, b), (c, d), &mut seen, mistake),
        };
        format!("{}\n", moves + i32::from(mistake == Some(SquaresCounted)))
    };
    numbers.tuples().map(answer).collect()
}

fn search(
    side: i32,
    from: Point,
    to: Point,
    seen: &mut HashMap<Point, i32>,
    mistake: Option<Mistake>,
) -> i32 {
    let mut steps = MOVES.to_vec();
    match mistake {
        Some(TypoInMove(index)) => steps[index].0 *= -1,
        Some(OnlyForwardMoves) => steps.retain(|step| step.0 > 0),
        _ => {}
    }
    if from == to && mistake != Some(StartNotCheckedForTarget) {
        return 0;
    }
    seen.insert(from, 0);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for next in steps.iter().map(|step| (at.0 + step.0, at.1 + step.1)) {
            if next == to {
                return seen[&at] + 1;
            }
            if (0..side).contains(&next.0)
                && (0..side).contains(&next.1)
                && !seen.contains_key(&next)
            {
                seen.insert(next, seen[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    -1
}

/// A well-known form of the distance on an endless board, which needs division to round down.
fn formula((across, along): Point, divide: fn(i32, i32) -> i32) -> i32 {
    match (across.abs().max(along.abs()), across.abs().min(along.abs())) {
        (1, 0) => 3,
        (2, 2) => 4,
        (x, y) => x - y - 2 * divide(x - 2 * y, if 2 * y > x { 3 } else { 4 }),
    }
}

fn passes(name: &str, mistake: Option<Mistake>) -> bool {
    let path = format!("{}/../../fixtures/bfs-7562/{name}", env!("CARGO_MANIFEST_DIR"));
    let read = |extension| std::fs::read_to_string(format!("{path}.{extension}")).unwrap();
    solve(&read("in"), mistake) == read("out")
}

#[test]
fn each_mistake_fails_its_fixture() {
    let mistakes = [
        (StateKept, "same-board-twice"),
        (StartNotCheckedForTarget, "start-is-target"),
        (OnlyForwardMoves, "target-behind"),
        (SquaresCounted, "one-move"),
        (EndlessBoardFormula, "cramped-corners"),
        (TruncatingDivision, "near-the-diagonal"),
    ];
    for (mistake, name) in
        (0..8).map(|index| (TypoInMove(index), "all-eight-moves")).chain(mistakes)
    {
        assert!(passes(name, None), "{name}");
        assert!(!passes(name, Some(mistake)), "{mistake:?}");
    }
}

#[test]
fn the_diagonal_fixture_isolates_the_division() {
    assert!(passes("near-the-diagonal", Some(EndlessBoardFormula)));
}
