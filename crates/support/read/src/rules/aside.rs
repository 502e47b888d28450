//! Rule 7: nothing that could matter is set aside.

use super::grid::Grid;
use super::grid::marks::EXPECTED_CELL;
use super::header::width_of;
use super::labels::{is_line_of_labels, is_size, names_the_size};
use super::layout::{has_pair, has_square, listed};
use super::list::{List, Model, Spelling};
use super::text::{begin_alike, is_text, repeats_words};
use crate::error::{Result, unexpected, unsure};
use crate::table::{Cell, Line, Table};
use itertools::Itertools;
use knight_core::board::Board;
use std::ops::Range;

const MOST_NOTES: usize = 6;

/// What was read from the middle of a file.
#[derive(Clone, Copy)]
pub enum Body<'a> {
    List { list: &'a List<'a>, entries: usize },
    Grid(&'a Grid<'a>),
}

/// Outside the `body`, a line must be text, or be understood and checked: labels, the size of the
/// `board`, the count of a list's entries, or the judge's `1` above a grid. Text must not look like
/// a part of the body.
pub fn check_outside(body: Body, board: Option<Board>) -> Result<()> {
    match body {
        Body::List { list, entries } => {
            let model = Model::of(list);
            for line in body.outside().filter(|&line| !is_size_beside(line, list, board)) {
                check_no_square(line, list)?;
                model.check_text(line)?;
                if !is_text(line) {
                    check_count(line, list, entries)?;
                }
            }
            Ok(())
        }
        Body::Grid(grid) => {
            let inside = grid.body.clone().map(|index| grid.table.line(index));
            let between_rows = inside.filter(|&line| !grid.has(line) && !line.is_blank());
            let mut lines = body.outside().chain(between_rows);
            lines.try_for_each(|line| check_beside_grid(line, grid, board))
        }
    }
}

/// Beside a list of pairs, `6 6 (start)` is a square with a remark, and `Size: 6 6` is the size.
fn is_size_beside(line: Line, list: &List, board: Option<Board>) -> bool {
    if list.spelling != Spelling::Squares && line.has_words() {
        return names_the_size(line, board);
    }
    is_size(line, board)
}

fn check_no_square(line: Line, list: &List) -> Result<()> {
    let is_own = |cell: &Cell| matches!(*cell, Cell::Place(place) if list.spelling.has(place));
    if let Some(square) = listed(line).find(is_own) {
        let question = format!("{} belongs to the list", list.table.found(square));
        return Err(unsure(line.number(), question));
    }
    let is_worded_entry =
        line.has_words() && repeats_words(line) && (has_square(line) || line.numbers().len() > 1);
    if is_worded_entry || has_pair(line) && line.below().is_some_and(has_pair) {
        return Err(unsure(line.number(), "a second list begins here"));
    }
    Ok(())
}

fn check_count(line: Line, list: &List, entries: usize) -> Result<()> {
    let is_second = line.above().is_some_and(|above| above.filled().eq(line.filled()));
    let is_count = line.index < list.body.start && !is_second;
    match listed(line).filter(|&cell| cell != Cell::Empty).collect_vec()[..] {
        [] => Ok(()),
        [Cell::Number(count)] if is_count => match count as usize == entries {
            true => Ok(()),
            false => Err(unexpected(line.number(), format!("the count {count}"), entries)),
        },
        [first, ..] => Err(unexpected(line.number(), list.table.found(first), "a square")),
    }
}

