//! Rule 4: a header gives the columns their meaning, or the file is refused.

use super::labels::is_line_of_labels;
use super::text::is_text;
use crate::error::{Result, unexpected};
use crate::table::cell::Place;
use crate::table::{Cell, Line, Table};
use itertools::Itertools;
use knight_core::quoting::quote;

/// Such a word belongs to the name after it, as in `from row`.
const ENDS: [&str; 7] = ["from", "to", "start", "end", "source", "target", "goal"];
const EXPECTED_HEADER: &str =
    "a header that names each row and column, such as row,col or r1,c1,r2,c2";
const EXPECTED_ORDER: &str =
    "the names row and col, in this order; or a table with a header such as col,row";

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Row,
    Col,
    /// `x` and `y` do not say which is the row. `rank` and `file` count from another corner.
    Unclear,
}

/// The name of one column.
struct Name {
    text: String,
    axis: Option<Axis>,
    /// The rest of the name, which tells whose row or column it is: `from` in `from_row`.
    owner: String,
}

/// The columns of one square.
#[derive(Clone, Copy)]
pub struct Columns {
    pub row: usize,
    pub col: usize,
}

#[derive(Clone)]
pub struct Header {
    /// The index of its line.
    pub index: usize,
    pub width: usize,
    pub squares: Vec<Columns>,
    /// The names of the other columns.
    pub others: Vec<String>,
}

impl Header {
    /// Whether a `line` under it is one of its entries. Its other columns may hold words.
    pub fn describes(&self, line: Line) -> bool {
        let is_alike = line.delimiter() == line.table.line(self.index).delimiter();
        !is_text(line) || is_alike && is_entry(line, self.width)
    }
}

/// A header is a line of names, with a row and a column among them, above a line of so many cells.
pub fn find_header(table: &Table) -> Result<Option<Header>> {
    for line in table.lines().filter(|line| line.codes().len() > 1) {
        let names = names_in(line).unwrap_or_default();
        let has = |axis: Axis| names.iter().any(|name| name.axis == Some(axis));
        let fits = |below: Line| is_entry(below, names.len());
        let has_text = |text: &str| names.iter().any(|name| name.text.eq_ignore_ascii_case(text));
        // Such a list would look like a grid.
        let is_wide_xy = names.len() > 2 && has_text("x") && has_text("y");
        if (has(Axis::Row) && has(Axis::Col) || is_wide_xy) && line.below().is_some_and(fits) {
            let squares = squares_of(&names)
                .ok_or_else(|| refusal(line.number(), &names, EXPECTED_HEADER))?;
            let width = names.len();
            let others =
                names.into_iter().filter(|it| it.axis.is_none()).map(|it| it.text).collect();
            return Ok(Some(Header { index: line.index, width, squares, others }));
        }
        // The data has begun.
        if has_numbers(line) && !line.has_words() {
            break;
        }
    }
    Ok(None)
}

/// Whether a `line` may stand under a header of this `width`. In `row 1 col 1` on every line, the
/// names are labels.
fn is_entry(line: Line, width: usize) -> bool {
    has_numbers(line)
        && (width_of(line)..=full_width_of(line)).contains(&width)
        && !line.cells().any(|cell| is_axis(line.table, cell))
}

fn has_numbers(line: Line) -> bool {
    line.cells().any(|cell| matches!(cell, Cell::Number(_) | Cell::Place(Place::Pair { .. })))
}

/// How many columns a `line` would name, whatever its words mean.
pub fn count_names(line: Line) -> Option<usize> {
    names_in(line).map(|names| names.len())
}

/// How many cells a `line` has, with a pair as two.
pub fn full_width_of(line: Line) -> usize {
    line.codes().len() + line.codes().iter().filter(|code| code.is_pair(&line.table.store)).count()
}

/// The same without the empty cells at its end.
pub fn width_of(line: Line) -> usize {
    full_width_of(line) - line.cells().rev().take_while(|&cell| cell == Cell::Empty).count()
}

