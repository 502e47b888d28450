//! The ruled lines of a table, such as `+---+---+` or `|---|---|`, and the bars of its frame.

use super::cell::{Cell, Code};
use super::lines::{Line, LineEnd, Table};
use std::collections::HashSet;
use std::ops::Range;

/// A line of nothing but dashes is a ruled line, unless other lines use those dashes as a mark.
pub fn drop_ruled_lines(table: &mut Table) {
    let ruling = ruling_of(table);
    if ruling.is_empty() {
        return;
    }
    let is_ruling = |code: &Code| *code == Code::EMPTY || ruling.contains(code);
    let is_ruled = |line: Line| !line.is_blank() && line.codes().iter().all(is_ruling);
    // A table in Markdown must have a heading above its ruled line, even an empty one.
    let first = table.all_lines().position(is_ruled);
    let is_empty_heading = |line: Line| line.is_blank() && first == Some(line.index + 1);
    keep_parts(table, |line| (!is_ruled(line) && !is_empty_heading(line)).then(|| line.range()));
}

/// The dashes that stand beside no other cells.
fn ruling_of(table: &Table) -> HashSet<Code> {
    let dashes: HashSet<Code> = table.store.codes_of(|it| matches!(it, Cell::Dashes(_))).collect();
    let mut ruling = dashes.clone();
    if dashes.is_empty() {
        return ruling;
    }
    for line in table.lines().filter(|line| !line.has_words()) {
        if line.codes().iter().any(|code| *code != Code::EMPTY && !dashes.contains(code)) {
            for code in line.codes() {
                ruling.remove(code);
            }
        }
    }
    ruling
}

/// A bar at the edge of a table is its frame if every row has it. Otherwise it ends an empty cell.
pub fn drop_frame(table: &mut Table) {
    let has_bars = |line: &Line| line.delimiter() == Some(b'|');
    if !table.all_lines().any(|line| has_bars(&line)) {
        return;
    }
    let opens = |line: Line| line.codes().first() == Some(&Code::EMPTY);
    let closes = |line: Line| line.codes().len() > 1 && line.codes().last() == Some(&Code::EMPTY);
    let rows = || table.all_lines().filter(has_bars).filter(|line| !line.has_words());
    let has_left = rows().all(opens);
    let has_right = rows().all(closes);
    keep_parts(table, |line| {
        let left = usize::from(has_left && has_bars(&line) && opens(line));
        let right = usize::from(has_right && has_bars(&line) && closes(line));
        Some(line.range().start + left..line.range().end - right)
    });
}

/// Keeps the `part` of each line, as a range of the table's codes. A line with none is dropped.
fn keep_parts(table: &mut Table, part: impl Fn(Line) -> Option<Range<usize>>) {
    let parts: Vec<Option<Range<usize>>> = table.all_lines().map(part).collect();
    let mut length = 0;
    for (range, end) in parts.into_iter().zip(std::mem::take(&mut table.ends)) {
        let Some(range) = range else { continue };
        if table.spans.len() >= range.end {
            table.spans.copy_within(range.clone(), length);
        }
        table.codes.copy_within(range.clone(), length);
        length += range.len();
        table.ends.push(LineEnd { end: length as u32, ..end });
    }
    table.codes.truncate(length);
    table.spans.truncate(length);
}
