//! Where a grid stands: the largest run of rows of one shape.

use super::cells::columns_named;
use super::table::{Row, Table, Token};
use crate::walk::LEAST_MARK;
use itertools::Itertools;
use std::ops::Range;

pub struct Block {
    pub line: u32,
    pub span: Range<usize>,
    pub rows: usize,
    pub cols: usize,
}

impl Block {
    /// The largest block, if it is the tour and no list of squares outweighs it.
    pub fn find(table: &Table) -> Option<Block> {
        let runs = table.rows_from(0).map(|row| (row, 1, row.end));
        let runs = runs.coalesce(|run, next| match has_same_shape(run.0.codes, next.0.codes) {
            true => Ok((run.0, run.1 + 1, next.2)),
            false => Err((run, next)),
        });
        let blocks = runs.filter_map(|(row, rows, end)| {
            Some(Block { line: row.line, span: row.start..end, rows, cols: width(row)? })
        });
        blocks.min_by_key(|block| std::cmp::Reverse(block.cells())).filter(|block| {
            let below = table.rows_from(block.span.end).next();
            block.rows >= 2 && block.cols >= 3
                || block.cells() > 2 * table.squares
                || below.is_some_and(|row| columns_named(table, row).is_some())
        })
    }

    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// Whether it holds so many numbers past its own area that a row must be missing.
    pub fn lacks_a_row(&self, table: &Table) -> bool {
        let beyond = self.cells() as u32 + 1..LEAST_MARK;
        let codes = table.codes[self.span.clone()].iter();
        codes.filter(|code| beyond.contains(code)).count() >= (self.cols / 2).max(1)
    }
}

#[inline]
fn has_same_shape(row: &[u32], other: &[u32]) -> bool {
    let kind = |code: u32| match Token::of(code) {
        token if token.is_cell() => Token::Hole,
        Token::Symbol(_) => Token::Symbol(0),
        Token::Word(_) => Token::Word(0),
        Token::File(_) => Token::File(0),
        token => token,
    };
    row.len() == other.len()
        && row.iter().zip(other).all(|(&a, &b)| a | b < LEAST_MARK || kind(a) == kind(b))
}

/// How many cells `row` has, if it is cells with perhaps some words at either end.
pub fn width(row: Row) -> Option<usize> {
    let mut inside = row.tokens().skip_while(|token| !token.is_cell());
    let cells = inside.by_ref().take_while(|t| !t.is_text()).filter(|t| t.is_cell()).count();
    // `row1 1 4 7 10` is a row of a grid, and `a1 1` is not.
    let least = if row.tokens().any(|token| matches!(token, Token::File(_))) { 4 } else { 1 };
    (cells >= least && !inside.any(Token::is_cell)).then_some(cells)
}
