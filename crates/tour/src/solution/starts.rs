use knight_core::board::{Board, Square};

/// Whether some knight's path from `start` visits every square of `board` once.
pub fn has_tour(board: Board, start: Square) -> bool {
    let (short, long, across, along) = if board.rows <= board.cols {
        (board.rows, board.cols, start.row, start.col)
    } else {
        (board.cols, board.rows, start.col, start.row)
    };
    match (short, long) {
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 7) => start.is_light() && (across, along) != (1, 3),
        (3, 8) => !matches!((across, along), (1, 2 | 5)),
        (3, 4) | (4, _) => is_outer(board, start),
        // Colours alternate, so an odd board starts on the one it has more of.
        _ => board.area() % 2 == 0 || start.is_light(),
    }
}

/// Whether `square` is off the inner lines that a side of 4 has.
pub fn is_outer(board: Board, square: Square) -> bool {
    match (board.rows, board.cols) {
        (4, _) => matches!(square.row, 0 | 3),
        (_, 4) => matches!(square.col, 0 | 3),
        _ => true,
    }
}
