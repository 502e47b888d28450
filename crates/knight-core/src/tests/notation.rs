use crate::board::{Board, Square};
use crate::fuzzing;
use crate::notation::Notation::{Algebraic, FromOne, FromZero};

#[test]
fn files_go_on_after_z() {
    let board = Board { rows: 2, cols: 1000 };
    for (col, name) in
        [(0, "a1"), (25, "z1"), (26, "aa1"), (52, "ba1"), (701, "zz1"), (702, "aaa1")]
    {
        let square = Square { row: 1, col };
        assert_eq!(Algebraic.show(board, square), name);
        assert_eq!(Algebraic.parse(board, &name.to_uppercase()), Ok(square));
    }
}

#[test]
fn rows_and_columns_count_from_the_top_left() {
    let board = Board { rows: 3, cols: 4 };
    assert_eq!(FromZero.parse(board, "2,3"), Ok(Square { row: 2, col: 3 }));
    assert_eq!(FromOne.parse(board, "2, 3"), Ok(Square { row: 1, col: 2 }));
    assert_eq!(FromOne.parse(board, "a3"), Ok(Square { row: 0, col: 0 }));
}

#[test]
fn what_is_not_a_square_of_the_board_is_refused() {
    let board = Board { rows: 3, cols: 4 };
    for text in
        ["", "a", "1", "a0", "a4", "e1", "0,1", "4,1", "1,5", "1,1,1", "a1x", "é1", "zzzzzzzz1"]
    {
        let message = FromOne.parse(board, text).unwrap_err().to_string();
        assert!(
            message.ends_with("a square of the 3x4 board (a1 to d3, or 1,1 to 3,4)"),
            "{message}"
        );
    }
}

#[test]
fn sides_run_from_one_to_a_billion() {
    assert_eq!("1X1000000000".parse(), Ok(Board { rows: 1, cols: 1_000_000_000 }));
    for text in ["8", "8x", "x8", "0x8", "8x-8", "8x8x8", "1000000001x1", "99999999999999999999x1"]
    {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

#[test]
fn random_text_is_refused_safely_or_round_trips() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces = ["1", "30", "999999999", "x", "\n", ",", "a", "ZZ", " ", "\x1b", "×", "-"];
    for _ in 0..5000 {
        let text: String = (0..random.usize(..7)).map(|_| random.choice(pieces).unwrap()).collect();
        fuzzing::notation(text.as_bytes());
    }
}
