//! Reads a tour as people publish it, by one rule.
//!
//! The tour is all of the file that looks like a tour. The rest is set aside, with a note. If
//! another plausible reading would change the verdict, there is no verdict.

mod cells;
mod doubts;
mod grid;
mod labels;
mod lexer;
mod list;
mod places;
mod table;

use super::walk::Walk;
use grid::Block;
use itertools::Itertools;
use knight_cli::error::on_line;
use knight_cli::limits::{self, MOST_HELD};
use knight_core::board::Board;
use places::Spelling;
use std::io::{self, Read};
use std::ops::Range;
use table::{Row, Table, Token};

pub use table::TAG as LEAST_MARK;

const EXPECTED: &str = "a list of squares or a grid of move numbers";
/// The most rows above the tour, and the most below it.
const MOST_ASIDE: usize = 1000;
/// Up to so many lines in a row get a note each.
const MOST_NOTED: usize = 10;

/// Refuses a board that is too large to check.
pub fn check_size(board: Board) -> io::Result<()> {
    limits::check_area(board, MOST_HELD, "explain")
}

/// Reads `source`, on `board` if that is given.
pub fn read(source: impl Read, board: Option<Board>) -> io::Result<Walk> {
    let table = lexer::read(source)?;
    if places::looks_like_pairs(&table) {
        return list::read(&table, Spelling::Pairs, board);
    }
    let squares =
        table.codes.iter().filter(|&&code| matches!(Token::of(code), Token::File(_))).count();
    let Some(block) = Block::largest(&table).filter(|block| block.outweighs(&table, squares))
    else {
        return list::read(&table, Spelling::Squares, board);
    };
    let line = block.line;
    let is_list_a_tour = (2 * squares > block.cells())
        .then(|| list::read(&table, Spelling::Squares, board).is_ok_and(|list| list.is_tour));
    let walk = grid::read(table, block, board)?;
    if is_list_a_tour.is_some_and(|is_tour| is_tour != walk.is_tour) {
        return Err(on_line(
            line,
            "found a grid and a list of squares that disagree; give only one",
        ));
    }
    Ok(walk)
}

/// The rows that are not the tour, in the order of the file.
struct Aside<'a> {
    above: Vec<Row<'a>>,
    below: Vec<Row<'a>>,
}

impl<'a> Aside<'a> {
    fn of(table: &'a Table, tour: Range<usize>) -> io::Result<Aside<'a>> {
        let rows = |span: Range<usize>| {
            let mut rows = table.rows_in(span);
            let first = rows.by_ref().take(MOST_ASIDE).collect_vec();
            let problem = format!("found over {MOST_ASIDE} lines that do not belong to one tour");
            rows.next().map_or(Ok(first), |row| Err(on_line(row.line, problem)))
        };
        Ok(Aside { above: rows(0..tour.start)?, below: rows(tour.end..table.codes.len())? })
    }

    fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone {
        self.above.iter().chain(&self.below).copied()
    }

    /// The rows just above and just below the tour.
    fn neighbours(&self) -> impl Iterator<Item = Row<'a>> {
        self.above.last().into_iter().chain(self.below.first()).copied()
    }

    fn notes(&self, is_labels: impl Fn(Row) -> bool) -> Vec<String> {
        let roles = self.rows().enumerate().map(|(index, row)| match row {
            _ if is_labels(row) => (row.line, "labels"),
            _ if index >= self.above.len() => (row.line, "a footer"),
            _ => (row.line, if row.has_text() { "a title" } else { "a heading" }),
        });
        let mut notes = Vec::new();
        for (role, lines) in &roles.dedup_by(|a, b| a.0 == b.0).chunk_by(|&(_, role)| role) {
            match &lines.map(|(line, _)| line).collect_vec()[..] {
                lines @ [first, .., last] if lines.len() > MOST_NOTED => {
                    notes.push(format!("lines {first} to {last} were read as {role}"));
                }
                lines => {
                    notes.extend(lines.iter().map(|line| format!("line {line} was read as {role}")))
                }
            }
        }
        notes
    }
}
