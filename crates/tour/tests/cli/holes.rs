//! `tour solve` with `--avoid` and `--finish`.

use crate::harness::{assert_says, command, stdout};
use itertools::Itertools;

fn solve(arguments: &str, input: &str) -> String {
    stdout(command(&format!("solve {arguments}")).write_stdin(input))
}

#[test]
fn every_format_and_look_up_goes_round_the_holes() {
    let ring = "3x3 --avoid 2,2 --from a3 --to b1";
    for (part, printed) in [
        ("", "1 4 7\n6 # 2\n3 8 5\n"),
        ("--closed --rows 2-3", "6 # 2\n3 8 5\n"),
        ("--format moves", "a3\nc2\na1\nb3\nc1\na2\nc3\nb1\n"),
        ("--format coordinates", "1,1\n2,3\n3,1\n1,2\n3,3\n2,1\n1,3\n3,2\n"),
        ("--nth 8", "3,2\n"),
        ("--number-of c1", "5\n"),
    ] {
        assert_eq!(solve(&format!("{ring} {part}"), ""), printed);
    }
}

#[test]
fn with_no_holes_the_tour_is_the_usual_one() {
    assert_eq!(solve("9x12 --avoid-file -", ""), solve("9x12", ""));
}

#[test]
fn a_walk_is_finished_in_any_layout() {
    for (options, walk) in [
        ("", "a5 b3 a1"),
        ("--to c3", "(0, 0), (2, 1), (4, 0)"),
        ("--avoid e5 --closed", "1,1\n3,2\n5,1"),
        ("", "1 . . . .\n. . . . .\n. 2 . . .\n. . . . .\n3 . . . #"),
    ] {
        let tour = solve(&format!("5x5 --finish - --format moves {options}"), walk);
        let holes = usize::from(walk.contains('#') || options.contains("avoid"));
        assert!(tour.starts_with("a5\nb3\na1\n"), "{tour}");
        assert_eq!(tour.lines().unique().count(), 25 - holes);
    }
    assert!(solve("8x8 --finish - --format coordinates", "4,5").starts_with("4,5\n"));
}

#[test]
fn the_move_that_lost_the_tour_is_named_with_one_that_keeps_it() {
    let walk = "a1 b3 c5 e4 f2 d1 c3 e2 d4 c2 e3 c4".split(' ').collect_vec();
    let mut finish = command("solve 6x6 --finish -");
    let run = assert_says(finish.write_stdin(walk.join(" ")), 1, ") lost the tour; ");
    let message = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    let words = message.split([' ', '(', ')']).filter(|word| !word.is_empty()).collect_vec();
    let (number, better): (usize, _) = (words[2].parse().unwrap(), words[11]);
    assert_eq!([words[3], words[5]], walk[number - 2..number]);
    finish.write_stdin(walk[..number].join(" ")).assert().code(1);
    finish.write_stdin(walk[..number - 1].join(" ") + " " + better).assert().success();
}

#[test]
fn no_tour_has_a_reason_and_bad_input_an_error() {
    for (arguments, input, status, message) in [
        (
            "8x8 --avoid a1 --avoid h8",
            "",
            1,
            "32 of the top left corner's colour and 30 of the other",
        ),
        ("8x8 --avoid a1 --from b2", "", 1, "the ends must have the colour with more squares"),
        ("8x8 --avoid-file -", "b3 c2 d4 e5", 1, "8,1 is cut off from 1,1"),
        ("8x8 --avoid b3 --avoid d4 --closed", "", 1, "has 0 free ends for 1 such square (a1)"),
        (
            "4x4 --avoid a1 --avoid b1 --closed",
            "",
            1,
            "no closed tour of 4x4: a full search found none",
        ),
        ("1x1 --avoid a1", "", 1, "every square is a hole"),
        ("5x5 --finish -", "b1 c3", 1, "the start itself has no tour of 5x5 from b1: moves alt"),
        ("4x8000 --closed --finish -", "a1", 1, "the start itself has no closed tour of 4x8000"),
        ("8x8 --finish -", "a1 b3 b4 a1", 2, "move 3 (b3 to b4) is not a knight's move"),
        ("8x8 --finish -", "a1 b3 c5 d3 c1 b3", 2, "move 6 (c1 to b3) visits a square again"),
        ("8x8 --finish - --avoid b3", "a1 b3", 2, "move 2 (a1 to b3) is on a hole"),
        ("8x8 --finish - --from b3", "a1 b3", 2, "--from (b3) is not where the walk starts"),
        ("3x4 --finish -", "1 . . .\n. . 2 .\n. 2 . .", 2, "the number 2 stands on c2 and b1"),
        ("4x4 --finish -", "1 . . .\n. . 2 .\n. . . .", 2, "expected the 4x4 board"),
        ("8x8 --finish - --avoid-file -", "", 2, "only one"),
        ("8x8 --to h1 --avoid-file -", "a1\nh1", 2, "--to (h1) is blocked by line 2"),
        ("3x3 --avoid b2 --nth 9", "", 2, "expected 1 to 8"),
        ("3x3 --avoid b2 --number-of b2", "", 2, "a hole"),
        ("1000x1001 --avoid a1", "", 2, "at most 1000000"),
    ] {
        assert_says(command(&format!("solve {arguments}")).write_stdin(input), status, message)
            .stdout("");
    }
}

#[test]
fn it_is_said_how_a_file_of_holes_was_read() {
    for (arguments, input, status, message) in [
        ("6x6", "6 6\n1 2", 2, "line 1: cannot tell whether this is the board's size or a square"),
        ("3x3", "xxx\n..x\nxxx", 1, "; 7 of 9 squares are holes"),
        ("3x3", "K..\n.#.\n.S.", 2, "cannot tell which S, K or N of the drawing is the start"),
    ] {
        let mut run = command(&format!("solve {arguments} --avoid-file -"));
        assert_says(run.write_stdin(input), status, message);
    }
    for (arguments, input) in
        [("3x3 --from b1", "K..\n.#.\n.S."), ("6x6", "1 2\n6 6"), ("6x6", "6,6\n1 2")]
    {
        let mut run = command(&format!("solve {arguments} --avoid-file -"));
        run.write_stdin(input).assert().success().stderr("");
    }
}

#[test]
fn a_drawing_gives_the_start_unless_something_else_does() {
    let folder = tempfile::tempdir().unwrap();
    let start = |arguments: &str, input: &str| {
        std::fs::write(folder.path().join("map"), "...\n.#.\n..S").unwrap();
        let mut run = command(&format!("solve 3x3 --avoid-file map --nth 1 {arguments}"));
        run.current_dir(&folder).write_stdin(input).assert().success()
    };
    start("", "").stdout("3,3\n");
    start("--from 1,2", "").stdout("1,2\n");
    start("--finish -", "a3 c2").stdout("1,1\n");
    start("--finish -", ". 2 .\n. . .\n. . .").stdout("3,3\n");
    let puzzle =
        command("puzzle 3x3 --givens 8 --avoid-file -").write_stdin("...\n.#.\n..K").unwrap();
    assert!(puzzle.stdout.ends_with(b" 1\n"));
}
