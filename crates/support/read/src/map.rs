//! Blocked squares as a drawing or as a matrix of 0 and 1.

use crate::error::{Error, Result, unexpected};
use crate::lexer::Kind;
use crate::record::{Lexeme, Record, touching};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::quoting::quote;

/// The symbols of a blocked square, and those of a free one.
const DRAWING: [&str; 2] = ["#Xx*", ".@SEKQRBNPkqrbnp"];
const MATRIX: [&str; 2] = ["1", "0"];

#[derive(Default)]
pub struct Map {
    board: (u32, u32),
    blocked: Vec<(Square, u32)>,
    symbols: [&'static str; 2],
    rows: u32,
    /// The line and the length of the first row, and of the first row of another length.
    line: u32,
    cols: u32,
    ragged: Option<(u32, u32)>,
    /// A first line that gives a size.
    size: Option<(u32, Board)>,
    /// The first symbol that does not belong, and how many do not and do.
    stray: Option<Error>,
    strange: u64,
    familiar: u64,
    /// Whether some row is surely no title, and whether some row surely is a comment.
    has_data: bool,
    has_prose: bool,
    /// Whether some row seems to have blanks for its free cells.
    has_blanks: bool,
}

impl Map {
    pub fn new(board: Board) -> Map {
        Map { board: (board.rows, board.cols), ..Map::default() }
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        let ((data, comment), text, line) = (record.parts(), record.text.trim_end(), record.line());
        let is_digits = record.text(data).starts_with(|c: char| c.is_ascii_digit())
            || data.iter().any(|token| matches!(token.kind, Kind::Number(0 | 1)));
        // Above a matrix, rows of `#` or of words were titles after all.
        if is_digits && !self.has_data && self.rows > 0 {
            *self = Map { board: self.board, size: self.size, ..Map::default() };
        }
        let (is_matrix, is_prose) =
            (is_digits || self.symbols == MATRIX, is_prose(record.text(comment)));
        self.has_prose |= is_prose;
        self.has_blanks |= match is_matrix {
            true => text.contains(",,") && !text.contains('0'),
            false => text.ends_with('#') && text.contains([' ', '\t', ',']) && !text.contains('.'),
        };
        let tokens = if is_matrix || is_prose { data } else { &record.tokens };
        let first = touching(tokens).take(3).map(|word| record.text(word)).collect_vec();
        if first.is_empty() || self.rows == 0 && self.take_size(line, first.join("x")) {
            return Ok(());
        } else if self.rows == 0 {
            (self.line, self.symbols) = (line, if is_digits { MATRIX } else { DRAWING });
        }
        self.has_data |= !data.is_empty() && (self.rows > 0 || !record.is_header());
        // A row with no separators has a cell for each character.
        let texts = touching(tokens).map(|word| as_bit(word, record.text(word)));
        self.add_cells(line, texts.flat_map(|text| text.split_inclusive(|_| first.len() == 1)))
    }

    fn add_cells<'a>(&mut self, line: u32, cells: impl Iterator<Item = &'a str>) -> Result<()> {
        let ([blocked, free], mut col) = (self.symbols, 0);
        for cell in cells {
            if cell.len() > 1 || !blocked.contains(cell) && !free.contains(cell) {
                let expected = || format!("{} (blocked) or {} (free)", &blocked[..1], &free[..1]);
                self.stray.get_or_insert_with(|| unexpected(line, quote(cell), expected()));
                self.strange += 1;
            } else {
                self.familiar += 1;
            }
            if blocked.contains(cell) && self.rows < self.board.0 && col < self.board.1 {
                limits::push(&mut self.blocked, (Square::new(self.rows, col), line))?;
            }
            col += 1;
        }
        self.cols = if self.rows == 0 { col } else { self.cols };
        self.ragged = self.ragged.or((col != self.cols).then_some((line, col)));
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

    pub fn finish(mut self) -> Result<Vec<(Square, u32)>> {
        self.stray.take().or(self.misfit()).map_or(Ok(self.blocked), Err)
    }

    /// The error that it has not the board's shape.
    fn misfit(&self) -> Option<Error> {
        let [board, shape] =
            [self.board, (self.rows, self.cols)].map(|(rows, cols)| Board { rows, cols });
        let advice = if self.has_blanks { "; a blank is no cell" } else { "" };
        if let Some((line, cols)) = self.ragged {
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

    /// Whether a file that is no list was meant as a map. Two numbers a row seldom are.
    pub fn is_likely(&self) -> bool {
        let fits = self.misfit().is_none();
        match self.cols == 2 && self.symbols == MATRIX {
            true => fits && self.stray.is_none(),
            false => fits || self.familiar > 2 * self.strange,
        }
    }

    /// Whether a file of so many `lines`, which can be read as a `list`, was meant as a map.
    /// As a list, a drawing is all comments, and a matrix names a few squares again and again.
    pub fn outweighs(&self, list: &[(Square, u32)], lines: u32) -> bool {
        let squares = list.iter().take(1000).map(|&(square, _)| square);
        let repeats = 3 * squares.clone().unique().count() <= 2 * squares.count();
        let (fits, is_grid) = (self.misfit().is_none(), self.rows > 1 && self.ragged.is_none());
        match (self.rows, self.cols) {
            (0, _) => false,
            (rows, _) if list.is_empty() => {
                let is_more_than_a_rule =
                    if self.has_prose { self.has_blanks } else { lines > 2 || self.familiar > 3 };
                fits || rows > 2 || self.stray.is_some() || is_more_than_a_rule
            }
            _ if self.symbols == DRAWING => false,
            _ if self.stray.is_some() || self.size.is_some() && !fits => {
                self.is_likely() && repeats
            }
            _ if self.has_blanks => true,
            // Bits make only four different squares.
            (rows, 2) if self.ragged.is_none() => !fits && (rows > 4 || (2, rows) == self.board),
            _ => is_grid || repeats,
        }
    }

    /// Its first line, if it is as good a reading as a list that it does not outweigh.
    pub fn rivals_list(&self) -> Option<u32> {
        (self.misfit().is_none() && self.symbols == MATRIX && self.is_likely()).then_some(self.line)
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

/// Whether a `comment` is surely that, and not a row of a drawing that begins with `#`.
fn is_prose(comment: &str) -> bool {
    let is_cell = |c: char| DRAWING.iter().any(|symbols| symbols.contains(c));
    let rest = comment.strip_prefix('#').unwrap_or_default();
    let mut words = rest.split(|c: char| !c.is_alphanumeric());
    !rest.is_empty() && !rest.contains(is_cell)
        || rest.contains(|c: char| c.is_ascii_digit())
        || words.any(|word| !word.chars().all_equal() && !word.chars().all(is_cell))
}
