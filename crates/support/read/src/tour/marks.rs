//! The file's own mark for a square with no number: a word, a symbol or an empty cell.

use super::table::{EMPTY, Row, Table, Token, is_mark};
use crate::error::Result;
use itertools::Itertools;
use knight_cli::limits;

#[derive(Clone, Copy)]
pub struct Mark {
    pub token: Token,
    /// Whether it cannot be a stray word, such as a `K` in place of the last number.
    pub is_clear: bool,
    /// Whether it also stands above or below a cell, as no label or separator does.
    pub is_scattered: bool,
}

impl Mark {
    /// What is most like a mark in `table`. A word with a digit is a mistyped number.
    pub fn find(table: &Table) -> Option<Mark> {
        // The bars of a frame make an empty cell at both ends of a row.
        let inside = table.whole_rows().flat_map(|row| {
            let is_inside =
                move |col: usize| !table.has_bars || (1..row.codes.len() - 1).contains(&col);
            row.tokens().enumerate().filter(move |&(col, it)| it != EMPTY || is_inside(col))
        });
        let counts = inside.map(|(_, token)| token).filter(|token| !token.is_cell()).counts();
        let has_cells =
            |row: &Row| row.count(Token::is_cell) > row.count(|it| matches!(it, Token::File(_)));
        let pairs = table.whole_rows().filter(has_cells).tuple_windows();
        let pairs = pairs.filter(|(upper, lower)| upper.codes.len() == lower.codes.len());
        let scattered = (pairs.flat_map(|(upper, lower)| upper.tokens().zip(lower.tokens())))
            .filter(|(upper, lower)| upper.is_cell() != lower.is_cell())
            .counts_by(|(upper, lower)| if upper.is_cell() { lower } else { upper });
        let rank = |&token: &Token| {
            let [count, scattered] = [&counts, &scattered].map(|it| *it.get(&token).unwrap_or(&0));
            (scattered > 1, count > 1 || is_mark(table.text(token)), scattered, count, token.code())
        };
        let is_plain = |token: &Token| {
            !matches!(token, Token::File(_)) && !table.text(*token).contains(char::is_numeric)
        };
        let token =
            counts.keys().chain(scattered.keys()).copied().filter(is_plain).max_by_key(rank)?;
        let (_, is_clear, scattered, ..) = rank(&token);
        Some(Mark { token, is_clear, is_scattered: is_clear && scattered > 0 })
    }

    /// Makes it a cell of `table`. Ruled and empty lines have none, and nor have other empty rows
    /// if they `may_be_spare`.
    pub fn make_cells(self, table: &mut Table, may_be_spare: bool) -> Result<()> {
        let (Token::Word(index) | Token::Symbol(index)) = self.token else { return Ok(()) };
        let is_row = |row: &Row| match row.count(|it| it != EMPTY) {
            0 => row.codes.len() > 1 && !may_be_spare,
            _ => self.token != EMPTY || !row.tokens().any(|it| it.is_gap() && it != EMPTY),
        };
        let rows = table.whole_rows().filter(is_row);
        for span in limits::collected(rows.map(|row| row.start..row.end))? {
            let marks = table.codes[span].iter_mut().filter(|code| **code == self.token.code());
            marks.for_each(|code| *code = Token::Mark(index).code());
        }
        Ok(())
    }
}
