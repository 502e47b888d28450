//! Text into tokens. Only separators are dropped: spaces, brackets, quotes, colour codes, and
//! punctuation that touches a word or a number.

use super::EXPECTED;
use super::table::{TAG, Table, Token};
use knight_cli::error::on_line;
use knight_cli::limits::{self, MOST_HELD};
use knight_core::notation::FileRank;
use knight_core::quoting::quote;
use knight_core::reader::is_blank;
use knight_core::scanner::{LONGEST_WORD, Scanner, is_line_end};
use std::collections::HashMap;
use std::io::{self, Read};

/// No layout nests brackets deeper than this.
const DEEPEST: usize = 8;
/// A numbered list has four tokens a square.
const MOST_TOKENS: u64 = 4 * MOST_HELD + 1000;
/// The most different words, and the most words with no number between them.
const MOST_WORDS: usize = 100_000;
/// How many bytes are looked at to tell what comes next.
const WINDOW: usize = 2 * LONGEST_WORD;

pub fn read(source: impl Read) -> io::Result<Table> {
    let (mut scanner, mut lexer) = (Scanner::new(source), Lexer::default());
    loop {
        // Nearly all of a large grid goes this way.
        while let Some(number) = scanner.short_number(0..=TAG, |byte| matches!(byte, b' ' | b',')) {
            lexer.push(Token::Number(number), scanner.line())?;
            lexer.is_cell_filled = scanner.previous() == ' ';
        }
        let (previous, line) = (scanner.previous(), scanner.line());
        let text = scanner.ahead(WINDOW)?;
        let text = &text[..(0..=WINDOW).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)];
        let Some(first) = text.chars().next() else { break };
        let length = lexer.take(previous, first, text, line)?;
        let last =
            if first == '\x1b' { ' ' } else { text[..length].chars().next_back().unwrap_or(first) };
        scanner.consume(length, last);
    }
    lexer.end_row()?;
    Ok(lexer.table)
}

#[derive(Default)]
struct Lexer {
    table: Table,
    word_indices: HashMap<String, u32>,
    words_since_number: usize,
    brackets: Vec<char>,
    /// The tokens since the last opening bracket.
    enclosed: usize,
    /// Where the present row starts, and on which line.
    row: (usize, u64),
    row_has_words: bool,
    /// Whether anything has come since the last comma, bar or tab.
    is_cell_filled: bool,
    /// Gaps are held back, since at the end of a row they mean nothing.
    gaps: usize,
}

impl Lexer {
    /// Takes the start of `text`, and returns its length.
    fn take(&mut self, previous: char, first: char, text: &str, line: u64) -> io::Result<usize> {
        let is_apart = !is_in_word(previous) && !")]}".contains(previous);
        match first {
            ' ' => {}
            '0'..='9' => return self.number(text, "", line),
            '-' | '−' if is_apart && text[first.len_utf8()..].starts_with(is_digit) => {
                return Ok(first.len_utf8() + self.number(&text[first.len_utf8()..], "-", line)?);
            }
            '\0' => return Err(unreadable(text, line)),
            '\x1b' => return Ok(escape_length(text)),
            '[' | '(' | '{' => self.open(first, line)?,
            ']' | ')' | '}' => self.close()?,
            _ if is_line_end(first) => self.end_line()?,
            _ if is_delimiter(first) && (first != '\t' || self.brackets.is_empty()) => {
                self.gaps += usize::from(!std::mem::take(&mut self.is_cell_filled));
            }
            _ if is_punctuation(first) => return self.punctuation(is_apart, text, line),
            _ if is_in_word(first) => return self.word_or_square(text, line),
            _ => {}
        }
        Ok(first.len_utf8())
    }