/// Each row goes with the column that has the same owner.
fn squares_of(names: &[Name]) -> Option<Vec<Columns>> {
    let with_axis = |axis: Axis| names.iter().positions(move |name| name.axis == Some(axis));
    let mut cols = with_axis(Axis::Col).collect_vec();
    let mut squares = Vec::new();
    for row in with_axis(Axis::Row) {
        let col = cols.iter().position(|&col| names[col].owner == names[row].owner)?;
        squares.push(Columns { row, col: cols.remove(col) });
    }
    (cols.is_empty() && with_axis(Axis::Unclear).next().is_none()).then_some(squares)
}

/// A list of pairs with no header that we obey has the row first. So no line may say otherwise, as
/// `x,y` or `(col, row)` do. Nor may a comment above the list.
pub fn check_order(table: &Table, header: Option<&Header>) -> Result<()> {
    for line in table.lines().filter(|line| Some(line.index) != header.map(|it| it.index)) {
        let texts = line.cells().filter(|cell| is_name(*cell)).map(|cell| table.store.show(cell));
        if !is_line_of_labels(line) {
            check_names(line.number(), &texts.map(|text| name(&text)).collect_vec())?;
        }
    }
    let Some((line, comment)) = &table.top_comment else { return Ok(()) };
    let words = comment.split(|c: char| !c.is_alphanumeric() && c != '_');
    check_names(*line, &words.filter(|word| !word.is_empty()).map(name).collect_vec())
}

fn check_names(line: u32, names: &[Name]) -> Result<()> {
    let axes = names.iter().filter_map(|name| name.axis).collect_vec();
    if axes.len() < 2 || axes.chunks(2).all(|pair| pair == [Axis::Row, Axis::Col]) {
        return Ok(());
    }
    Err(refusal(line, names, EXPECTED_ORDER))
}

fn refusal(line: u32, names: &[Name], expected: &str) -> std::io::Error {
    let axes = names.iter().filter(|name| name.axis.is_some());
    unexpected(line, axes.take(4).map(|name| quote(&name.text)).join(", "), expected)
}

/// Whether a `cell` is the name of a row or a column.
pub fn is_axis(table: &Table, cell: Cell) -> bool {
    is_name(cell) && name(&table.store.show(cell)).axis.is_some()
}

/// `r1` and `row1` are names too, although they look like squares.
fn is_name(cell: Cell) -> bool {
    matches!(cell, Cell::Word(_) | Cell::Letter(_) | Cell::Place(Place::Named { .. }))
}

/// The names of the columns, if `line` has nothing else.
fn names_in(line: Line) -> Option<Vec<Name>> {
    let mut texts: Vec<String> = Vec::new();
    let mut previous = Cell::Empty;
    for cell in line.cells() {
        let text = line.table.store.show(cell);
        let is_joined = match cell {
            Cell::Number(_) if matches!(previous, Cell::Word(_) | Cell::Letter(_)) => true,
            Cell::Empty => false,
            _ if is_name(cell) => {
                let follows_end =
                    texts.last().is_some_and(|it| ENDS.contains(&&*it.to_lowercase()));
                follows_end && axis_of(&text.to_lowercase()).is_some()
            }
            _ => return None,
        };
        match texts.last_mut() {
            Some(last) if is_joined => *last += &format!(" {text}"),
            _ => texts.push(text),
        }
        previous = cell;
    }
    while texts.last().is_some_and(String::is_empty) {
        texts.pop();
    }
    Some(texts.iter().map(|text| name(text)).collect())
}

fn name(text: &str) -> Name {
    let mut parts = parts_of(text);
    let place = parts.iter().position(|part| axis_of(part).is_some());
    let axis = place.and_then(|index| axis_of(&parts.remove(index)));
    Name { text: text.into(), axis, owner: parts.concat() }
}

/// The parts of `from_row`, `fromRow` or `row1`, in lower case.
fn parts_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = '_';
    for c in text.chars() {
        if c.is_uppercase() && previous.is_lowercase() || c.is_numeric() && previous.is_alphabetic()
        {
            spaced.push('_');
        }
        spaced.extend(c.to_lowercase());
        previous = c;
    }
    spaced.split(['_', ' ']).map(String::from).collect()
}

fn axis_of(part: &str) -> Option<Axis> {
    match part {
        "row" | "r" | "i" => Some(Axis::Row),
        "col" | "column" | "c" | "j" => Some(Axis::Col),
        "x" | "y" | "rank" | "file" => Some(Axis::Unclear),
        _ => None,
    }
}
