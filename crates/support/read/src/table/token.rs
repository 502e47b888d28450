//! What a piece of text is.

use super::cell::Cell;
use knight_core::words::is_blank;

#[derive(Clone, Copy)]
pub enum Token {
    /// A cell that needs no text.
    Cell(Cell),
    /// A cell that keeps its text.
    Text(fn(u32) -> Cell),
    /// It ends a cell of a table: `,`, `;`, `|`, `&` or a tab.
    Delimiter(u8),
    Slash,
    Colon,
    /// A dash or an arrow between two cells.
    Link,
    Open(char),
    Close,
    /// A blank, a quote, a colour code, or anything else that only separates cells.
    Space,
    Comment,
    LineEnd,
}

/// A token, and its length in bytes.
#[derive(Clone, Copy)]
pub struct Piece {
    pub token: Token,
    pub length: usize,
}

impl Piece {
    pub fn new(token: Token, length: usize) -> Piece {
        Piece { token, length }
    }

    pub fn cell(cell: Cell, length: usize) -> Piece {
        Piece::new(Token::Cell(cell), length)
    }
}

/// The start of `text`, as far as its characters are `wanted`.
pub fn span(text: &str, wanted: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !wanted(c)).unwrap_or(text.len())]
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The delimiter that `c` is or looks like.
pub fn delimiter(c: char) -> Option<u8> {
    match c {
        ',' | ';' | '&' | '|' | '\t' => Some(c as u8),
        '│' | '┃' | '║' => Some(b'|'),
        '、' | '，' => Some(b','),
        _ => None,
    }
}

pub fn is_opening(c: char) -> bool {
    matches!(c, '(' | '[' | '{')
}

pub fn is_closing(c: char) -> bool {
    matches!(c, ')' | ']' | '}')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}')
}

/// Text that is not UTF-8 gives the replacement character. It is a part of some word.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// Whether `c` is one that marks, arrows and ruled lines are made of.
pub fn is_symbol(c: char) -> bool {
    let is_other = is_letter(c) || c.is_numeric() || is_blank(c) || is_quote(c) || c.is_control();
    !(is_other || c == '#' || is_opening(c) || is_closing(c) || delimiter(c).is_some())
}
