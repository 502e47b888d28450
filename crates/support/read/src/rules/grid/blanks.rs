//! Grids whose rows have lost their empty cells, so that they differ in width.

use super::block::Row;
use crate::rules::labels::is_size;
use crate::rules::text::Data;
use crate::table::lines::Span;
use crate::table::{Cell, Code, Line, Table};
use itertools::Itertools;
use knight_core::board::Board;

const MOST_ADDED: usize = 2_000_000;

/// A row with its empty cells in the right places.
pub struct Padded<'a> {
    pub line: Line<'a>,
    pub codes: Vec<Code>,
}

/// All rows, if the file is of a kind that loses empty cells. Otherwise none.
pub fn padded_rows(table: &Table, data: Data, board: Option<Board>) -> Vec<Padded<'_>> {
    let is_title = |line: Line| line.has_words() && is_size(line, board);
    let lines = table.lines().filter(|&line| !is_title(line));
    let rows = lines.filter_map(|line| Row::of(line, data));
    match board {
        Some(board) if table.has_empty_tabs => with_trimmed_tabs(&rows.collect_vec(), board),
        _ if table.has_spans() => with_blank_cells(&rows.collect_vec()).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// Whether numbers stand in columns, with blanks where some are missing.
pub fn has_blank_cells(table: &Table) -> bool {
    !padded_rows(table, Data::Plain, None).is_empty()
}

/// An editor may trim the tabs at the end of a line.
fn with_trimmed_tabs<'a>(rows: &[Row<'a>], board: Board) -> Vec<Padded<'a>> {
    // There is room for a label, if the first column turns out to be one.
    let least = board.cols as usize + 1;
    let width = rows.iter().map(|row| row.codes().len()).fold(least, usize::max);
    if is_too_sparse(rows, width) {
        return Vec::new();
    }
    let pad = |row: &Row<'a>| {
        let mut codes = row.codes().to_vec();
        codes.resize(width, Code::EMPTY);
        Padded { line: row.line, codes }
    };
    rows.iter().map(pad).collect()
}

/// A blank is a cell if all numbers stand in evenly spaced columns, by their right ends or else by
/// their left ends. There is none if they do not, or if the number 1 stands twice.
fn with_blank_cells<'a>(rows: &[Row<'a>]) -> Option<Vec<Padded<'a>>> {
    let is_plain =
        |row: &Row| row.line.cells().all(Cell::is_number) && row.line.delimiter().is_none();
    let ones = rows.iter().flat_map(|row| row.codes()).filter(|&&code| code == Code(1)).count();
    if !rows.iter().all(is_plain) || ones > 1 {
        return None;
    }
    let spans: Vec<&[Span]> = rows.iter().map(|row| row.line.spans()).collect::<Option<_>>()?;
    let padded = in_columns(rows, &spans, |span| span.end)
        .or_else(|| in_columns(rows, &spans, |span| span.start))?;
    padded.iter().any(|row| row.codes.contains(&Code::EMPTY)).then_some(padded)
}

fn in_columns<'a>(
    rows: &[Row<'a>],
    spans: &[&[Span]],
    edge: fn(&Span) -> u32,
) -> Option<Vec<Padded<'a>>> {
    let all = || spans.iter().copied().flatten();
    let (least, most) = all().map(edge).minmax().into_option()?;
    let pitch = all().map(|span| edge(span) - least).fold(0, common_divisor);
    if all().any(|span| span.end - span.start >= pitch) {
        return None;
    }
    let width = ((most - least) / pitch) as usize + 1;
    if is_too_sparse(rows, width) {
        return None;
    }
    let mut padded = Vec::new();
    for (row, spans) in rows.iter().zip(spans) {
        let mut codes = vec![Code::EMPTY; width];
        for (&code, span) in row.codes().iter().zip(*spans) {
            codes[((edge(span) - least) / pitch) as usize] = code;
        }
        padded.push(Padded { line: row.line, codes });
    }
    Some(padded)
}

/// A small file must not grow into a huge grid. Without padding, its rows differ and it is refused.
fn is_too_sparse(rows: &[Row], width: usize) -> bool {
    let written: usize = rows.iter().map(|row| row.codes().len()).sum();
    rows.len() * width > MOST_ADDED + 2 * written
}

fn common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}
