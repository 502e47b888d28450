//! A file with two squares on each line.

use crate::error::{Result, unexpected};
use crate::rules::aside::{Body, check_outside};
use crate::rules::header::find_header;
use crate::rules::layout::only_comments;
use crate::rules::list::{List, Spelling};
use crate::rules::text::Data;
use crate::table::cell::Place;
use crate::table::{self, Cell, Style, Table};
use knight_cli::error::counted;
use std::io::Read;

const SPELLING: Spelling = Spelling::Both { most_numbers: 4 };
/// These may stand between the two squares.
const HARMLESS: [&str; 3] = ["-", "from", "to"];

/// Shows `answer` each pair, up to the first that is wrong. `parse` reads the squares that are
/// `expected`. If the file as a whole is in doubt, no pair is shown.
pub fn read<S>(
    source: impl Read,
    expected: &str,
    parse: impl Fn(&str) -> Option<S>,
    mut answer: impl FnMut(S, S) -> Result<()>,
) -> Result<()> {
    let table = table::read(source, Style::Plain)?;
    let list = match find_header(&table)? {
        Some(header) => Some(List::under(&table, header)),
        None => List::find(&table, SPELLING, Data::Plain)
            .or_else(|| List::find(&table, SPELLING, Data::Worded)),
    };
    let Some(list) = list else { return check_no_pairs(&table, expected) };
    let mut count = 0;
    list.visit(|_, parts| {
        count += usize::from(!parts.places.is_empty());
        Ok(())
    })?;
    list.check_rest(count, &HARMLESS)?;
    check_outside(Body::List { list: &list, entries: count }, None)?;

    list.visit(|line, parts| {
        let square = |place: Place| {
            parse(&place.text()).ok_or_else(|| unexpected(line.number(), place.text(), expected))
        };
        match parts.places[..] {
            [] => Ok(()),
            [from, to] => answer(square(from)?, square(to)?),
            _ => {
                Err(unexpected(line.number(), counted(parts.places.len() as u64, "square"), "two"))
            }
        }
    })
}

/// A file with no pair may be empty, or have the count 0.
fn check_no_pairs(table: &Table, expected: &str) -> Result<()> {
    if let Some(line) = table.lines().find(|line| !line.filled().eq([Cell::Number(0)])) {
        return match line.filled().next() {
            Some(Cell::Hole) | None => Err(only_comments(line.number())),
            Some(cell) => Err(unexpected(line.number(), table.found(cell), expected)),
        };
    }
    match (table.lines().next(), table.first_comment) {
        (None, Some(line)) => Err(only_comments(line)),
        _ => Ok(()),
    }
}
