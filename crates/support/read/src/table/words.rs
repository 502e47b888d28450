//! Text that begins with a letter: a word, a square or a mark.

use super::cell::{Cell, Place, TOO_LARGE};
use super::token::{Piece, Token, is_digit, is_letter, span};
use knight_core::notation::FileRank;

/// Rule 2: these words are marks, in any letter case. So are `X` and `N/A`.
const MARK_WORDS: [&str; 4] = ["None", "null", "nan", "NA"];

pub fn is_mark_word(word: &str) -> bool {
    let is_truth = ["True", "False"].iter().any(|truth| truth.eq_ignore_ascii_case(word));
    is_truth || MARK_WORDS.iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

/// In a map, `True` and `False` are 1 and 0.
pub fn word(text: &str, is_map: bool) -> Piece {
    if let Some(length) = numpy_prefix(text) {
        return Piece::new(Token::Space, length);
    }
    if text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("N/A")) {
        return Piece::new(Token::Text(Cell::Mark), 3);
    }
    let letters = letters(text);
    if text[letters.len()..].starts_with(is_digit) {
        return before_digits(text, letters);
    }
    let token = match letters.trim_end_matches('_').to_ascii_lowercase().as_str() {
        "true" if is_map => Token::Cell(Cell::Number(1)),
        "false" if is_map => Token::Cell(Cell::Number(0)),
        "true" | "false" => Token::Text(Cell::Word),
        _ if letters.len() == 1 => Token::Cell(Cell::Letter(letters.as_bytes()[0])),
        word if is_mark_word(word) => Token::Text(Cell::Mark),
        _ => Token::Text(Cell::Word),
    };
    Piece::new(token, letters.len())
}

/// NumPy 2 prints `np.int64(30)` for 30, and `np.True_` for `True`.
fn numpy_prefix(text: &str) -> Option<usize> {
    let name = span(text.strip_prefix("np.")?, |c| c.is_ascii_alphanumeric() || c == '_');
    let is_type = text["np.".len() + name.len()..].starts_with('(');
    Some("np.".len() + if is_type { name.len() } else { 0 })
}

/// The letters that `text` begins with, also those after a `_` or an apostrophe.
fn letters(text: &str) -> &str {
    let mut end = span(text, |c| is_letter(c) || c == '_').len();
    while let Some(rest) =
        text[end..].strip_prefix(['\'', '’']).filter(|it| it.starts_with(is_letter))
    {
        end = text.len() - rest.len() + span(rest, is_letter).len();
    }
    &text[..end]
}

/// Letters of one case and then digits are a square. The knight's letter may stand before it,
/// as in `Nf3` or, in French, `Cf3`. In `Step7`, a word and a number only touch.
fn before_digits(text: &str, letters: &str) -> Piece {
    let length = letters.len() + span(&text[letters.len()..], is_digit).len();
    let is_lower = |text: &str| text.bytes().all(|letter| letter.is_ascii_lowercase());
    // `r1c2` is a row and a column, and not the two squares of a move, as `b1c3` is.
    if letters.eq_ignore_ascii_case("r") && text[length..].starts_with(['c', 'C']) {
        return Piece::new(Token::Text(Cell::Odd), span(text, char::is_alphanumeric).len());
    }
    if is_lower(letters) || letters.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return match FileRank::parse(&text[..length]) {
            Some(it) if it.file.max(it.rank) < TOO_LARGE => {
                Piece::cell(Cell::Place(Place::named(it)), length)
            }
            _ => Piece::new(Token::Text(Cell::Odd), length),
        };
    }
    if let [b'A'..=b'Z', b'a'..=b'z'] | [b'N' | b'K', b'x', b'a'..=b'z'] = letters.as_bytes() {
        return Piece::new(Token::Space, letters.len() - 1);
    }
    if letters.contains('_') {
        return Piece::new(Token::Text(Cell::Word), length);
    }
    // In some scripts, no space stands before a square.
    let foreign = letters.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    Piece::new(
        Token::Text(Cell::Word),
        if foreign.is_empty() { letters.len() } else { foreign.len() },
    )
}
