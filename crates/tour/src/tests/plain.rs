//! Backtracking with no pruning: slow, and obviously right.

use knight_core::board::{Board, Square};

/// Extends `path` over the squares whose number is 0, until `stop` accepts a full one.
pub fn extend(
    board: Board,
    numbers: &mut [usize],
    path: &mut Vec<Square>,
    square: Square,
    stop: &mut impl FnMut(&[Square]) -> bool,
) -> bool {
    path.push(square);
    numbers[board.index(square)] = path.len();
    let stopped = path.len() as u64 == board.area() && stop(path)
        || board.moves(square).any(|next| {
            numbers[board.index(next)] == 0 && extend(board, numbers, path, next, stop)
        });
    if !stopped {
        numbers[board.index(square)] = 0;
        path.pop();
    }
    stopped
}

/// The judge's answer for a grid of `numbers`, or for none.
pub fn answer(board: Board, numbers: Option<&[usize]>) -> String {
    let Some(numbers) = numbers else { return "0\n".to_string() };
    let line = |row: &[usize]| itertools::join(row, " ") + "\n";
    "1\n".to_string() + &numbers.chunks(board.cols as usize).map(line).collect::<String>()
}
