//! The fixtures catch each known mistake, and pass the same solution without it.

use super::fixture;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    StartAssumedAtA1,
    ClosingMoveSkipped,
    RepeatsIgnored,
    GapsAddUpToThree,
    AnswersAtFirstFaultAndAgainAtEnd,
    AnswersBeforeLastSquare,
    LowerCase,
}
use Mistake::*;

fn solve(input: &str, mistake: Option<Mistake>) -> String {
    let is = |this| mistake == Some(this);
    let mut path = input.split_whitespace().map(str::as_bytes).collect_vec();
    if is(StartAssumedAtA1) {
        path[0] = b"A1";
    }
    if is(AnswersBeforeLastSquare) {
        path.pop();
    }
    let is_move = |(from, to): (&&[u8], &&[u8])| {
        let (files, ranks) = (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]));
        if is(GapsAddUpToThree) { files + ranks == 3 } else { files * ranks == 2 }
    };
    let steps = path.len() - usize::from(is(ClosingMoveSkipped) || is(AnswersBeforeLastSquare));
    let valid = path.iter().circular_tuple_windows().take(steps).all(is_move)
        && (is(RepeatsIgnored) || path.iter().duplicates().next().is_none());
    let verdict = if valid { "Valid\n" } else { "Invalid\n" };
    match mistake {
        Some(LowerCase) => verdict.to_lowercase(),
        Some(AnswersAtFirstFaultAndAgainAtEnd) if !valid => verdict.repeat(2),
        _ => verdict.to_string(),
    }
}

#[test]
fn each_mistake_fails_its_fixture() {
    for (mistake, name) in [
        (StartAssumedAtA1, "start-not-a1"),
        (ClosingMoveSkipped, "not-closed"),
        (RepeatsIgnored, "repeated-square"),
        (GapsAddUpToThree, "three-in-a-line"),
        (AnswersAtFirstFaultAndAgainAtEnd, "fault-in-first-move"),
        (AnswersBeforeLastSquare, "fault-in-last-square"),
        (LowerCase, "sample"),
    ] {
        let (input, output) = (fixture(&format!("{name}.in")), fixture(&format!("{name}.out")));
        assert_eq!(solve(&input, None), output, "{name}");
        assert_ne!(solve(&input, Some(mistake)), output, "{mistake:?}");
    }
}
