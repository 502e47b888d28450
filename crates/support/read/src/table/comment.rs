//! Rule 1: a comment is never read. `//` always starts one, and `#` may.

use super::cell::Cell;
use super::token::{Piece, Token, is_digit, is_letter, is_opening, is_quote, span};
use super::words::is_mark_word;
use knight_core::notation::FileRank;
use knight_core::scanner::is_line_end;
use knight_core::words::is_blank;

/// What the `#` at the start of `text` is.
///
/// It starts a comment if a word, a square or a bracket comes next. It does so too if the rest of
/// the line is a ruled line, or has at least as many words as other cells. Before a move's number,
/// it is a number sign. Any other `#` is a hole. In a list, what follows a hole is a comment too.
pub fn hash(text: &str, starts_line: bool) -> Piece {
    let hashes = span(text, |c| c == '#').len();
    let rest = span(&text[hashes..], |c| c != '#' && !is_line_end(c));
    if let Some(error) = spreadsheet_error(text) {
        return error;
    }
    let next = rest.trim_start_matches(|c| is_blank(c) || is_quote(c));
    let is_empty_brackets = next.starts_with("[]");
    if next.starts_with(is_letter) && is_word(span(next, char::is_alphanumeric))
        || next.starts_with(is_opening) && !is_empty_brackets
        || is_mostly_words(rest)
        || starts_line && is_ruled(&text[hashes..])
    {
        return Piece::new(Token::Comment, hashes);
    }
    if is_move_number(next) {
        return Piece::new(Token::Space, hashes);
    }
    Piece::cell(Cell::Hole, hashes)
}

/// `#N/A` is a mark. `#REF!` and its like stand where a number should be.
fn spreadsheet_error(text: &str) -> Option<Piece> {
    if text.starts_with("#N/A") {
        return Some(Piece::new(Token::Text(Cell::Mark), "#N/A".len()));
    }
    let errors = ["#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let error = errors.iter().find(|error| text.starts_with(*error))?;
    Some(Piece::new(Token::Text(Cell::Odd), error.len()))
}

/// One letter alone may be a cell, and so may a mark such as `None`.
fn is_word(name: &str) -> bool {
    name.starts_with(is_letter) && !(name.len() == 1 || is_mark_word(name))
}

fn is_mostly_words(text: &str) -> bool {
    let cells = text.split(|c: char| is_blank(c) || ",;|&".contains(c)).filter(|it| !it.is_empty());
    let is_plain_word = |cell: &&str| {
        let name = span(cell.trim_start_matches(is_opening), char::is_alphanumeric);
        let is_glyph = name.len() == 1 && "xXSEKNQRBP".contains(name);
        name.starts_with(is_letter)
            && !is_glyph
            && !is_mark_word(name)
            && FileRank::parse(name).is_none()
    };
    let words = cells.clone().filter(is_plain_word).count();
    words > 0 && 2 * words >= cells.count()
}

/// As in `# -----`.
fn is_ruled(text: &str) -> bool {
    let run = span(text, |c| !is_line_end(c)).trim_matches(' ');
    run.starts_with(['-', '=']) && run.len() > 2 && run.chars().all(|c| "-=#".contains(c))
}

/// As in `#1 a1` or `Move #2: (0, 1)`.
fn is_move_number(text: &str) -> bool {
    let digits = span(text, is_digit);
    let after = text[digits.len()..].trim_start_matches(|c| is_blank(c) || ".:)-".contains(c));
    let is_square = FileRank::parse(span(after, |c| c.is_ascii_alphanumeric())).is_some();
    !digits.is_empty() && (is_square || after.starts_with('('))
}
