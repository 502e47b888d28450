//! What must hold for any input. `scripts/fuzz` drives this, and the tests replay samples.

use crate::search::Field;
use crate::{Board, avoid, distance, judge};
use knight_core::limits::LONGEST_SIDE;
use knight_core::tokens::Tokens;
use std::io;

/// As a judge's input and as a file of squares, `data` is read soundly or refused in one line.
pub fn readers(data: &[u8]) {
    let judged = judge::solve(
        &mut Tokens::new(data),
        &mut io::sink(),
        1..=LONGEST_SIDE,
        |board, from, to, _| {
            let moves = distance(board, from, to);
            assert!(
                board.contains(from) && board.contains(to) && moves == distance(board, to, from)
            );
            if board.rows <= 16 {
                assert_eq!(moves, Field::new(board)?.search(from, Some(to)).get(to));
            }
            Ok(())
        },
    );
    let board = Board { rows: 30, cols: 30 };
    let avoided = avoid::read(data, board, |square| assert!(board.contains(square)));
    for message in [judged, avoided].into_iter().filter_map(Result::err).map(|e| e.to_string()) {
        assert!(message.starts_with("line ") && !message.contains(char::is_control), "{message:?}");
    }
}
