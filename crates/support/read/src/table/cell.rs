//! One cell of a file, and how it is kept in four bytes.

use knight_cli::limits;
use knight_core::notation::{FileRank, Notation};
use std::collections::HashMap;
use std::io;

/// Numbers, files and ranks are below this.
pub const TOO_LARGE: u32 = 1 << 30;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Cell {
    Number(i32),
    Place(Place),
    /// One ASCII letter alone. It may be a label, a piece or the mark `X`.
    Letter(u8),
    /// What stands for a square with no number, such as `.` or `None`.
    Mark(Text),
    /// A mark that may also be a piece of a ruled line, such as `--`.
    Dashes(Text),
    /// `#`.
    Hole,
    Empty,
    Word(Text),
    /// A date or a time of day.
    Time,
    /// What looks like a number or a square, but is none: `1.5`, `a0` or `...`.
    Odd(Text),
}

/// A square as it was written. It may be off the board.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Place {
    /// As in `b3`.
    Named { file: u32, rank: u32 },
    /// As in `2,5` or `(2, 5)`.
    Pair { row: i32, col: i32 },
}

impl Place {
    pub fn named(FileRank { file, rank }: FileRank) -> Place {
        Place::Named { file, rank }
    }

    pub fn text(self) -> String {
        match self {
            Place::Named { file, rank } => {
                format!("{}{rank}", Notation::Algebraic.col_label(file - 1))
            }
            Place::Pair { row, col } => format!("{row},{col}"),
        }
    }
}

impl Cell {
    /// Whether it can stand for a square in a grid.
    pub fn fits_grid(self) -> bool {
        !matches!(self, Cell::Word(_) | Cell::Time | Cell::Place(Place::Named { .. }))
    }

    /// Whether it is a letter that stands for a square: the mark `X`, an end, or a chess piece.
    pub fn is_drawn_letter(self) -> bool {
        matches!(self, Cell::Letter(letter) if b"xXSEKNQRBP".contains(&letter))
    }

    pub fn is_number(self) -> bool {
        matches!(self, Cell::Number(_))
    }
}

/// The index of a text in the [`Store`].
pub type Text = u32;

/// A cell in four bytes, so that a grid of 10^8 squares fits in memory. A number from 0 is itself.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Code(pub u32);

/// From these codes on come small squares, small pairs, and indices into the store.
const NAMED: u32 = TOO_LARGE;
const PAIR: u32 = 2 * TOO_LARGE;
const STORED: u32 = 3 * TOO_LARGE;
/// Each half of a small square or pair is below this.
const HALF: u32 = 1 << 15;

impl Code {
    pub const EMPTY: Code = Code(STORED);
    pub const HOLE: Code = Code(STORED + 1);

    pub fn is_pair(self, store: &Store) -> bool {
        self.0 >= PAIR && matches!(store.cell(self), Cell::Place(Place::Pair { .. }))
    }
}

/// The texts, and the cells that do not fit in a code.
pub struct Store {
    texts: Vec<String>,
    text_indices: HashMap<String, Text>,
    cells: Vec<Cell>,
    codes: HashMap<Cell, Code>,
}

impl Store {
    pub fn new() -> Store {
        let cells = vec![Cell::Empty, Cell::Hole];
        let codes = HashMap::from([(Cell::Empty, Code::EMPTY), (Cell::Hole, Code::HOLE)]);
        Store { texts: Vec::new(), text_indices: HashMap::new(), cells, codes }
    }

    pub fn keep_text(&mut self, text: &str) -> Text {
        if let Some(&index) = self.text_indices.get(text) {
            return index;
        }
        let index = self.texts.len() as Text;
        self.texts.push(text.to_owned());
        self.text_indices.insert(text.to_owned(), index);
        index
    }

    /// The codes of all cells of this `kind`, such as all words.
    pub fn codes_of(&self, kind: fn(&Cell) -> bool) -> impl Iterator<Item = Code> {
        self.codes.iter().filter(move |(cell, _)| kind(cell)).map(|(_, &code)| code)
    }

    pub fn count_of_texts(&self) -> usize {
        self.texts.len()
    }

    pub fn text(&self, text: Text) -> &str {
        &self.texts[text as usize]
    }

    pub fn code(&mut self, cell: Cell) -> io::Result<Code> {
        let is_small = |half: i32| (0..HALF as i32).contains(&half);
        match cell {
            Cell::Number(number @ 0..) => Ok(Code(number as u32)),
            Cell::Place(Place::Named { file, rank }) if file < HALF && rank < HALF => {
                Ok(Code(NAMED + file * HALF + rank))
            }
            Cell::Place(Place::Pair { row, col }) if is_small(row) && is_small(col) => {
                Ok(Code(PAIR + row as u32 * HALF + col as u32))
            }
            // These seldom stand twice, so they are not looked up.
            Cell::Place(_) | Cell::Number(..=-2) => self.keep_cell(cell),
            _ => match self.codes.get(&cell) {
                Some(&code) => Ok(code),
                None => {
                    let code = self.keep_cell(cell)?;
                    self.codes.insert(cell, code);
                    Ok(code)
                }
            },
        }
    }

    fn keep_cell(&mut self, cell: Cell) -> io::Result<Code> {
        limits::push(&mut self.cells, cell)?;
        Ok(Code(STORED + self.cells.len() as u32 - 1))
    }

    #[inline]
    pub fn cell(&self, Code(code): Code) -> Cell {
        let first = code % TOO_LARGE / HALF;
        let second = code % HALF;
        match code {
            ..NAMED => Cell::Number(code as i32),
            NAMED..PAIR => Cell::Place(Place::Named { file: first, rank: second }),
            PAIR..STORED => Cell::Place(Place::Pair { row: first as i32, col: second as i32 }),
            STORED.. => self.cells[(code - STORED) as usize],
        }
    }

    /// A `cell` as a message shows it.
    pub fn show(&self, cell: Cell) -> String {
        match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Place(place) => place.text(),
            Cell::Letter(letter) => char::from(letter).to_string(),
            Cell::Mark(it) | Cell::Dashes(it) | Cell::Word(it) | Cell::Odd(it) => {
                self.text(it).into()
            }
            Cell::Hole => "#".into(),
            Cell::Empty | Cell::Time => String::new(),
        }
    }
}
