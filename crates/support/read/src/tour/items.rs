//! What a list holds: squares, written as `a1` or as two numbers, and other things among them.

use super::cells::columns_named;
use super::table::{Row, Table, Token};
use crate::walk::LEAST_MARK;
use itertools::Itertools;
use knight_core::board::{Board, Square};

/// So many rows, and tokens of a row, are enough to tell pairs by.
const SAMPLE: usize = 400;

/// A square as the file writes it: a pair's two numbers, or a rank and a file.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub row: u32,
    pub col: u32,
}

impl Place {
    pub fn attacks(self, other: Place) -> bool {
        Square::new(self.row, self.col).attacks(Square::new(other.row, other.col))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Place(Place),
    Number(u32),
    Word(Token),
}

impl Item {
    pub fn place(self) -> Option<Place> {
        if let Item::Place(place) = self { Some(place) } else { None }
    }

    pub fn number(self) -> Option<u32> {
        if let Item::Number(number) = self { Some(number) } else { None }
    }

    pub fn word(self) -> Option<Token> {
        if let Item::Word(word) = self { Some(word) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Squares,
    /// Numbers two by two, after a move number if there is one to spare.
    Pairs,
    /// The same after so many other numbers, with any to spare at the end.
    Columns(usize),
}

impl Spelling {
    /// How the file's numbers pair into knight's moves, if they mostly do. Those of a grid never
    /// do, since its neighbouring cells differ in colour.
    pub fn of_pairs(table: &Table, given: Option<Board>) -> Option<Spelling> {
        let has_squares =
            |row: &Row| row.tokens().take(SAMPLE).any(|t| matches!(t, Token::File(_)));
        let (others, rows): (Vec<_>, Vec<_>) =
            table.rows_from(0).take(SAMPLE).partition(has_squares);
        let has_files =
            |&row: &Row| !row.tokens().any(Token::is_cell) && columns_named(table, row).is_some();
        if rows.iter().any(has_files) || rows.iter().tuple_windows().any(has_scattered_marks) {
            return None;
        }
        let moves = |spelling: Spelling| {
            let items = rows.iter().flat_map(|&row| spelling.items(row, |_| true).take(SAMPLE));
            let places = items.filter_map(Item::place).take(SAMPLE).collect_vec();
            let moves =
                places.iter().tuple_windows().filter(|&(from, &to)| from.attacks(to)).count();
            let is_most = 2 * moves >= places.iter().dedup().count() && 4 * moves >= places.len();
            (is_most && moves > others.len()).then_some((moves, spelling))
        };
        let only = table.rows_from(0).exactly_one().ok().map(|row| row.codes);
        let is_one_pair = matches!(only, Some(&[row, col]) if row.max(col) < LEAST_MARK
            && given.map_or(row == col && row < 2, |board| board.area() != 2));
        let spellings =
            [Spelling::Columns(2), Spelling::Columns(1), Spelling::Columns(0), Spelling::Pairs];
        // Skipping numbers may skip a bad step, so it has to gain more than that.
        let merit =
            |&(moves, spelling): &(usize, _)| moves + 2 * usize::from(spelling == Spelling::Pairs);
        let best = spellings.into_iter().filter_map(moves).max_by_key(merit);
        best.map(|(_, spelling)| spelling).or(is_one_pair.then_some(Spelling::Pairs))
    }

    pub fn example(self) -> &'static str {
        if self == Spelling::Squares { "a square such as a1" } else { "ROW,COL" }
    }

    /// What `row` holds, but for marks and the words that are `labels`. No pair spans a word.
    pub fn items(
        self,
        row: Row,
        is_label: impl Fn(Token) -> bool + Copy,
    ) -> impl Iterator<Item = Item> {
        let is_word = move |token: Token| match token {
            Token::Word(_) => !is_label(token),
            Token::File(_) => self != Spelling::Squares,
            token => token == Token::MinusOne,
        };
        row.codes.split_inclusive(move |&code| is_word(Token::of(code))).flat_map(move |run| {
            let numbers = run.iter().filter(|&&code| code < LEAST_MARK).count();
            let paired = match self {
                Spelling::Squares => 0..0,
                Spelling::Columns(skip) if numbers >= skip + 2 => {
                    skip..numbers - (numbers - skip) % 2
                }
                _ => numbers % 2..numbers,
            };
            let (mut half, mut indices) = (None, 0..);
            run.iter().filter_map(move |&code| match Token::of(code) {
                token if is_word(token) => Some(Item::Word(token)),
                Token::File(file) => half.replace(file).and(None),
                Token::Number(number) => match (half.take(), paired.contains(&indices.next()?)) {
                    (Some(row), true) => Some(Item::Place(Place { row, col: number })),
                    (Some(file), false) => Some(Item::Place(Place { row: number, col: file })),
                    (None, true) => half.replace(number).and(None),
                    (None, false) => Some(Item::Number(number)),
                },
                _ => None,
            })
        })
    }
}

/// Whether two rows are of one grid, with marks in different places. Separators never are.
fn has_scattered_marks((row, next): (&Row, &Row)) -> bool {
    let mut columns = row.tokens().zip(next.tokens()).take(SAMPLE);
    row.codes.len() == next.codes.len()
        && row.codes.len() > 2
        && columns.clone().all(|(upper, lower)| upper.is_cell() == lower.is_cell())
        && columns.any(|(upper, lower)| upper.is_number() != lower.is_number())
}
