//! The rows above and below a tour, and the notes that say they were set aside.

use super::table::{Row, Table, Token};
use crate::error::{Result, unexpected};
use itertools::Itertools;
use std::ops::Range;

/// The most rows above the tour, and the most below it.
const MOST_ASIDE: usize = 1000;
/// Up to so many lines in a row get a note each.
const MOST_NOTED: usize = 10;

pub struct Aside<'a> {
    pub above: Vec<Row<'a>>,
    pub below: Vec<Row<'a>>,
}

impl<'a> Aside<'a> {
    pub fn of(table: &'a Table, tour: Range<usize>) -> Result<Aside<'a>> {
        let rows = |span: Range<usize>| {
            let mut rows = table.rows_in(span);
            let first = rows.by_ref().take(MOST_ASIDE).collect_vec();
            let found = format!("over {MOST_ASIDE} lines of other text");
            rows.next().map_or(Ok(first), |row| Err(unexpected(row.line, found, "one tour")))
        };
        Ok(Aside { above: rows(0..tour.start)?, below: rows(tour.end..table.codes.len())? })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone {
        self.above.iter().chain(&self.below).copied()
    }

    pub fn notes(&self, is_labels: impl Fn(Row) -> bool) -> Vec<String> {
        let roles = self.rows().enumerate().map(|(index, row)| match row {
            _ if is_labels(row) => (row.line, "labels"),
            _ if index >= self.above.len() => (row.line, "a footer"),
            _ => (row.line, if row.count(Token::is_text) > 0 { "a title" } else { "a heading" }),
        });
        let mut notes = Vec::new();
        for (role, lines) in &roles.dedup_by(|a, b| a.0 == b.0).chunk_by(|&(_, role)| role) {
            match &lines.map(|(line, _)| line).collect_vec()[..] {
                lines @ [first, .., last] if lines.len() > MOST_NOTED => {
                    notes.push(format!("lines {first} to {last} were read as {role}"));
                }
                lines => notes.extend(lines.iter().map(|n| format!("line {n} was read as {role}"))),
            }
        }
        notes
    }
}
