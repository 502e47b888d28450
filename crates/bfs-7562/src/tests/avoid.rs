use crate::{Board, avoid, fuzzing};

fn read(text: &str) -> Result<Vec<(u32, u32)>, String> {
    let mut squares = Vec::new();
    let board = Board { rows: 8, cols: 8 };
    let result =
        avoid::read(text.as_bytes(), board, |square| squares.push((square.row, square.col)));
    result.map(|()| squares).map_err(|error| error.to_string())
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
        assert_eq!(read(text), Ok(vec![(7, 0), (1, 2)]), "{text:?}");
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
        ("-1,2", "line 1: found \"-1\""),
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
