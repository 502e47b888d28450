//! What must hold for any input. `scripts/fuzz` drives this, and the tests replay samples.

use crate::blocked_board::BlockedBoard;
use crate::case::Case;
use crate::{Board, distance};
use knight_cli::limits::LONGEST_SIDE;
use knight_core::holes::Holes;
use knight_core::notation::Notation;
use knight_core::tokens::Tokens;
use knight_read::{blocked, pairs};

/// As a judge's input and as each file of squares, `data` is read soundly or refused in one line.
pub fn readers(data: &[u8]) {
    let mut tokens = Tokens::new(data);
    let judged = tokens.case_count().and_then(|cases| {
        (0..cases).try_for_each(|_| {
            let Case { board, from, to } = Case::read(&mut tokens, LONGEST_SIDE)?;
            let moves = distance(board, from, to);
            assert!(board.contains(from) && board.contains(to));
            assert_eq!(moves, distance(board, to, from));
            if board.rows <= 16 {
                assert_eq!(
                    moves,
                    BlockedBoard::new(&Holes::none(board))?.search(from, Some(to)).get(to)
                );
            }
            Ok(())
        })
    });
    let board = Board { rows: 3, cols: 4 };
    let avoided = blocked::read(data, board, Notation::FromZero)
        .map(|blocked| assert!(blocked.squares.iter().all(|&(square, _)| board.contains(square))));
    let parse = |text: &str| Notation::FromZero.parse(board, text).ok();
    let paired = pairs::read(data, "a square", parse, |from, to| {
        assert!(board.contains(from) && board.contains(to));
        Ok(())
    });
    for message in
        [judged, avoided, paired].into_iter().filter_map(Result::err).map(|e| e.to_string())
    {
        assert!(message.starts_with("line ") && !message.contains(char::is_control), "{message:?}");
    }
}
