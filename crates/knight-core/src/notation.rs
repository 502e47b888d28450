//! Boards and squares as people write them: `8x8`, `a1` and `ROW,COL`.

use crate::board::{Board, Square};
use crate::quoting::quote;
use std::{fmt, io, str::FromStr};

/// The longest side of any board.
#[doc(hidden)]
pub const LONGEST_SIDE: u32 = 1_000_000_000;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Reads `ROWSxCOLS`, with sides from 1 to 10^9.
///
/// ```
/// use knight_core::board::Board;
///
/// assert_eq!("3x40".parse(), Ok(Board { rows: 3, cols: 40 }));
/// assert!("3x0".parse::<Board>().is_err());
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |text: &str| text.trim().parse().ok().filter(|n| (1..=LONGEST_SIDE).contains(n));
        text.split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| Some(Board { rows: side(rows)?, cols: side(cols)? }))
            .ok_or_else(|| {
                let expected =
                    format!("a board such as 8x8 (ROWSxCOLS, sides 1 to {LONGEST_SIDE})");
                ParseError::new(text, &expected)
            })
    }
}

/// A way to write squares.
///
/// ```
/// use knight_core::board::{Board, Square};
/// use knight_core::notation::Notation;
///
/// let board = Board { rows: 8, cols: 30 };
/// let square = Notation::Algebraic.parse(board, "AB7")?;
/// assert_eq!(square, Square::new(1, 27));
/// assert_eq!(Notation::FromOne.show(board, square), "2,28");
/// # Ok::<(), knight_core::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `a1` is the bottom left square, and files go on `z`, `aa`, `ab`.
    Algebraic,
    /// `ROW,COL`, where `0,0` is the top left square.
    FromZero,
    /// `ROW,COL`, where `1,1` is the top left square.
    FromOne,
}

impl Notation {
    /// Reads a square of `board`. Algebraic squares are understood in every notation.
    ///
    /// # Errors
    ///
    /// If `text` is not a square, or is off the board.
    pub fn parse(self, board: Board, text: &str) -> Result<Square, ParseError> {
        let square = match (text.split_once(','), self.origin()) {
            (Some((row, col)), Some(origin)) => {
                let line = |text: &str| text.trim().parse::<u32>().ok()?.checked_sub(origin);
                line(row).zip(line(col)).map(|(row, col)| Square { row, col })
            }
            _ => FileRank::parse(text.trim()).and_then(|square| square.on(board)),
        };
        let square = square.filter(|&square| board.contains(square));
        square.ok_or_else(|| ParseError::new(text, &self.expected(board)))
    }

    /// The squares of `board`, as an error asks for them.
    #[doc(hidden)]
    pub fn expected(self, board: Board) -> String {
        let last = FileRank { file: board.cols, rank: board.rows };
        let numeric = self.origin().map_or(String::new(), |origin| {
            let end = |side: u32| side.saturating_sub(1) + origin;
            format!(", or {origin},{origin} to {},{}", end(board.rows), end(board.cols))
        });
        format!("a square of the {board} board (a1 to {last}{numeric})")
    }

    /// Writes a square of `board`.
    ///
    /// # Panics
    ///
    /// If `square` is not on `board`.
    pub fn show(self, board: Board, square: Square) -> String {
        assert!(board.contains(square), "{square:?} is off the {board} board");
        let (row, col) = (self.row_label(board, square.row), self.col_label(square.col));
        if self.origin().is_some() { format!("{row},{col}") } else { col + &row }
    }

    /// The notation that `text` is in, where `self` is the way to count `ROW,COL`.
    #[doc(hidden)]
    pub fn used_by(self, text: &str) -> Notation {
        if text.contains(',') { self } else { Notation::Algebraic }
    }

    /// What this notation calls a column.
    #[doc(hidden)]
    pub fn col_label(self, col: u32) -> String {
        self.origin().map_or_else(|| file_name(col + 1), |origin| (col + origin).to_string())
    }

    /// What this notation calls a row.
    #[doc(hidden)]
    pub fn row_label(self, board: Board, row: u32) -> String {
        self.origin().map_or(board.rows - row, |origin| row + origin).to_string()
    }

    /// The number of the first row and column, if this notation counts them.
    #[doc(hidden)]
    pub fn origin(self) -> Option<u32> {
        match self {
            Notation::Algebraic => None,
            Notation::FromZero => Some(0),
            Notation::FromOne => Some(1),
        }
    }
}

/// An algebraic square whose board is not yet known. Both parts count from 1.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileRank {
    pub file: u32,
    pub rank: u32,
}

impl FileRank {
    /// Reads letters in any case, then digits.
    pub fn parse(text: &str) -> Option<FileRank> {
        let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let file = letters.bytes().try_fold(0_u32, |file, letter| {
            let value = letter.is_ascii_alphabetic().then_some(u32::from(letter % 32))?;
            file.checked_mul(26)?.checked_add(value)
        })?;
        let rank = digits.parse().ok()?;
        (file > 0 && rank > 0).then_some(FileRank { file, rank })
    }

    /// Its place on `board`, if it has one.
    pub fn on(self, board: Board) -> Option<Square> {
        let square = Square { row: board.rows.checked_sub(self.rank)?, col: self.file - 1 };
        board.contains(square).then_some(square)
    }
}

impl fmt::Display for FileRank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_name(self.file), self.rank)
    }
}

fn file_name(file: u32) -> String {
    let letters = file_letters(file).to_le_bytes();
    letters.into_iter().take_while(|&letter| letter != 0).map(char::from).collect()
}

/// The letters of a file, counted from 1, in bijective base 26. The first is the lowest byte.
#[doc(hidden)]
#[inline]
pub fn file_letters(mut file: u32) -> u64 {
    let mut letters = 0;
    while let Some(before) = file.checked_sub(1) {
        letters = letters << 8 | u64::from(b'a' + (before % 26) as u8);
        file = before / 26;
    }
    letters
}

/// Text that is not the board or square it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(String);

impl ParseError {
    fn new(found: &str, expected: &str) -> Self {
        ParseError(format!("found {}, expected {expected}", quote(found)))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

impl From<ParseError> for io::Error {
    fn from(error: ParseError) -> Self {
        io::Error::new(io::ErrorKind::InvalidInput, error)
    }
}
