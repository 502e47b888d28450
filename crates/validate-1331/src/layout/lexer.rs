//! A published tour as numbers, squares and words, with the decoration dropped.

use knight_core::notation::FileRank;
use knight_core::quoting::quote;
use knight_core::reader::is_blank;
use knight_core::scanner::{LONGEST_WORD, Scanner, is_line_end};
use std::fmt::Display;
use std::io::{self, Read};

/// No layout nests brackets deeper than this.
const DEEPEST: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Number(u32),
    /// A number after a dash, which in a list is a separator and in a grid a minus sign.
    Negative(u32),
    Square(FileRank),
    Word(Box<str>),
    /// The end of a line, or of a bracketed row.
    RowEnd,
}

pub struct Lexer<R> {
    scanner: Scanner<R>,
    word: String,
    depth: u32,
    /// The pieces since the last opening bracket.
    enclosed: u32,
    /// The line of the last piece.
    line: u64,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R) -> Self {
        Lexer { scanner: Scanner::new(source), word: String::new(), depth: 0, enclosed: 0, line: 1 }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Forgets brackets that a title left open.
    pub fn leave_brackets(&mut self) {
        self.depth = 0;
    }

    #[inline]
    pub fn next(&mut self) -> io::Result<Option<Piece>> {
        // Nearly all of a large grid goes this way.
        while self.scanner.next_if(|c| c == ' ')?.is_some() {}
        match self.scanner.short_number(0..=u32::MAX, |byte| matches!(byte, b' ' | b',' | b'\t')) {
            Some(number) => Ok(Some(self.counted(Piece::Number(number)))),
            None => self.next_of_any_kind(),
        }
    }

    fn next_of_any_kind(&mut self) -> io::Result<Option<Piece>> {
        loop {
            match self.next_word_or_row_end()? {
                // As in `Move 7: c3`.
                Some(Piece::Word(word))
                    if word.eq_ignore_ascii_case("move") || word.eq_ignore_ascii_case("step") => {}
                piece => return Ok(piece),
            }
        }
    }

    fn next_word_or_row_end(&mut self) -> io::Result<Option<Piece>> {
        let mut previous = self.scanner.previous();
        let mut is_negative = false;
        while let Some(c) = self.scanner.next_if(is_decoration)? {
            is_negative =
                matches!(c, '-' | '−') && (is_blank(previous) || ",;[|\"".contains(previous));
            previous = c;
            let ends_row = match c {
                '[' | '(' | '{' => self.open().map(|()| false)?,
                ']' | ')' | '}' => self.close(),
                // In a nested array only brackets end a row, since long ones get wrapped.
                _ => is_line_end(c) && self.depth < 2,
            };
            if ends_row {
                return Ok(Some(Piece::RowEnd));
            }
        }
        self.scanner.word(&mut self.word, LONGEST_WORD, is_decoration)?;
        if self.word.is_empty() {
            return Ok(None);
        }
        let piece = match self.word.parse() {
            Ok(number) if is_negative => Piece::Negative(number),
            Ok(number) => self.whole(number)?,
            Err(_) => self.classify(),
        };
        Ok(Some(self.counted(piece)))
    }

    fn counted(&mut self, piece: Piece) -> Piece {
        self.enclosed = self.enclosed.saturating_add(1);
        self.line = self.scanner.line();
        piece
    }

    fn open(&mut self) -> io::Result<()> {
        (self.depth, self.enclosed) = (self.depth + 1, 0);
        if self.depth > DEEPEST {
            let problem = format!("brackets are nested more than {DEEPEST} deep");
            return Err(error(self.scanner.line(), problem));
        }
        Ok(())
    }

    /// Whether the bracket ends a row, and not just a cell as in `[ 1][48]`.
    fn close(&mut self) -> bool {
        let ends_row = self.depth > 1 || self.enclosed > 1;
        self.depth = self.depth.saturating_sub(1);
        ends_row
    }

    /// Takes `7.` and `7.0` for 7, and any other fraction for a word.
    fn whole(&mut self, number: u32) -> io::Result<Piece> {
        if self.scanner.next_if(|c| c == '.')?.is_some() {
            self.scanner.word(&mut self.word, LONGEST_WORD, |c| !c.is_ascii_digit())?;
            if self.word.bytes().any(|digit| digit != b'0') {
                return Ok(Piece::Word(format!("{number}.{}", self.word).into()));
            }
        }
        Ok(Piece::Number(number))
    }

    fn classify(&self) -> Piece {
        let word = self.word.as_str();
        let digit_first = || {
            let (rank, file) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
            (file.len() == 1).then(|| FileRank::parse(&format!("{file}{rank}")))?
        };
        let square = FileRank::parse(word).or_else(digit_first);
        square.map_or_else(|| Piece::Word(word.into()), Piece::Square)
    }
}

/// Whether `c` is spacing, punctuation, a rule, an arrow or a quotation mark.
fn is_decoration(c: char) -> bool {
    match c {
        '0'..='9' | 'a'..='z' | 'A'..='Z' => false,
        // Dashes and quotes, arrows, the minus sign, box drawing, more arrows, wide commas.
        '\u{2010}'..='\u{2026}' | '\u{2190}'..='\u{21ff}' | '−' | '\u{2500}'..='\u{25ff}' => true,
        '\u{2794}'..='\u{27ff}' | '、' | '，' | '«' | '»' | '·' | '\u{fe0f}' => true,
        _ => is_blank(c) || ",;:.|-+=>~_*#/\\\"'`()[]{}".contains(c),
    }
}

pub fn error(line: u64, problem: impl Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("line {line}: {problem}"))
}

pub fn unexpected(line: u64, found: &Piece, expected: &str) -> io::Error {
    let found = match found {
        Piece::Number(number) => number.to_string(),
        Piece::Negative(number) => format!("-{number}"),
        Piece::Square(square) => format!("the square {square}"),
        Piece::Word(word) => quote(word),
        Piece::RowEnd => "the end of the row".to_string(),
    };
    error(line, format_args!("found {found}, expected {expected}"))
}
