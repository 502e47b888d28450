//! Blocked squares as a drawing, or as a matrix of 0 and 1.

use crate::error::{Error, Result, unexpected};
use crate::lexer::Kind;
use crate::record::{Lexeme, Record, touching};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::quoting::quote;

/// The symbols of a blocked square, and those of a free one.
pub const MATRIX: [&str; 2] = ["1", "0"];

/// A file, read as if it were a map with certain symbols.
#[derive(Default)]
pub struct Map {
    board: (u32, u32),
    symbols: [&'static str; 2],
    pub blocked: Vec<(Square, u32)>,
    pub knights: Vec<Square>,
    rows: u32,
    /// The line and the length of the first row, and of the first row of another length.
    pub line: u32,
    cols: u32,
    ragged: Option<(u32, u32)>,
    /// A first line that gives a size.
    size: Option<(u32, Board)>,
    /// The first cell that is no symbol, and how many cells are blocked, free and neither.
    stray: Option<(u32, String)>,
    counts: [u64; 3],
    /// Whether some row seems to have blanks for its free cells.
    has_blanks: bool,
}

impl Map {
    pub fn new(board: Board, symbols: [&'static str; 2]) -> Map {
        Map { board: (board.rows, board.cols), symbols, ..Map::default() }
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        let (symbols, line, listed) = (self.symbols.concat(), record.line(), record.listed());
        // `#` is no cell of a matrix, nor before a number or a ruled line.
        let comment = record.text(&record.tokens[listed.len()..]);
        let is_drawn = self.symbols != MATRIX && !comment.contains(|c| "0123456789-=".contains(c));
        let tokens = if is_drawn { &record.tokens } else { listed };
        let first = touching(tokens).take(3).map(|word| record.text(word)).collect_vec();
        let is_title = || record.is_header() && first.concat().contains(|c| !symbols.contains(c));
        if first.is_empty()
            || self.rows == 0 && (is_title() || self.take_size(line, first.join("x")))
        {
            return Ok(());
        }
        let text = record.text.trim_end();
        self.has_blanks |= !text.contains(['0', '.'])
            && (text.contains(",,") || text.ends_with('#') && first.len() > 1);
        // A row with no separators has a cell for each character.
        let texts = touching(tokens).map(|word| as_bit(word, record.text(word)));
        self.add_cells(line, texts.flat_map(|text| text.split_inclusive(|_| first.len() == 1)))
    }

    fn add_cells<'a>(&mut self, line: u32, cells: impl Iterator<Item = &'a str>) -> Result<()> {
        let mut square = Square::new(self.rows, 0);
        for cell in cells {
            let kind = self.symbols.iter().position(|some| cell.len() == 1 && some.contains(cell));
            self.counts[kind.unwrap_or(2)] += 1;
            match kind {
                None => _ = self.stray.get_or_insert_with(|| (line, quote(cell))),
                _ if square.row >= self.board.0 || square.col >= self.board.1 => {}
                Some(0) => limits::push(&mut self.blocked, (square, line))?,
                _ if matches!(cell, "S" | "K") => limits::push(&mut self.knights, square)?,
                _ => {}
            }
            square.col += 1;
        }
        (self.line, self.cols) =
            if self.rows == 0 { (line, square.col) } else { (self.line, self.cols) };
        self.ragged = self.ragged.or((square.col != self.cols).then_some((line, square.col)));
        self.rows += 1;
        Ok(())
    }

    /// Takes `6` or `6x6` for a size. Bits are a row, unless they are just the board's size.
    fn take_size(&mut self, line: u32, text: String) -> bool {
        let size = text.parse().or(format!("{text}x{text}").parse()).ok().filter(|size: &Board| {
            (size.rows, size.cols) == self.board || text.contains(|c| !"01x".contains(c))
        });
        self.size.is_none() && size.inspect(|&size| self.size = Some((line, size))).is_some()
    }

    /// Why it is no map of the board.
    pub fn fault(&self) -> Option<Error> {
        let [board, shape] =
            [self.board, (self.rows, self.cols)].map(|(rows, cols)| Board { rows, cols });
        let advice = if self.has_blanks { "; a blank is no cell" } else { "" };
        if let Some((line, cell)) = &self.stray {
            let [blocked, free] = self.symbols.map(|some| &some[..1]);
            return Some(unexpected(*line, cell, format!("{blocked} (blocked) or {free} (free)")));
        } else if let Some((line, cols)) = self.ragged {
            let expected = format!("{} cells as on line {}{advice}", self.cols, self.line);
            return Some(unexpected(line, format!("a map's row of {cols}"), expected));
        }
        let (line, shape) =
            [(self.line, shape)].into_iter().chain(self.size).find(|s| s.1 != board)?;
        Some(unexpected(line, format!("a map of {shape}"), format!("the {board} board{advice}")))
    }

    pub fn is_hopeless(&self) -> bool {
        self.stray.is_some() && self.rows > self.board.0
    }

    /// Whether it is a map with a fault, given what `list` the file is, if it is one.
    pub fn is_near_miss(&self, list: Option<&[(Square, u32)]>) -> bool {
        let ([blocked, free, strays], shape) = (self.counts, (self.rows, self.cols));
        let is_mostly_symbols = blocked + free > 2 * strays;
        match list {
            // As a list, a drawing with a wall on the left is all comments. So is a ruled line.
            Some([]) => {
                let has_cells = free > 0 || strays > 0 && blocked + strays > 2;
                has_cells || self.rows + u32::from(self.has_blanks) > 2
            }
            _ if !is_mostly_symbols => false,
            None => self.symbols != MATRIX || self.cols != 2,
            Some(_) if self.symbols != MATRIX => false,
            // Bits make only four different squares.
            Some(list) if list.len() > 4 && !list.iter().map(|entry| entry.0).all_unique() => true,
            Some(_) => {
                let is_turned = shape == (self.board.1, self.board.0);
                strays == 0 && (self.has_blanks || is_turned || self.rows > 1 && self.cols > 2)
            }
        }
    }
}

/// The `text` of a `word`, with `1.0` or `1e+00` as `1`.
fn as_bit<'a>(word: &[Lexeme], text: &'a str) -> &'a str {
    match word {
        [Lexeme { kind: Kind::Number(0), .. }] if text.contains(['.', 'e', 'E']) => "0",
        [Lexeme { kind: Kind::Number(1), .. }] if text.contains(['.', 'e', 'E']) => "1",
        _ => text,
    }
}
