//! Rule 6: a label is what counts up, or what is the same on every line.

use crate::table::{Cell, Line};
use itertools::Itertools;
use knight_core::board::Board;

const SIZE_WORDS: [&str; 4] = ["size", "board", "grid", "rows"];

/// Whether the `cells` of one column, or of one row, are labels. `1 2 3`, `8 7 6 ... 1` and `a b c`
/// are. So is one word, or a time, on every line.
pub fn is_label(cells: impl Iterator<Item = Cell> + Clone) -> bool {
    let is_word = |cell: Cell| matches!(cell, Cell::Word(_) | Cell::Time);
    counts(cells.clone()) || cells.clone().all_equal_value().is_ok_and(is_word)
}

/// Whether at least two `cells` count up from 0, 1 or `a`, or down to one of those.
pub fn counts(cells: impl Iterator<Item = Cell> + Clone) -> bool {
    let steps = || cells.clone().map(place_in_count).tuple_windows().map(|(a, b)| Some(b? - a?));
    let end = match steps().next() {
        Some(Some(1)) => cells.clone().next(),
        Some(Some(-1)) => cells.clone().last(),
        _ => return false,
    };
    let is_lowest = matches!(end, Some(Cell::Number(0 | 1) | Cell::Letter(b'a' | b'A')));
    is_lowest && steps().all_equal()
}

/// Letters lie far from numbers, so that no count goes from one to the other.
fn place_in_count(cell: Cell) -> Option<i64> {
    match cell {
        Cell::Number(number) => Some(number.into()),
        Cell::Letter(letter) => Some(i64::MAX / 2 + i64::from(letter)),
        _ => None,
    }
}

/// Whether a `line` names a grid's columns. A word for the corner may stand before them.
pub fn is_line_of_labels(line: Line) -> bool {
    counts(line.filled().skip_while(|cell| matches!(cell, Cell::Word(_) | Cell::Hole)))
}

/// Whether a `line` gives the size of the `board`, as `3 4` and `Board 3 x 4` do.
pub fn is_size(line: Line, board: Option<Board>) -> bool {
    let Some(board) = board else { return false };
    let is_mark =
        |it: Cell| matches!(it, Cell::Mark(_) | Cell::Dashes(_) | Cell::Hole | Cell::Odd(_));
    !line.cells().any(is_mark) && line.numbers() == [board.rows as i32, board.cols as i32]
}

/// Whether a word says that a `line` is the size. Without one, `6 6` may be the last square of 6x6.
pub fn names_the_size(line: Line, board: Option<Board>) -> bool {
    let says_size = |word: Cell| SIZE_WORDS.contains(&&*line.table.store.show(word).to_lowercase());
    is_size(line, board) && line.words().any(says_size)
}

/// Whether the `numbers` beside so many `moves` are their labels. Each move has equally many. One
/// of them counts up from 0 or 1, and any other does so too or is always the same, as in `3/36`.
pub fn are_move_numbers(numbers: &[i32], moves: usize) -> bool {
    if numbers.is_empty() {
        return true;
    }
    if moves == 0 || numbers.len() % moves != 0 {
        return false;
    }
    let each = numbers.len() / moves;
    // One move cannot show that a number is always the same.
    if moves == 1 && each > 1 {
        return false;
    }
    let column = |index: usize| numbers[index..].iter().step_by(each).copied();
    let counts_up = |index: usize| {
        matches!(numbers[index], 0 | 1) && column(index).tuple_windows().all(|(a, b)| b == a + 1)
    };
    (0..each).any(counts_up) && (0..each).all(|index| counts_up(index) || column(index).all_equal())
}
