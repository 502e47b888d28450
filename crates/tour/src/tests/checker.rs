//! The checker's verdicts and its words.

use super::{fixture, input_for, plain, starts, verdict};
use crate::checker::{Ruling, check};
use crate::solution::starts::has_tour;
use crate::{Board, Square, Tour, fuzzing};
use fastrand::Rng;
use itertools::Itertools;

/// The message, and whether the output is unreadable.
fn rejection(input: &str, output: &str) -> (String, bool) {
    let judged = verdict(input, output);
    let Ruling::Rejected(_, fault) = &judged else { panic!("{judged}") };
    (judged.to_string(), fault.is_unreadable())
}

#[test]
fn a_missing_1_line_is_named_whatever_follows() {
    let (from_corner, from_below) = ("1 4 7 10 12 9 2 5 3 6 11 8", "3 6 11 8 12 9 2 5 1 4 7 10");
    for (input, output, is_unreadable) in [
        ("1 3 4 1 1", from_corner.to_string(), true),
        ("2 3 4 1 1 2 2 1 1", format!("{from_corner} 0"), false),
        ("2 3 4 1 1 3 4 3 1", format!("{from_corner} {from_below}"), false),
        ("1 3 4 3 1", from_below.to_string(), false),
    ] {
        let (message, found) = rejection(input, &output);
        assert!(message.ends_with("the line with 1 is left out before the grid"), "{message}");
        assert_eq!(found, is_unreadable, "{input}");
    }
}

#[test]
fn each_fault_is_named() {
    let wrong = [
        ("0", "the output says 0, but a tour exists"),
        ("2", "2 is out of range (0 or 1)"),
        ("1  0 3 6 9", "0 at (1,1) is out of range (1 to 12)"),
        ("1  1 4 7 10  13", "13 at (2,1) is out of range (1 to 12)"),
        ("1  1 -1", "-1 at (1,2) is out of range (1 to 12)"),
        ("1  1 4 7 10  12 9 2 5  3 6 7 9", "7 is repeated, at (1,3) and (3,3), and 8 is missing"),
        ("1  3 6 11 8  12 9 2 5  1 4 7 10", "wrong start: 1 is at (3,1), not at (1,1)"),
        ("1  1 4 7 10  8 9 2 5  3 6 11 12", "8 at (2,1) to 9 at (2,2) is not a knight's move"),
    ];
    let unreadable = [
        ("", "the output is cut short, where 0 or 1 should be"),
        ("1  1 4 7 10  12", "the output is cut short at (2,2), where 1 to 12 should be"),
        ("YES", "found \"YES\", expected 0 or 1"),
        ("1  1 -", "found \"-\" at (1,2), expected 1 to 12"),
        ("1  1 4 7 10  12 9 2 5  3 6 11 8  0", "\"0\" is left over at the end"),
    ];
    let labelled = |fault| format!("case 1 (3 4 1 1): {fault}");
    for (output, fault) in wrong {
        assert_eq!(rejection("1 3 4 1 1", output), (labelled(fault), false));
    }
    for (output, fault) in unreadable {
        assert_eq!(rejection("1 3 4 1 1", output), (labelled(fault), true));
    }
}

#[test]
fn a_tour_claimed_where_none_can_be_is_refuted_with_the_reason() {
    let reasons = [
        ("2 9 1 1", "a side of 1 or 2"),
        ("4 4 1 1", "this board is a small exception"),
        ("7 3 4 2", "this start is a small exception"),
        ("5 5 1 2", "colour has one square too few"),
        ("9 4 1 3", "inner line"),
    ];
    for (case, reason) in reasons {
        let (message, is_unreadable) = rejection(&format!("1 {case}"), "1");
        assert!(message.contains(reason) && !is_unreadable, "{message}");
        assert_eq!(verdict(&format!("1 {case}"), "0").to_string(), "ok, 1 case");
    }
}

