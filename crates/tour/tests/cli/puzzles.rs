//! Given numbers in `solve`, `count` and `puzzle`.

use crate::harness::{assert_says, command, stdout};
use fastrand::Rng;
use itertools::Itertools;

fn run(arguments: &str, input: &str) -> String {
    stdout(command(arguments).write_stdin(input))
}

fn keeps(grid: &str, puzzle: &str) -> bool {
    let mut cells = grid.split_whitespace().zip_eq(puzzle.split_whitespace());
    cells.all(|(cell, given)| cell == given || given == "." && cell != "#")
}

#[test]
fn a_puzzle_that_is_made_has_one_solution() {
    for board in ["1x1", "3x4", "3x3 --avoid b2", "5x5", "6x6 --avoid c3 --avoid d3", "8x3"] {
        let puzzle = run(&format!("puzzle {board} --seed 3"), "");
        let size = board.split(' ').next().unwrap();
        assert_eq!(run(&format!("count {size} --finish -"), &puzzle), "1\n", "{puzzle}");
        assert!(keeps(&run(&format!("solve {size} --finish -"), &puzzle), &puzzle));
    }
    assert_ne!(run("puzzle 5x5 --seed 1", ""), run("puzzle 5x5 --seed 2", ""));
}

#[test]
fn more_numbers_are_added_to_a_seed_s_own_from_the_1_on() {
    let least = run("puzzle 6x6 --seed 7", "");
    let (mut before, tour) = (least.clone(), run("solve 6x6 --finish -", &least));
    assert_eq!(run("puzzle 6x6 --seed 7 --givens 6", ""), least);
    for count in [7, 8, 20, 36] {
        let puzzle = run(&format!("puzzle 6x6 --seed 7 --givens {count}"), "");
        let numbers = puzzle.split_whitespace().filter(|&cell| cell != ".").collect_vec();
        assert!(numbers.len() == count && numbers.contains(&"1"), "{puzzle}");
        assert!(keeps(&puzzle, &before) && keeps(&tour, &puzzle), "{puzzle}");
        before = puzzle;
    }
    for count in [5, 37] {
        let mut run = command(&format!("puzzle 6x6 --seed 7 --givens {count}"));
        assert_says(&mut run, 2, "this seed needs at least 6 numbers").stdout("");
    }
}

#[test]
fn any_numbers_of_a_tour_are_read_and_kept() {
    let random = &mut Rng::with_seed(4);
    for board in ["3x4", "4x3", "5x5", "6x6 --avoid c3 --avoid d3", "8x8"] {
        let (grid, size) = (run(&format!("solve {board}"), ""), &board[..3]);
        for share in (0..40).map(|round| round as f32 / 50.0) {
            let mut cell = |cell| if cell == "#" || random.f32() < share { cell } else { "." };
            let puzzle = grid.lines().map(|row| row.split(' ').map(&mut cell).join(" ")).join("\n");
            assert!(keeps(&run(&format!("solve {size} --finish -"), &puzzle), &puzzle), "{puzzle}");
        }
    }
}

#[test]
fn all_prints_what_count_counts() {
    let puzzle = ". . . . . .\n. . . . . .\n. . 9 . . .\n. . . . . 21\n. . . . . .";
    for (wanted, input, count) in [
        ("3x4", "", Some(16)),
        ("5x5 --from a1", "", Some(304)),
        ("5x6 --closed", "", Some(8)),
        ("5x6 --closed --to a1", "", Some(16)),
        ("3x3 --avoid b2", "", Some(16)),
        ("3x3 --avoid b2 --closed", "", Some(1)),
        ("5x5 --finish -", "a1 b3", Some(152)),
        ("5x6 --finish -", puzzle, None),
    ] {
        let counted: usize = run(&format!("count {wanted}"), input).trim().parse().unwrap();
        assert!(counted > 0 && count.is_none_or(|count| count == counted), "{wanted}: {counted}");
        for format in ["grid", "moves"] {
            let all = run(&format!("solve {wanted} --all --format {format}"), input);
            let tours = all.trim_end().split("\n\n").collect_vec();
            assert!(tours.len() == counted && tours.iter().all_unique(), "{wanted}");
        }
    }
}

#[test]
fn the_ends_go_with_the_numbers() {
    let puzzle = ". . .\n. # .\n. . 5";
    assert_eq!(run("solve 3x3 --finish - --to b1 --closed", puzzle), "1 4 7\n6 # 2\n3 8 5\n");
    assert_eq!(run("solve 3x3 --finish - --from a3 --to c2 --nth 2", puzzle), "3,2\n");
    assert_eq!(run("count 3x3 --finish - --from c3", puzzle), "0\n");
}

#[test]
fn no_solution_has_a_reason_and_a_bad_puzzle_an_error() {
    let four_rows = (". ".repeat(16) + "\n").repeat(3) + &". ".repeat(13) + "55 . .";
    let large = format!("5{}", " .".repeat(10)) + &format!("\n.{}", " .".repeat(10)).repeat(9);
    for (arguments, input, status, message) in [
        (
            "solve 3x4",
            "1 4 . .\n. . . .\n. . . 7",
            1,
            "4 on b3 and 7 on d1 must be 3 moves apart, but they have one colour",
        ),
        (
            "solve 3x4",
            "3 . . 4\n. . . .\n. . . .",
            1,
            "3 on a3 and 4 on d3 must be 1 move apart, but the knight needs 5",
        ),
        ("solve 3x4", ". . . .\n. 3 . .\n. . . .", 1, "a full search found none"),
        ("solve 3x4 --from a3", "3 . . .\n. . . .\n. . . .", 1, "a3 cannot be both 1 and 3"),
        ("solve 3x4 --all", ". . . .\n. 3 . .\n. . . .", 1, "a full search found none"),
        ("solve 3x4", "3 . . .\n. . 3 .\n. . . .", 2, "the number 3 stands on a3 and c2"),
        ("count 3x4", "13 . . .\n. . . .\n. . . .", 2, "the number 13 on a3 is too large for 12"),
        ("solve 3x4 --avoid a3", "3 . . .\n. . . .\n. . . .", 2, "stands on the hole a3"),
        ("solve 10x11", &large, 2, "a grid with missing numbers takes at most 100"),
        ("solve 10x11 --all", "a1", 2, "--all takes at most 100"),
        ("count 10x11", "a1", 2, "too large to count"),
        ("solve 4x16", &four_rows, 1, "a full search found none"),
        ("solve 5x5 --all --format svg", "a1", 2, "only with the text formats"),
        ("solve 5x5 --animate", "a1", 2, "only with --format svg"),
    ] {
        let mut run = command(&format!("{arguments} --finish -"));
        assert_says(run.write_stdin(input), status, message).stdout("");
    }
    assert_says(&mut command("puzzle 4x4"), 1, "no tour of 4x4").stdout("");
    assert_says(&mut command("puzzle 10x11"), 2, "a puzzle takes at most 100").stdout("");
}
