//! Rows and columns of a grid that only name the others.
//!
//! Consecutive numbers never stand side by side in a tour, so taking such a line for labels
//! cannot spoil one.

use super::cells::{Cells, Edge};
use super::table::{Row, Table, Token};
use knight_core::notation::Notation;
use std::io;

/// How many columns a `row` outside the grid names, as `a b c` or `1 2 3`.
pub fn columns_named(table: &Table, row: Row) -> Option<usize> {
    let tokens = row.tokens().filter(|&token| token != Token::Gap);
    let is_file = |(col, token): (u32, Token)| {
        let name = Notation::Algebraic.col_label(col);
        matches!(token, Token::Word(word) if table.words[word as usize].eq_ignore_ascii_case(&name))
    };
    let is_letters = (0..).zip(tokens.clone()).all(is_file);
    // The corner may hold a name, such as `Unnamed: 0`.
    let corner = (0..=2)
        .find(|&corner| is_letters || is_count(tokens.clone().skip(corner).map(Token::code), 3))?;
    Some(tokens.count() - corner)
}

/// Removes the numbers that label any edge, and returns those edges. A row outside the grid may
/// have `named` its columns.
pub fn strip(cells: &mut Cells, named: Option<usize>) -> io::Result<Vec<Edge>> {
    if named == Some(cells.cols - 1) && is_count(cells.edge(Edge::FirstColumn), 1) {
        cells.remove(Edge::FirstColumn);
        return Ok(vec![Edge::FirstColumn]);
    }
    let is_labels = |cells: &Cells, edge: Edge| match edge {
        // A row of labels may have a filler in the corner.
        Edge::FirstRow | Edge::LastRow => {
            cells.rows() > 1 && (0..=1).any(|filler| is_count(cells.edge(edge).skip(filler), 3))
        }
        Edge::FirstColumn | Edge::LastColumn => cells.cols > 2 && is_count(cells.edge(edge), 3),
    };
    let mut stripped = Vec::new();
    // Squares that are numbered in reading order are a wrong tour, not labels.
    if Edge::ALL.iter().any(|&edge| is_labels(cells, edge)) && !cells.numbering()?.is_complete() {
        for edge in Edge::ALL {
            if is_labels(cells, edge) {
                cells.remove(edge);
                stripped.push(edge);
            }
        }
    }
    Ok(stripped)
}

/// Whether `numbers`, at `least` so many, count up from 0 or 1, or down to it.
fn is_count(numbers: impl Iterator<Item = u32> + Clone, least: u32) -> bool {
    let length = numbers.clone().count() as u32;
    let is_from = |first: u32| {
        let count = first..first + length;
        count.clone().eq(numbers.clone()) || count.rev().eq(numbers.clone())
    };
    length >= least && (is_from(0) || is_from(1))
}