    /// Takes `7`, `7.`, `7.0`, `0.7e+01`, `7th` or the square `7a`. Other such things are words.
    fn number(&mut self, text: &str, sign: &str, line: u64) -> io::Result<usize> {
        let literal = &text[..literal_length(text)];
        if literal.len() > LONGEST_WORD {
            return Err(unreadable(text, line));
        }
        let suffix = span(&text[literal.len()..], |c| c.is_ascii_alphanumeric());
        let suffix = if literal.ends_with('.') { "" } else { suffix };
        let is_whole = |value: &f64| *value == f64::from(*value as u32) && *value < TAG.into();
        let value = literal.parse().ok().filter(is_whole).map(|value| value as u32);
        let square = (suffix.len() == 1).then(|| FileRank::parse(&format!("{suffix}{literal}")));
        match (sign, value, suffix, square.flatten()) {
            ("", Some(number), "" | "st" | "nd" | "rd" | "th", _) => {
                self.push(Token::Number(number), line)?
            }
            ("-", Some(1), "", _) => self.push(Token::MinusOne, line)?,
            ("", Some(_), _, Some(square)) => self.push_square(square, line)?,
            _ => self.push_word(&format!("{sign}{literal}{suffix}"), line)?,
        }
        Ok(literal.len() + suffix.len())
    }

    fn word_or_square(&mut self, text: &str, line: u64) -> io::Result<usize> {
        let letters = span(text, |c| is_in_word(c) && !is_digit(c) && c != '\0');
        let name = &text[..letters.len() + span(&text[letters.len()..], is_digit).len()];
        // As in `Step7`, a word may touch its number. No square is written with a capital like that.
        if letters.len() > 2
            && letters.starts_with(char::is_uppercase)
            && letters.ends_with(char::is_lowercase)
        {
            return self.push_word(letters, line).map(|()| letters.len());
        }
        if let Some(square) =
            FileRank::parse(name).filter(|square| square.file.max(square.rank) < TAG)
        {
            return self.push_square(square, line).map(|()| name.len());
        }
        // As in `№7` and `♞f3`, a number or a square may touch a word of other characters.
        let foreign = letters.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let word = if foreign.is_empty() || name == letters { name } else { foreign };
        self.push_word(word, line).map(|()| word.len())
    }

    fn punctuation(&mut self, is_apart: bool, text: &str, line: u64) -> io::Result<usize> {
        let marks = span(text, is_punctuation);
        let is_cut = marks.contains('…') || marks.contains("...") && !marks.contains("....");
        let is_title = self.row_has_words && self.row_length() < 8;
        if is_cut && !is_title {
            return Err(on_line(line, "the tour is cut short with \"...\"; print all of it"));
        }
        if is_apart && !text[marks.len()..].starts_with(is_in_word) {
            // A star is how `explain` itself marks a square.
            match marks.strip_suffix('*').unwrap_or(marks) {
                "." | ".." | "_" | "__" | "·" => self.push(Token::Dot, line)?,
                "-" | "−" | "–" | "—" => self.push(Token::Dash, line)?,
                _ => (self.gaps, self.is_cell_filled) = (self.gaps + 1, true),
            }
        }
        Ok(marks.len())
    }

    fn open(&mut self, bracket: char, line: u64) -> io::Result<()> {
        if self.brackets.len() == DEEPEST {
            return Err(on_line(
                line,
                format_args!("brackets are nested more than {DEEPEST} deep"),
            ));
        }
        // A dash before a bracket is a bullet.
        if self.table.codes[self.row.0..] == [Token::Dash.code()] {
            self.table.codes.pop();
        }
        // What stands before `[[` is a title.
        if self.row_length() == 0 || !self.brackets.is_empty() && self.enclosed == 0 {
            self.end_row()?;
        }
        self.brackets.push(bracket);
        self.enclosed = 0;
        Ok(())
    }

    /// A bracket ends a row, unless it holds one cell as in `[ 1][48]`, or stands among words.
    fn close(&mut self) -> io::Result<()> {
        if self.brackets.len() > 1 || self.enclosed > 1 && !self.row_has_words {
            self.end_row()?;
        }
        self.brackets.pop();
        self.is_cell_filled = true;
        Ok(())
    }

    fn end_line(&mut self) -> io::Result<()> {
        // A title may leave a bracket open.
        if self.row_has_words && self.brackets.last() == Some(&'(') {
            self.brackets.pop();
        }
        // In a nested array only brackets end a row, since long ones get wrapped.
        if self.brackets.len() < 2 { self.end_row() } else { Ok(()) }
    }

