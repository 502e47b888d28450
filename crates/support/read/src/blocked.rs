//! A file of blocked squares: a map or a list.

pub use crate::map::Blocked;

use crate::error::{Result, unexpected, unsure};
use crate::map;
use crate::rules::aside::{Body, check_outside};
use crate::rules::grid::Grid;
use crate::rules::header::find_header;
use crate::rules::labels::is_size;
use crate::rules::layout::{check_not_empty, is_grid_row, listed, no_data, only_comments};
use crate::rules::list::{List, Spelling};
use crate::rules::text::{Data, is_text};
use crate::table::{self, Cell, Line, Style, Table};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;
use knight_core::notation::Notation;
use knight_core::quoting::quote;
use std::io::Read;

/// Reads the blocked squares of `board`. A list is in `notation`. An empty file blocks nothing.
///
/// With a header, the file is a list. With a row of a map, it is a map. Otherwise it is a list.
pub fn read(source: impl Read, board: Board, notation: Notation) -> Result<Blocked> {
    let mut table = table::read(source, Style::Map(board.cols))?;
    if is_empty_list(&table) {
        return Ok(Blocked::default());
    }
    check_not_empty(&table)?;
    if let Some(header) = find_header(&table)? {
        return read_list(&List::under(&table, header), board, notation);
    }
    for data in [Data::Plain, Data::Worded] {
        if table.lines().any(|line| data.has(line) && is_map_row(line, board)) {
            return read_map(&mut table, data, board);
        }
        if let Some(list) = List::find(&table, Spelling::Both { most_numbers: 2 }, data) {
            check_not_a_matrix(&list, board)?;
            return read_list(&list, board, notation);
        }
    }
    check_not_only_comments(&table)?;
    read_map(&mut table, Data::Plain, board)
}

/// It has nothing, or only `[]`, the count 0, or a header. A name or a title may stand before those.
fn is_empty_list(table: &Table) -> bool {
    let Some(last) = table.lines().next_back() else { return table.first_comment.is_none() };
    let texts = last.filled().map(|cell| table.store.show(cell).to_lowercase()).collect_vec();
    let is_brackets = texts.last().is_some_and(|it| it == "[]") && last.numbers().is_empty();
    let is_title = |line: Line| is_text(line) && !has_place(line);
    let is_empty = is_brackets || texts == ["0"] || texts == ["row", "col"];
    is_empty && table.lines().rev().skip(1).all(is_title)
}

fn has_place(line: Line) -> bool {
    line.cells().any(|cell| matches!(cell, Cell::Place(_)))
}

/// Whether a `line` shows that the file is a map.
fn is_map_row(line: Line, board: Board) -> bool {
    if has_place(line) {
        return false;
    }
    let is_dot = |it: Cell| matches!(it, Cell::Mark(text) if line.table.store.text(text) == ".");
    if line.cells().any(is_dot) && !line.has_words() {
        return true;
    }
    // `####` may be a comment, and `1 2 # 3` a square with a comment.
    let has_numbers = line.cells().any(Cell::is_number);
    let is_short = listed(line).filter(|cell| cell.is_number()).count() <= 2;
    let is_commented = has_numbers && is_short && line.cells().contains(&Cell::Hole);
    if is_commented || is_all_holes(line) {
        return false;
    }
    is_grid_row(line, None) || !has_numbers && line.codes().len() == board.cols as usize
}

fn is_all_holes(line: Line) -> bool {
    line.filled().all(|cell| cell == Cell::Hole)
}

/// In a list, `# 2,3` is a comment.
fn check_not_only_comments(table: &Table) -> Result<()> {
    let is_comment = |line: Line| listed(line).next().is_none() && !is_all_holes(line);
    match table.lines().next() {
        Some(first) if table.lines().all(is_comment) => Err(only_comments(first.number())),
        _ => Ok(()),
    }
}

fn read_map(table: &mut Table, data: Data, board: Board) -> Result<Blocked> {
    table.split_pairs()?;
    match Grid::find(table, data, Some(board))? {
        Some(grid) => map::read(&grid, board),
        None => Err(no_data(table, "a list of squares, or a map")),
    }
}

/// Pairs of 0 and 1 may be a matrix with two rows or two columns. `1,1` again and again may be a
/// matrix whose free cells are empty.
fn check_not_a_matrix(list: &List, board: Board) -> Result<()> {
    let Some(first) = list.lines().next() else { return Ok(()) };
    let rows = list.lines().filter(|&line| !is_size(line, Some(board)));
    let numbers = rows.flat_map(Line::numbers).collect_vec();
    let fills_board = (board.rows == 2 || board.cols == 2) && numbers.len() as u64 == board.area();
    let has_only_ones = numbers.len() > 2 && numbers.iter().all(|&it| it == 1);
    if fills_board && numbers.iter().all(|it| matches!(it, 0 | 1)) || has_only_ones {
        return Err(unsure(first.number(), "this is a map or a list; use # and . or write a1"));
    }
    Ok(())
}

fn read_list(list: &List, board: Board, notation: Notation) -> Result<Blocked> {
    check_not_the_size(list, board)?;
    let mut blocked = Blocked::default();
    list.visit(|line, parts| {
        if !parts.numbers.is_empty() && !parts.places.is_empty() {
            check_numbers_only_count(list, line)?;
        }
        if line.has_link() && parts.places.len() > 1 {
            return Err(unsure(line.number(), "this line means a range of squares; name each one"));
        }
        for place in &parts.places {
            let Ok(square) = notation.parse(board, &place.text()) else {
                return Err(unexpected(line.number(), place.text(), notation.expected(board)));
            };
            limits::push(&mut blocked.squares, (square, line.number()))?;
        }
        Ok(())
    })?;
    let entries = blocked.squares.len();
    list.check_rest(entries, &[])?;
    check_outside(Body::List { list, entries }, None)?;
    Ok(blocked)
}

/// A number after a square, or in a column such as `blocked`, may say that the square is free.
fn check_numbers_only_count(list: &List, line: Line) -> Result<()> {
    let Some(header) = &list.header else {
        return match listed(line).last() {
            Some(Cell::Number(_)) => {
                Err(unsure(line.number(), "the last number says if the square is blocked"))
            }
            _ => Ok(()),
        };
    };
    let is_count = |name: &str| ["", "id", "index", "n", "no"].contains(&&*name.to_lowercase());
    match header.others.iter().find(|name| !is_count(name)) {
        Some(name) => {
            let line = list.table.line(header.index).number();
            Err(unexpected(line, quote(name), "only the rows and columns of blocked squares"))
        }
        None => Ok(()),
    }
}

/// On 6x6, a list's first line `6 6` or `Board: 6 6` may be the size. `6,6` is a square.
fn check_not_the_size(list: &List, board: Board) -> Result<()> {
    let Some(line) = list.lines().next() else { return Ok(()) };
    let is_joined = has_place(line) || line.delimiter().is_some() && !line.has_words();
    if is_joined || list.header.is_some() || !is_size(line, Some(board)) {
        return Ok(());
    }
    let Board { rows, cols } = board;
    let question =
        format!("this is the board's size or a square; remove it, or write {rows},{cols}");
    Err(unsure(line.number(), question))
}
