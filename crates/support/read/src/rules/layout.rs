//! Rule 5: the layout is chosen once, by a fixed order.

use super::grid::has_blank_cells;
use super::header::{Header, find_header, full_width_of, is_axis};
use super::labels::is_line_of_labels;
use super::text::{Data, repeats_words};
use crate::error::{Result, unexpected};
use crate::table::cell::Place;
use crate::table::{Cell, Line, Table};
use itertools::Itertools;
use knight_core::board::Board;

pub enum Layout {
    /// Columns of numbers, whose meaning a header gives.
    Columns(Header),
    Grid(Data),
    /// A list of squares such as `b3`.
    Squares(Data),
    /// A list of `ROW,COL`.
    Pairs(Data),
}

/// 1. With a header, the file is the list that it describes.
/// 2. With two rows of a grid, it is a grid.
/// 3. With two lines of pairs, it is a list of pairs.
/// 4. With a square such as `b3`, it is a list of squares.
/// 5. With a pair, it is a list of pairs.
///
/// Lines of text are looked at only if no plain line fits. What is left is one pair, or one row.
pub fn choose_layout(table: &Table, board: Option<Board>) -> Result<Layout> {
    check_not_empty(table)?;
    if let Some(header) = find_header(table)? {
        return Ok(Layout::Columns(header));
    }
    if has_blank_cells(table) && !table.lines().any(has_square) {
        return Ok(Layout::Grid(Data::Plain));
    }
    for data in [Data::Plain, Data::Worded] {
        let lines = || table.lines().filter(|&line| data.has(line));
        // Empty rows count too, but not by themselves.
        let is_row = |&line: &Line| data.has(line) && is_grid_row(line, board);
        let mut rows = table.all_lines().filter(|line| !line.codes().is_empty()).filter(is_row);
        if table.lines().any(|line| is_row(&line)) && rows.nth(1).is_some() {
            return Ok(Layout::Grid(data));
        }
        if lines().filter(|&line| is_line_of_pairs(line)).nth(1).is_some() {
            return Ok(Layout::Pairs(data));
        }
        if lines().any(has_square) {
            return Ok(Layout::Squares(data));
        }
        if lines().any(|line| has_pair(line) || has_keyed_pairs(line)) {
            return Ok(Layout::Pairs(data));
        }
    }
    let is_one_pair = table.lines().any(|line| Data::Plain.has(line) && is_line_of_pairs(line));
    Ok(if is_one_pair { Layout::Pairs(Data::Plain) } else { Layout::Grid(Data::Plain) })
}

/// A file with only comments is refused as such.
pub fn check_not_empty(table: &Table) -> Result<()> {
    match (table.lines().next(), table.first_comment) {
        (None, Some(line)) => Err(only_comments(line)),
        (None, None) => Err(unexpected(1, "nothing", "squares or a grid")),
        _ => Ok(()),
    }
}

pub fn only_comments(line: u32) -> std::io::Error {
    unexpected(line, "only comments", "some squares; what follows a # is never read")
}

/// The error for a file that has only text.
pub fn no_data(table: &Table, expected: &str) -> std::io::Error {
    let Some(line) = table.lines().next() else { return unexpected(1, "nothing", expected) };
    let first = line.filled().next().unwrap_or(Cell::Empty);
    unexpected(line.number(), table.found(first), expected)
}

/// A row of a grid has at least three cells in a run, or as many as the `board` has columns.
pub fn is_grid_row(line: Line, board: Option<Board>) -> bool {
    let is_lettered = is_line_of_labels(line) && !line.filled().all(Cell::is_number);
    if has_square(line) || is_lettered || is_banner(line) {
        return false;
    }
    let Some(board) = board else { return has_run_of_three(line) };
    // A row that has lost its tabs may be short.
    if line.table.has_empty_tabs && !has_pair(line) {
        return true;
    }
    let width = full_width_of(line);
    let has_label = width == board.cols as usize + 1 && !is_line_of_pairs(line);
    if width == board.cols as usize || has_label && line.cells().contains(&Cell::Empty) {
        return !line.has_words() || has_run_of_three(line);
    }
    has_run_of_three(line)
}

/// Empty cells at the end do not count, since a list of pairs may have them too.
fn has_run_of_three(line: Line) -> bool {
    let mut run = 0;
    for cell in line.cells().rev().skip_while(|&cell| cell == Cell::Empty) {
        let is_square = match cell {
            Cell::Letter(_) => cell.is_drawn_letter(),
            Cell::Place(_) => false,
            _ => cell.fits_grid(),
        };
        run = if is_square { run + 1 } else { 0 };
        if run == 3 {
            return true;
        }
    }
    false
}

/// A line such as `#####` or `* * *` in a file that has squares or pairs elsewhere is no row.
fn is_banner(line: Line) -> bool {
    let is_beside_list = |other: Line| other.cells().any(|cell| matches!(cell, Cell::Place(_)));
    let is_all_marks =
        line.filled().all(|it| matches!(it, Cell::Hole | Cell::Mark(_) | Cell::Dashes(_)));
    is_all_marks
        && !line.is_blank()
        && (line.above().is_some_and(is_beside_list) || line.below().is_some_and(is_beside_list))
}

/// The cells of a list's `line`. There, a hole starts a comment.
pub fn listed(line: Line<'_>) -> impl Iterator<Item = Cell> + Clone {
    line.cells().take_while(|&cell| cell != Cell::Hole)
}

/// What looks like a square, such as `a0`, counts too. So it is never set aside.
pub fn has_square(line: Line) -> bool {
    listed(line).any(|cell| match cell {
        Cell::Place(Place::Named { .. }) => true,
        Cell::Odd(text) => {
            line.table.store.text(text).starts_with(|c: char| c.is_ascii_alphabetic())
        }
        _ => false,
    })
}

pub fn has_pair(line: Line) -> bool {
    listed(line).any(|cell| matches!(cell, Cell::Place(Place::Pair { .. })))
}

/// It has a pair, or just two numbers. `Size: 6 6` has words of its own, so it is none.
pub fn is_line_of_pairs(line: Line) -> bool {
    if has_square(line) {
        return false;
    }
    let is_plain = || !line.has_words() || repeats_words(line);
    has_pair(line) || has_two_numbers(line) && is_plain() || has_keyed_pairs(line)
}

/// An empty cell before or between them would make the line a row of a grid.
fn has_two_numbers(line: Line) -> bool {
    let before_empty = listed(line).take_while(|&cell| cell != Cell::Empty);
    before_empty.filter(|cell| cell.is_number()).take(3).count() == 2
        && listed(line).filter(|cell| cell.is_number()).count() == 2
}

/// Whether numbers follow the names of a row and a column, as in `step 3 row 1 col 2`.
pub fn has_keyed_pairs(line: Line) -> bool {
    let is_keyed = |&(key, cell): &(Cell, Cell)| cell.is_number() && is_axis(line.table, key);
    let keys = listed(line).tuple_windows().filter(is_keyed).map(|(key, _)| key);
    keys.clone().count() % 2 == 0 && !keys.clone().all_equal()
}
