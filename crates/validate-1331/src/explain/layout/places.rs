//! The squares that a row of a list names, as `a1` or as two numbers.

use super::labels;
use super::table::{Row, Table, Token};
use itertools::Itertools;
use knight_core::board::Square;

pub const NOT_PAIRS: &str =
    "these numbers are neither a grid nor ROW,COL pairs a knight's move apart";
/// So many rows, and tokens of a row, are enough to tell pairs by.
const SAMPLE: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Squares,
    Pairs,
}

/// A square as the file writes it: a pair's two numbers, or a rank and a file.
pub type Place = Square;

#[derive(Clone, Copy)]
pub enum Item {
    Place(Place),
    MoveNumber(u32),
    Other(Token),
}

impl Item {
    pub fn place(self) -> Option<Place> {
        if let Item::Place(place) = self { Some(place) } else { None }
    }

    pub fn other(self) -> Option<Token> {
        if let Item::Other(token) = self { Some(token) } else { None }
    }
}

impl Spelling {
    pub fn example(self) -> &'static str {
        if self == Spelling::Pairs { "ROW,COL" } else { "a square such as a1" }
    }

    /// What `row` holds. Between places, dots and dashes are only separators.
    pub fn items(self, row: Row) -> impl Iterator<Item = Item> + Clone {
        let numbers = row.tokens().filter(|token| matches!(token, Token::Number(_)));
        // A row of pairs with a number to spare begins with its move number.
        let mut has_spare = self == Spelling::Pairs && numbers.count() % 2 == 1;
        let mut half = None;
        row.tokens().filter_map(move |token| match (self, token) {
            (_, Token::Dot | Token::Dash | Token::Gap) => None,
            (Spelling::Squares, Token::File(file)) => half.replace(file).and(None),
            (Spelling::Squares, Token::Number(number)) => Some(
                half.take()
                    .map_or(Item::MoveNumber(number), |file| Item::Place(Place::new(number, file))),
            ),
            (_, Token::Number(number)) if std::mem::take(&mut has_spare) => {
                Some(Item::MoveNumber(number))
            }
            (_, Token::Number(number)) => match half.take() {
                Some(row) => Some(Item::Place(Place::new(row, number))),
                None => half.replace(number).and(None),
            },
            _ => Some(Item::Other(token)),
        })
    }

    pub fn places(self, row: Row) -> impl Iterator<Item = Place> + Clone {
        self.items(row).filter_map(Item::place)
    }
}

/// Whether the file's numbers, two at a time, mostly go by knight's moves. Those of a grid never
/// do, since cells two apart have one colour.
pub fn looks_like_pairs(table: &Table) -> bool {
    let has_squares =
        |row: &Row| row.tokens().take(SAMPLE).any(|token| matches!(token, Token::File(_)));
    let (others, rows): (Vec<Row>, Vec<Row>) = table.rows().take(SAMPLE).partition(has_squares);
    let places = rows
        .iter()
        .flat_map(|&row| Spelling::Pairs.places(row).take(SAMPLE))
        .take(SAMPLE)
        .dedup()
        .collect_vec();
    let moves = places.iter().tuple_windows().filter(|&(from, &to)| from.attacks(to)).count();
    let is_whole_board = matches!(table.codes[..], [0, 0, _] | [1, 1, _]);
    let has_files = |row: &Row| {
        !row.tokens().any(Token::is_cell) && labels::columns_named(table, *row).is_some()
    };
    is_whole_board
        || moves > others.len() && 2 * moves >= places.len() && !rows.iter().any(has_files)
}
