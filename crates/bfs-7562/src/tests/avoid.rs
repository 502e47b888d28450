use crate::files::avoid;
use crate::{Board, fuzzing};
use itertools::{Itertools, iproduct};

fn read_on(board: &str, text: &str) -> Result<Vec<(u32, u32)>, String> {
    let board: Board = board.parse().unwrap();
    let blocked = avoid::read(text.as_bytes(), board).map_err(|error| error.to_string())?;
    let squares = board.squares().filter(|&square| blocked[board.index(square)]);
    Ok(squares.map(|square| (square.row, square.col)).collect())
}

fn read(text: &str) -> Result<Vec<(u32, u32)>, String> {
    read_on("8x8", text)
}

#[test]
fn random_maps_are_read_in_every_layout() {
    let mut random = fastrand::Rng::with_seed(2);
    for (rows, cols, _) in iproduct!([1, 2, 3, 4, 10, 11], [1, 2, 3, 4, 6, 10, 40], 0..60) {
        let blocked = iproduct!(0..rows, 0..cols).filter(|_| random.bool()).collect_vec();
        let [free, wall] = random.choice([["0", "1"], [".", "#"]]).unwrap();
        let gap = random.choice(["", " ", ",", "\t", ", "]).unwrap();
        let mut cell = |at| match blocked.contains(&at) {
            false if free == "." && random.u8(..20) == 0 => "K",
            is_blocked => [free, wall][usize::from(is_blocked)],
        };
        let lines =
            (0..rows).map(|row| (0..cols).map(|col| cell((row, col))).join(gap)).collect_vec();
        let sizes = [
            format!("{rows} {cols}\n"),
            format!("{rows}x{cols}\n"),
            "# the walls\n".into(),
            String::new(),
        ];
        let text = random.choice(sizes).unwrap()
            + &match random.u8(..4) {
                0 => format!("[[{}]]", lines.join("], [")),
                _ => lines.join("\r\n"),
            };
        let result = read_on(&format!("{rows}x{cols}"), &text);
        // Only a matrix with very few numbers in a row, or in all, can pass for a list.
        let may_be_list = free == "0" && (cols == 2 || rows * cols <= 6);
        assert!(result == Ok(blocked) || may_be_list && result.is_err(), "{text}\n{result:?}");
    }
}

#[test]
fn a_doubtful_map_is_refused_with_its_cause() {
    for (board, text, cause) in [
        (
            "4x6",
            "0 0 0 1\n0 1 0 0\n0 0 0 0",
            "line 1: this looks like a 3x4 map, but the board is 4x6",
        ),
        ("4x4", "# . .\n# . .", "line 1: this looks like a 2x3 map"),
        ("2x4", "....\n.#.", "line 2: this row of a map has 3 cells, but line 1 has 4"),
        ("3x4", "0 0 0 0\n0 0\n0 0 0 1", "line 2: this row of a map has 2 cells"),
        ("2x5", "0 1\n0 0\n0 0\n1 0\n0 0", "this looks like a 5x2 map"),
        ("12x12", "0 0 0 0\n0 0 10 0\n0 0 0 0", "line 2: found \"10\", expected 0 or 1"),
        ("3x2", "0 1\n1 0\n0 0", "could be a map or a list"),
        ("3x4", "0 0 0 0\n0 2 0 0\n0 0 0 1", "line 2: found 2, expected 0 or 1"),
        ("2x3", "3 2\n...\n.#.", "line 1: this gives a map's size as 3x2"),
        ("2x3", "...\n.X.", "line 2: found \".X.\", expected # or ."),
        ("2x3", "# X .\n# . .", "line 1: found \"X\", expected # or ."),
    ] {
        let refusal = read_on(board, text);
        assert!(refusal.as_ref().is_err_and(|error| error.contains(cause)), "{text}\n{refusal:?}");
    }
}

#[test]
fn lists_of_small_numbers_are_not_taken_for_maps() {
    for text in ["0,1\n1,0", "0 1 1 0", "(0, 1) (1, 0)", "#\n0,1\n# a\n1,0 # b", "1,0\n0,1\n1,0"] {
        assert_eq!(read(text), Ok(vec![(0, 1), (1, 0)]), "{text:?}");
    }
    assert_eq!(read("2,3\n2,3\n2,3\n2,3\n2,3\nd6 d6"), Ok(vec![(2, 3)]));
    for text in ["#", "# a", "# # #", "# none.\n#"] {
        assert_eq!(read(text), Ok(vec![]), "{text:?}");
    }
}

#[test]
fn squares_are_read_as_people_write_them() {
    for text in [
        "a1\nc7\n",
        "\u{feff}A1\r\nC7",
        "a1, 1,2",
        "\"7,0\"\r\"1,2\"",
        "7;0;;\n;;\n1\t2",
        "[[7, 0], [1, 2]]",
        "# walls, 3\na1 # and\n(1, 2) # b2",
    ] {
        assert_eq!(read(text), Ok(vec![(1, 2), (7, 0)]), "{text:?}");
    }
    assert_eq!(read(""), Ok(vec![]));
}

#[test]
fn anything_else_is_refused_with_its_line() {
    for (text, start) in [
        ("a1\n3\n4", "line 2: found \"3,\""),
        ("3 a1", "line 1: found \"3,a1\""),
        ("#N/A,2", "line 1: found \"#N/A\""),
        ("a1-a5", "line 1: found \"a1-a5\""),
        ("\n\n8,0", "line 3: found \"8,0\""),
        ("-1,2", "line 1: found \"-1,2\""),
        ("# \0", "line 1: found \"\\0\" (binary"),
    ] {
        assert!(read(text).unwrap_err().starts_with(start), "{text:?}");
    }
}

#[test]
fn random_text_is_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let pieces = ["1 ", "2 ", "3\n", "4 ", "0 ", "1000000000 ", "#", ",", "a", "\0"];
        let text: String =
            (0..random.usize(..14)).map(|_| random.choice(pieces).unwrap()).collect();
        fuzzing::readers(text.as_bytes());
    }
}
