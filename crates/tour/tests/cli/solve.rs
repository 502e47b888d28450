use crate::harness::{assert_says, command, stdout};
use itertools::Itertools;

fn solve(arguments: &str) -> String {
    stdout(&mut command(&format!("solve {arguments}")))
}

#[test]
fn the_grid_is_the_judge_s() {
    for (case, arguments) in
        [("6 8 3 4", "6x8 --from d4"), ("21 40 7 9", "21x40 --from 7,9"), ("1 1 1 1", "1x1")]
    {
        let judged = stdout(command("").write_stdin(format!("1 {case}")));
        assert_eq!(judged, format!("1\n{}", solve(arguments)));
    }
}

#[test]
fn parts_and_look_ups_agree_with_the_grid() {
    let tour = "20x27 --from 9,14 --closed";
    let grid = solve(tour);
    assert_eq!(
        ["1-7", "8", "9-20"].map(|rows| solve(&format!("{tour} --rows {rows}"))).concat(),
        grid
    );
    let number = grid.lines().nth(2).unwrap().split(' ').nth(26).unwrap();
    assert_eq!(solve(&format!("{tour} --number-of aa18")), format!("{number}\n"));
    assert_eq!(solve(&format!("{tour} --nth {number}")), "3,27\n");
    let moves = solve(&format!("{tour} --format moves"));
    assert_eq!(moves.lines().unique().count(), 540);
    assert_eq!(moves.lines().nth(number.parse::<usize>().unwrap() - 1), Some("aa18"));
}

#[test]
fn the_last_square_of_the_largest_board_can_be_looked_up() {
    let (board, last) = ("1000000000x1000000000", "1000000000000000000");
    let square = solve(&format!("{board} --nth {last}"));
    assert_eq!(solve(&format!("{board} --number-of {square}")).trim(), last);
}

#[test]
fn a_tour_ends_where_it_is_told_to() {
    for (arguments, first, last) in [
        ("30x41 --from 3,4 --to 29,39", "3,4", "29,39"),
        ("30x41 --to 29,39", "1,2", "29,39"),
        ("30x41 --to 29,39 --closed", "28,37", "29,39"),
        ("1x1 --to a1", "1,1", "1,1"),
    ] {
        let squares = solve(&format!("{arguments} --format coordinates"));
        assert_eq!((squares.lines().next(), squares.lines().last()), (Some(first), Some(last)));
    }
}

#[test]
fn no_tour_is_explained_with_a_start_that_works() {
    for (arguments, ending) in [
        ("5x5 --from 1,2", "one square too few; try --from 1,1\n"),
        ("4x9 --from b2", "cannot start on an inner line; try --from a4\n"),
        ("3x8 --from 2,3", "small exception, where every path gets stuck; try --from 1,1\n"),
        ("4x4", "small exception, where every path gets stuck\n"),
        ("2x9 --closed", "cannot reach every square\n"),
        ("3x8 --closed", "gets stuck; try --from 1,1 without --closed\n"),
        ("5x5 --closed --from c3", "a square more; try --from c3 without --closed\n"),
        ("9x4 --closed --from b2", "no move joins; try --from a9 without --closed\n"),
        ("8x8 --from a1 --to h8", "the ends must differ in colour; try --to g8\n"),
        ("8x8 --from a1 --to a1", "its ends must differ; try --to a2\n"),
        ("8x8 --from a1 --to h1 --closed", "a knight's move apart; try --to c2\n"),
        ("5x5 --to 1,2", "the end's colour has one square too few; try --to 1,1\n"),
        ("5x5 --from 1,2 --to 3,3", "one square too few; try --from 1,1\n"),
        ("5x5 --from 1,1 --to 3,3 --closed", "a square more; try without --closed\n"),
        ("4x9 --from a1 --to c2", "cannot end on an inner line; try --to b1\n"),
        ("3x100 --from 2,3 --to 1,99", "one of those corners; try --to 1,1\n"),
        ("3x15 --from 1,3 --to 3,3", "too early; try --to 2,2\n"),
        ("3x13 --from 1,3 --to 1,11", "gets stuck; try --to 2,10\n"),
    ] {
        assert_says(&mut command(&format!("solve {arguments}")), 1, ending).stdout("");
    }
}

#[test]
fn bad_requests_are_refused() {
    for (arguments, message) in [
        ("", "<ROWSxCOLS>"),
        ("8", "found \"8\", expected a board"),
        ("8x8 --from 0,0", "--from: found \"0,0\""),
        ("8x8 --to 9,1", "--to: found \"9,1\""),
        ("8x8 --number-of i1", "--number-of: found \"i1\""),
        ("8x8 --nth 0", "expected 1 to 64"),
        ("8x8 --nth 65", "expected 1 to 64"),
        ("8x8 --rows 0-1", "from 1 to 8"),
        ("8x8 --rows 3-2", "from 1 to 8"),
        ("8x8 --rows 1-9", "from 1 to 8"),
        ("8x8 --rows 1-2 --format moves", "only with --format grid"),
        ("8x8 --nth 1 --rows 1-2", "cannot be used with"),
        ("100001x100000", "--rows, --nth and --number-of"),
        ("100001x100000 --format moves", "too many to print"),
        ("20x1000000000 --rows 1-11", "too many to print"),
        ("500x501 --format svg", "at most 250000"),
    ] {
        assert_says(&mut command(&format!("solve {arguments}")), 2, message).stdout("");
    }
}