#[test]
fn the_first_faulty_case_is_reported_but_the_jury_s_failure_comes_first() {
    let judge = |input: &str, output: &str, answer: &str| {
        let verdict = check(input.as_bytes(), output.as_bytes(), Some(answer.as_bytes()));
        verdict.map(|verdict| verdict.to_string()).map_err(|error| error.to_string())
    };
    let input = "3  2 2 1 1  2 3 1 2  3 3 2 1";
    assert_eq!(judge(input, "0 0 0", "0 0 0").unwrap(), "ok, 3 cases");
    assert!(judge(input, "0 1 1", "0 0 0").unwrap().starts_with("case 2 (2 3 1 2): "));
    assert!(
        judge(input, "1", "0 0 1").unwrap_err().starts_with("ANSWER is wrong: case 3 (3 3 2 1)")
    );
    assert!(judge(input, "1", "0 0 0 0").unwrap_err().contains("left over"));
    assert!(
        judge("2  2 2 1 1  2 2 3 1", "1", "0 0").unwrap_err().starts_with("INPUT: line 1, case 2")
    );
    assert!(judge("1 10001 10000 1 1", "0", "0").unwrap_err().contains("at most 100000000"));
}

#[test]
fn the_golden_answers_are_right() {
    for (name, cases) in [("all-inputs", 1225), ("beyond/tiled", 4)] {
        let (input, output) = (fixture(&format!("{name}.in")), fixture(&format!("{name}.out")));
        assert_eq!(verdict(&input, output), Ruling::Right { cases });
    }
}

/// Seeded tours, as the numbers of their squares.
fn samples() -> impl Iterator<Item = (Board, Square, Vec<usize>)> {
    let mut random = Rng::with_seed(3);
    let starts = starts(11, 11).filter(|&(board, start)| board.rows > 1 && has_tour(board, start));
    random.choose_multiple(starts, 300).into_iter().map(|(board, start)| {
        let tour = Tour::open(board, start).unwrap();
        (
            board,
            start,
            board.squares().map(|square| tour.number_of(square).unwrap() as usize).collect(),
        )
    })
}

#[test]
fn harmless_changes_pass() {
    let mut random = Rng::with_seed(1);
    for (board, start, numbers) in samples() {
        let gaps = [" ", "  ", "\t", "\n", "\r\n", " \n\n"];
        let respaced =
            numbers.iter().map(|n| format!("{}{n}", random.choice(gaps).unwrap())).join("");
        assert_eq!(
            verdict(&input_for(board, start), format!("1{respaced}")),
            Ruling::Right { cases: 1 }
        );

        // Walking the tour backwards gives another, from its far end.
        let reversed = numbers.iter().map(|number| numbers.len() + 1 - number).collect_vec();
        let end = board.square(reversed.iter().position(|&number| number == 1).unwrap());
        let output = plain::answer(board, Some(&reversed));
        assert_eq!(verdict(&input_for(board, end), output), Ruling::Right { cases: 1 });
    }
}

#[test]
fn changed_numbers_pass_only_if_they_still_make_a_tour() {
    let mut random = Rng::with_seed(2);
    for ((board, start, mut numbers), change) in samples().cartesian_product(0..4) {
        let (i, j) = (random.usize(..numbers.len()), random.usize(..numbers.len()));
        match change {
            0 => numbers.swap(i, j),
            1 => numbers[i] = random.usize(..=numbers.len() + 1),
            2 => drop(numbers.remove(i)),
            _ => numbers.insert(i, j),
        }
        let square_of = |n| numbers.iter().position(|&number| number == n).map(|i| board.square(i));
        let path: Option<Vec<_>> = (1..=numbers.len()).map(square_of).collect();
        let is_tour = path.is_some_and(|path| {
            path.len() as u64 == board.area()
                && path[0] == start
                && path.iter().tuple_windows().all(|(from, &to)| from.attacks(to))
        });
        let judged = verdict(&input_for(board, start), plain::answer(board, Some(&numbers)));
        assert_eq!(judged == Ruling::Right { cases: 1 }, is_tour, "{board}: {numbers:?}");
    }
}

#[test]
fn garbled_files_get_a_verdict() {
    let mut random = Rng::with_seed(6);
    let clean = format!("{}={}", fixture("sample.in"), fixture("sample.out")).into_bytes();
    for _ in 0..500 {
        let mut data = clean.clone();
        data[random.usize(..clean.len())] = *random.choice(b"0159 \n-x\0\xff").unwrap();
        fuzzing::checker(&data);
    }
}

#[test]
fn an_overlong_number_in_the_input_is_the_jurys_error() {
    let input = format!("{:0>33} 2 2 1 1", 1);
    let error = check(input.as_bytes(), &b"0"[..], None).unwrap_err().to_string();
    assert!(error.starts_with("INPUT: line 1: found"), "{error}");
    fuzzing::checker(input.as_bytes());
}
