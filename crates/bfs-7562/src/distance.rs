//! Distances and routes on any empty rectangle.

use crate::solution::{formula, search};
use knight_core::board::{Board, Square};

/// The least number of moves from `from` to `to`, in constant time.
///
/// It is `None` if there is no way, as when a square is off the board.
///
/// ```
/// use bfs_7562::{Board, Square, distance};
///
/// let (corner, centre) = (Square { row: 0, col: 0 }, Square { row: 1, col: 1 });
/// assert_eq!(distance(Board { rows: 8, cols: 8 }, corner, centre), Some(4));
/// assert_eq!(distance(Board { rows: 3, cols: 3 }, corner, centre), None);
/// ```
#[inline(always)]
pub fn distance(board: Board, from: Square, to: Square) -> Option<u32> {
    if !board.contains(from) || !board.contains(to) {
        None
    } else if board.rows.min(board.cols) >= 4 {
        Some(formula::solve(board, from, to))
    } else if board.rows <= board.cols {
        on_few_rows(board, from, to)
    } else {
        let flip = |Square { row, col }: Square| Square { row: col, col: row };
        on_few_rows(Board { rows: board.cols, cols: board.rows }, flip(from), flip(to))
    }
}

fn on_few_rows(board: Board, from: Square, to: Square) -> Option<u32> {
    let (across, along) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    match (board.rows, board.cols) {
        (1, _) => (along == 0).then_some(0),
        // Every move goes two columns along and changes row.
        (2, _) => (along % 2 == 0 && along / 2 % 2 == across).then_some(along / 2),
        // Searching these dozen squares is plainer than listing their exceptions.
        (3, 3 | 4) => Some(search::solve(board, from, to)).filter(|&n| n != search::UNSEEN),
        _ if (from.row, to.row, along) == (1, 1, 2) => Some(4),
        _ => Some(formula::solve(board, from, to)),
    }
}

/// One shortest route, both ends included, in constant time a square and constant memory.
///
/// It is `None` if there is no way.
///
/// ```
/// use bfs_7562::{Board, Square, route};
///
/// let (from, to) = (Square { row: 0, col: 0 }, Square { row: 2, col: 4 });
/// let squares: Vec<Square> = route(Board { rows: 8, cols: 8 }, from, to).unwrap().collect();
/// assert_eq!(squares, [from, Square { row: 1, col: 2 }, to]);
/// ```
pub fn route(board: Board, from: Square, to: Square) -> Option<impl Iterator<Item = Square>> {
    // No exception to the formula takes more than five moves, so further off its bounds are exact.
    let exact_from = if board.rows.min(board.cols) >= 3 { 5 } else { u32::MAX };
    let is_at = move |square: Square, moves: u32| {
        is_in_range(square, to, moves)
            && (moves >= exact_from || is_exactly(board, square, to, moves))
    };
    Some(descend(board, from, distance(board, from, to)?, is_at))
}

/// Goes from a square that is so many `moves` away to ever nearer ones. `is_at` tells whether a
/// neighbour of the last square is at a given distance.
pub(crate) fn descend(
    board: Board,
    from: Square,
    moves: u32,
    is_at: impl Fn(Square, u32) -> bool,
) -> impl Iterator<Item = Square> {
    let mut square = from;
    let steps = (0..moves).rev().map(move |left| {
        let nearer = board.moves(square).find(|&next| is_at(next, left));
        square = nearer.expect("a square is one move further than its nearest neighbour");
        square
    });
    std::iter::once(from).chain(steps)
}

/// A move gains at most 2 on one gap, and 3 on both together.
fn is_in_range(from: Square, to: Square, moves: u32) -> bool {
    let [down, across, moves] =
        [from.row.abs_diff(to.row), from.col.abs_diff(to.col), moves].map(u64::from);
    down <= 2 * moves && across <= 2 * moves && down + across <= 3 * moves
}

#[cold]
fn is_exactly(board: Board, from: Square, to: Square, moves: u32) -> bool {
    distance(board, from, to) == Some(moves)
}
