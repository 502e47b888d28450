//! Text into tokens.

use super::cell::Cell;
use super::token::{self, Piece, Token, is_digit, is_letter, span};
use super::{comment, numbers, symbols, words};
use crate::error::{Result, unexpected};
use knight_core::quoting::quote;
use knight_core::scanner::{LONGEST_WORD, Scanner, is_line_end};
use knight_core::words::is_blank;
use std::io::Read;

/// How many bytes are looked at to tell what comes next. A longer word comes in pieces.
const WINDOW: usize = 128;

pub struct Lexer<R> {
    scanner: Scanner<R>,
    /// The text of the last token.
    pub text: String,
    /// The board's width, if the file may be a map.
    map_width: Option<usize>,
    /// Whether the last token is a cell in a packed row of a map.
    is_in_row: bool,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R, map_width: Option<usize>) -> Self {
        Lexer { scanner: Scanner::new(source), text: String::new(), map_width, is_in_row: false }
    }

    /// The line of the next token.
    pub fn line(&self) -> u32 {
        self.scanner.line() as u32
    }

    /// A short cut for nearly all of a large grid: a number, and the `separator` after it.
    #[inline(always)]
    pub fn number_before(&mut self, separator: u8) -> Option<u32> {
        self.scanner.short_number(0..=u32::MAX, |&byte| byte == separator)
    }

    pub fn next(&mut self) -> Result<Option<Token>> {
        let previous = self.scanner.previous();
        let line = self.line();
        let text = window(self.scanner.ahead(WINDOW)?);
        let Some(first) = text.chars().next() else { return Ok(None) };

        let starts_row = |width: usize| symbols::is_packed_row(text, width, text.len() == WINDOW);
        self.is_in_row = match self.is_in_row {
            true => symbols::is_glyph(first),
            false => !previous.is_alphanumeric() && self.map_width.is_some_and(starts_row),
        };
        let piece = match self.is_in_row {
            true => glyph(first),
            false => split(text, first, previous, self.map_width.is_some()),
        };
        let own = &text[..piece.length];
        if first == '\0' || is_digit(first) && span(own, is_digit).len() > LONGEST_WORD {
            return Err(unexpected(
                line,
                quote(span(text, |c| !is_blank(c))),
                "a square or a number",
            ));
        }
        own.clone_into(&mut self.text);
        // A colour code ends with a letter, but it touches nothing.
        let last = if first == '\x1b' { ' ' } else { own.chars().next_back().unwrap_or(' ') };
        self.scanner.consume(piece.length, last);
        Ok(Some(piece.token))
    }

    /// Goes past a part of a comment, and keeps that as the text. False at the end of its line.
    pub fn skip_comment(&mut self) -> Result<bool> {
        let line = self.line();
        let part = span(window(self.scanner.ahead(WINDOW)?), |c| !is_line_end(c));
        if part.contains('\0') {
            return Err(unexpected(line, quote(part.trim()), "text"));
        }
        part.clone_into(&mut self.text);
        if !self.text.is_empty() {
            self.scanner.consume(self.text.len(), ' ');
        }
        Ok(!self.text.is_empty())
    }
}

fn window(text: &str) -> &str {
    &text[..(0..=WINDOW.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

/// A cell in a packed row of a map.
fn glyph(glyph: char) -> Piece {
    match glyph {
        '#' => Piece::cell(Cell::Hole, 1),
        '0' | '1' => Piece::cell(Cell::Number(i32::from(glyph == '1')), 1),
        _ if glyph.is_ascii_alphabetic() => Piece::cell(Cell::Letter(glyph as u8), 1),
        _ => Piece::new(Token::Text(Cell::Mark), 1),
    }
}

/// The token that `text` begins with. Its `first` character comes after the `previous` one.
fn split(text: &str, first: char, previous: char, is_map: bool) -> Piece {
    let width = first.len_utf8();
    let is_apart = !previous.is_alphanumeric() && !token::is_closing(previous);
    if let Some(delimiter) = token::delimiter(first) {
        return Piece::new(Token::Delimiter(delimiter), width);
    }
    match first {
        '0'..='9' if "-/:.".contains(previous) => numbers::number(text, 1),
        '0'..='9' => numbers::time(text).unwrap_or_else(|| numbers::number(text, 1)),
        '-' | '−' if is_apart && text[width..].starts_with(is_digit) => {
            let number = numbers::number(&text[width..], -1);
            Piece::new(number.token, width + number.length)
        }
        '#' => comment::hash(text, is_line_end(previous)),
        '[' if text.starts_with("[]") => Piece::new(Token::Text(Cell::Mark), 2),
        '\x1b' => Piece::new(Token::Space, escape_length(text)),
        _ if is_line_end(first) => {
            Piece::new(Token::LineEnd, if text.starts_with("\r\n") { 2 } else { 1 })
        }
        _ if token::is_opening(first) => Piece::new(Token::Open(first), 1),
        _ if token::is_closing(first) => Piece::new(Token::Close, 1),
        _ if is_letter(first) => words::word(text, is_map),
        // The digits of another script.
        _ if first.is_numeric() => {
            Piece::new(Token::Text(Cell::Odd), span(text, char::is_numeric).len())
        }
        _ if token::is_symbol(first) => symbols::symbols(text, previous),
        _ => Piece::new(Token::Space, width),
    }
}

/// The length of the terminal code that `text` begins with.
fn escape_length(text: &str) -> usize {
    let code = &text[..1 + span(&text[1..], |c| c != '\x1b' && !is_line_end(c)).len()];
    let visible = anstream::adapter::strip_str(code).next();
    visible.map_or(code.len(), |visible| visible.as_ptr().addr() - code.as_ptr().addr())
}
