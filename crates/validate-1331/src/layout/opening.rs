//! The start of a file: titles to skip, and enough of the tour to tell its layout by.

use super::lexer::{Lexer, Piece, error, unexpected};
use itertools::Itertools;
use knight_core::notation::FileRank;
use std::io::{self, Read};

/// A row with more pieces than this is no title.
const LONGEST_TITLE: usize = 100;
/// How many rows may be titles.
const MOST_TITLES: usize = 10;
const FIRST_FILE_OF_THREE_LETTERS: u32 = 26 * 26 + 26 + 1;

/// Pieces with their lines.
pub type Row = Vec<(u64, Piece)>;

#[derive(Default)]
pub struct Opening {
    /// The first pieces of the tour itself.
    pub pieces: Row,
    /// The square, with its line, that ended the last title and may belong to the tour.
    pub square_in_title: Option<(u64, FileRank)>,
    /// How many numbers the last title held, and its line, in case it is a damaged row.
    pub numbers_in_title: (usize, u64),
    pub notes: Vec<String>,
}

impl Opening {
    pub fn read(lexer: &mut Lexer<impl Read>) -> io::Result<Opening> {
        let expected = "a list of squares or a grid of move numbers";
        let mut opening = Opening::default();
        let mut complaint = error(1, format_args!("found nothing, expected {expected}"));
        let mut next = next_row(lexer)?;
        loop {
            let mut row = next;
            let Some((line, first)) = row.first() else { return Err(complaint) };
            let label = label_length(&row);
            let is_plain_title = label == 0 && is_title(&row);
            if is_plain_title {
                lexer.leave_brackets();
            }
            next = next_row(lexer)?;
            let is_skipped = is_plain_title || label > 0 && is_title(&next) || is_name(&row, &next);
            if !is_skipped || opening.notes.len() == MOST_TITLES {
                row.drain(..label);
                // Two rows, since a list may give its first move's number a row of its own.
                row.append(&mut next);
                return Ok(Opening { pieces: row, ..opening });
            }
            if opening.notes.is_empty() {
                complaint = unexpected(*line, first, expected);
            }
            opening.notes.push(format!("line {line} was read as a title"));
            let numbers = contents(&row).filter(|piece| matches!(piece, Piece::Number(_)));
            opening.numbers_in_title = (numbers.count(), *line);
            opening.square_in_title = match contents(&row).next_back() {
                Some(&Piece::Square(square)) => Some((*line, square)),
                _ => None,
            };
        }
    }
}

/// The next row that is not empty, or the start of it if it is long.
fn next_row(lexer: &mut Lexer<impl Read>) -> io::Result<Row> {
    let mut row = Row::new();
    while let Some(piece) = lexer.next()? {
        let is_last = piece == Piece::RowEnd || row.len() == LONGEST_TITLE;
        if !(is_last && row.is_empty()) {
            row.push((lexer.line(), piece));
            if is_last {
                break;
            }
        }
    }
    Ok(row)
}

fn contents(row: &Row) -> impl DoubleEndedIterator<Item = &Piece> + Clone {
    row.iter().map(|(_, piece)| piece).filter(|&piece| *piece != Piece::RowEnd)
}

fn word(piece: &Piece) -> Option<&str> {
    if let Piece::Word(word) = piece { Some(word) } else { None }
}

fn is_alphabetic(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// How many words stand before the tour on its own first row, as in `tour = [[1, 4, 7, 10],`.
fn label_length(row: &Row) -> usize {
    let length = contents(row).map_while(word).take_while(|word| is_alphabetic(word)).count();
    let rest = contents(row).skip(length);
    let squares = rest.clone().filter(|piece| matches!(piece, Piece::Square(_))).count();
    let is_tour = squares >= 3 || squares == 0 && rest.clone().count() >= 3;
    if is_tour && rest.filter_map(word).next().is_none() { length } else { 0 }
}

/// A title is largely words. A row of the tour with a slip of the pen in it is not.
fn is_title(row: &Row) -> bool {
    let mut words = contents(row).filter_map(word);
    let (all, count) = (contents(row).count(), words.clone().count());
    let is_prose = contents(row).next().and_then(word).is_some()
        && words.any(|word| word.len() >= 3 && is_alphabetic(word));
    (1..=LONGEST_TITLE).contains(&all) && (2 * count >= all || is_prose && 5 * count >= all)
}

/// Whether `row` is a name like `Sheet1`, which reads as a square far from any in the `next` row.
fn is_name(row: &Row, next: &Row) -> bool {
    let Ok(Piece::Square(name)) = contents(row).exactly_one() else { return false };
    let is_far =
        |piece: &Piece| !matches!(piece, Piece::Square(square) if square.file > name.file / 2);
    name.file >= FIRST_FILE_OF_THREE_LETTERS && !next.is_empty() && contents(next).all(is_far)
}
