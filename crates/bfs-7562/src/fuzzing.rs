//! What must hold for any input. `scripts/fuzz` drives this, and the tests replay samples.

use crate::solution::Case;
use crate::table::DistanceTable;
use crate::{Board, avoid, distance};
use knight_cli::limits::LONGEST_SIDE;
use knight_core::tokens::Tokens;

/// As a judge's input and as a file of squares, `data` is read soundly or refused in one line.
pub fn readers(data: &[u8]) {
    let mut tokens = Tokens::new(data);
    let judged = tokens.case_count().and_then(|cases| {
        (0..cases).try_for_each(|_| {
            let Case { board, from, to } = Case::read(&mut tokens, 1..=LONGEST_SIDE)?;
            let moves = distance(board, from, to);
            assert!(board.contains(from) && board.contains(to));
            assert_eq!(moves, distance(board, to, from));
            if board.rows <= 16 {
                assert_eq!(moves, DistanceTable::new(board)?.search(from, Some(to)).get(to));
            }
            Ok(())
        })
    });
    let board = Board { rows: 30, cols: 30 };
    let avoided = avoid::read(data, board, |square| assert!(board.contains(square)));
    for message in [judged, avoided].into_iter().filter_map(Result::err).map(|e| e.to_string()) {
        assert!(message.starts_with("line ") && !message.contains(char::is_control), "{message:?}");
    }
}