fn check_beside_grid(line: Line, grid: &Grid, board: Option<Board>) -> Result<()> {
    let is_judges_answer = line.index < grid.body.start && line.filled().eq([Cell::Number(1)]);
    let is_understood = is_judges_answer
        || is_line_of_labels(line)
        || is_size(line, board.or(Some(grid.shape())))
        || line.filled().eq([Cell::Hole]);
    // `explain` writes such lines above its grid: `Never visited: d3, a2, b2`.
    let is_about_squares = line.delimiter() == Some(b':') && has_square(line);
    if is_understood || is_about_squares {
        return Ok(());
    }
    let is_like_row = has_unknown_mark(line, grid);
    if is_text(line) && !is_like_row {
        return check_no_row_with_remark(line, grid);
    }
    let is_stray = |cell: &Cell| match cell {
        Cell::Letter(_) => !cell.is_drawn_letter(),
        Cell::Odd(_) => true,
        _ => !cell.fits_grid(),
    };
    if let Some(cell) = line.cells().find(is_stray) {
        let expected = match is_like_row {
            true => EXPECTED_CELL,
            false => "a row of the grid, or a title with no more numbers than words",
        };
        return Err(unexpected(line.number(), grid.table.found(cell), expected));
    }
    if line.codes().len() == grid.width {
        return Err(unsure_of_row(line, grid));
    }
    let expected =
        format!("{} cells as on line {}; a blank is no cell", grid.width, grid.first_line());
    Err(unexpected(line.number(), format!("a row of {}", line.codes().len()), expected))
}

fn unsure_of_row(line: Line, grid: &Grid) -> std::io::Error {
    unsure(line.number(), format!("this row belongs to the grid on line {}", grid.first_line()))
}

/// A `line` of text is in doubt if it is written as the rows are, and has enough cells to be one.
fn check_no_row_with_remark(line: Line, grid: &Grid) -> Result<()> {
    let first = grid.table.line(grid.body.start);
    let is_in_table = line.delimiter() == Some(b'|') && first.delimiter() == Some(b'|');
    let dashes = line.cells().filter(|cell| matches!(cell, Cell::Dashes(_))).count();
    let has_enough = line.numbers().len() + dashes >= grid.shape().cols as usize;
    if has_enough && (begin_alike(line, first) || is_in_table) {
        return Err(unsure_of_row(line, grid));
    }
    Ok(())
}

/// Whether a `line` may be a row with one word as its mark, as `5 free free` may.
fn has_unknown_mark(line: Line, grid: &Grid) -> bool {
    let width = width_of(line);
    if width < grid.width || !line.words().all_equal() || line.delimiter() == Some(b':') {
        return false;
    }
    // The first row may have that word too, so that only a part of it was read.
    let first = grid.table.line(grid.body.start);
    width == grid.width || line.words().next() == first.words().next() && width == width_of(first)
}

impl Body<'_> {
    fn table(&self) -> &Table {
        match self {
            Body::List { list, .. } => list.table,
            Body::Grid(grid) => grid.table,
        }
    }

    fn lines(&self) -> Range<usize> {
        match self {
            Body::List { list, .. } => match &list.header {
                Some(header) => header.index..list.body.end,
                None => list.body.clone(),
            },
            Body::Grid(grid) => grid.body.clone(),
        }
    }

    /// The lines above and below it.
    pub fn outside(&self) -> impl Iterator<Item = Line<'_>> {
        let inside = self.lines();
        self.table().all_lines().filter(move |it| !inside.contains(&it.index) && !it.is_blank())
    }

    /// What a person should know of the lines outside it, and of the comments.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (role, lines) in self.outside().chunk_by(|&line| self.role(line)).into_iter() {
            let (first, last) = lines.map(Line::number).minmax().into_option().unwrap_or_default();
            notes.push(match first == last {
                true => format!("line {first} was read as {role}"),
                false => format!("lines {first} to {last} were read as {role}"),
            });
            if notes.len() == MOST_NOTES {
                break;
            }
        }
        if let Some(line) = self.table().first_comment {
            notes.push(format!("comments were set aside, from line {line} on"));
        }
        notes
    }

    fn role(&self, line: Line) -> &'static str {
        if is_line_of_labels(line) {
            return "labels";
        }
        if line.index < self.lines().start { "a title" } else { "a footer" }
    }
}