    fn end_row(&mut self) -> io::Result<()> {
        if self.row_length() > 0 {
            self.hold(Token::End(self.row.1 as u32))?;
        }
        self.row.0 = self.table.codes.len();
        (self.row_has_words, self.is_cell_filled, self.gaps) = (false, false, 0);
        Ok(())
    }

    fn row_length(&self) -> usize {
        self.table.codes.len() - self.row.0
    }

    fn push_square(&mut self, FileRank { file, rank }: FileRank, line: u64) -> io::Result<()> {
        self.push(Token::File(file), line)?;
        self.hold(Token::Number(rank))
    }

    fn push_word(&mut self, word: &str, line: u64) -> io::Result<()> {
        let words = &mut self.table.words;
        let index = *self.word_indices.entry(word.to_owned()).or_insert_with(|| {
            words.push(word.to_owned());
            words.len() as u32 - 1
        });
        let run = self.words_since_number + 1;
        if run.max(words.len()) > MOST_WORDS {
            return Err(on_line(
                line,
                format_args!("found over {MOST_WORDS} words, expected {EXPECTED}"),
            ));
        }
        self.push(Token::Word(index), line)?;
        (self.words_since_number, self.row_has_words) = (run, true);
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, token: Token, line: u64) -> io::Result<()> {
        if self.row_length() == 0 {
            self.row.1 = line;
        }
        for _ in 0..std::mem::take(&mut self.gaps) {
            self.hold(Token::Gap)?;
        }
        (self.enclosed, self.is_cell_filled, self.words_since_number) =
            (self.enclosed + 1, true, 0);
        self.hold(token)
    }

    #[inline(always)]
    fn hold(&mut self, token: Token) -> io::Result<()> {
        if self.table.codes.len() as u64 >= MOST_TOKENS {
            return Err(io::Error::other(format!("explain takes at most {MOST_HELD} squares")));
        }
        limits::push(&mut self.table.codes, token.code())
    }
}

fn unreadable(text: &str, line: u64) -> io::Error {
    let word = span(text, |c| !is_blank(c));
    on_line(line, format_args!("found {}, expected {EXPECTED}", quote(word)))
}

/// The length of the terminal code that `text` begins with.
fn escape_length(text: &str) -> usize {
    let code = &text[..1 + span(&text[1..], |c| c != '\x1b' && !is_line_end(c)).len()];
    let visible = anstream::adapter::strip_str(code).next();
    visible.map_or(code.len(), |visible| visible.as_ptr().addr() - code.as_ptr().addr())
}

/// The length of the digits that `text` begins with, with any fraction and exponent.
fn literal_length(text: &str) -> usize {
    let after_digits = |start: usize| start + span(&text[start..], is_digit).len();
    let whole = after_digits(0);
    let has_point = text[whole..].starts_with('.') && !text[whole..].starts_with("..");
    let end = if has_point { after_digits(whole + 1) } else { whole };
    match &text.as_bytes()[end..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => after_digits(end + 2),
        // `1.e4` is a move number and a square.
        [b'e' | b'E', b'0'..=b'9', ..] if end != whole + 1 => after_digits(end + 1),
        _ => end,
    }
}

/// The start of `text`, as far as its characters are `wanted`.
fn span(text: &str, wanted: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !wanted(c)).unwrap_or(text.len())]
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Whether `c` ends a cell of a table.
fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '│' | '┃' | '║' | '、' | '，')
}

fn is_punctuation(c: char) -> bool {
    match c {
        // Dashes, the ellipsis, arrows, the minus sign, box drawing and shapes, more arrows.
        '\u{2010}'..='\u{2017}' | '\u{2020}'..='\u{2026}' | '\u{2190}'..='\u{21ff}' | '−' => true,
        '\u{2500}'..='\u{25ff}' | '\u{2794}'..='\u{27ff}' | '\u{fe0f}' => !is_delimiter(c),
        _ => ":.-+=>~_*#/\\·".contains(c),
    }
}

fn is_in_word(c: char) -> bool {
    let is_enclosing = || "\"'`«»()[]{}\x1b".contains(c) || ('\u{2018}'..='\u{201f}').contains(&c);
    c.is_ascii_alphanumeric()
        || !(is_blank(c) || is_delimiter(c) || is_punctuation(c) || is_enclosing())
}
