//! Text into tokens. A row ends at a line end or an inner `]`.

use crate::comment::Comment;
use crate::error::{Result, unexpected};
use crate::walk::LEAST_MARK;
use itertools::Itertools;
use knight_core::notation::FileRank;
use knight_core::quoting::quote;
use knight_core::scanner::{LONGEST_WORD, Scanner, is_line_end};
use knight_core::words::is_blank;
use std::io::Read;

/// Numbers, files and ranks are below this. Larger ones are words.
const TOO_LARGE: u32 = LEAST_MARK;
/// No layout nests brackets deeper than this.
const DEEPEST: usize = 8;
/// How many bytes are looked at to tell what comes next. A longer word comes in pieces.
const WINDOW: usize = 2 * LONGEST_WORD;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `7`, `-7`, `7.`, `7.0`, `0.7e+01` or `7th`.
    Number(i32),
    /// `a7` or `7a`.
    Square(FileRank),
    Word,
    /// Punctuation that touches nothing.
    Symbol,
    /// Punctuation that touches a word or a number.
    Punctuation,
    /// What ends a cell of a table.
    Delimiter,
    /// A space, a quote, a bracket or a terminal's colour code.
    Space,
    /// A bracket that ends a row.
    RowEnd,
    LineEnd,
}

pub struct Lexer<R> {
    scanner: Scanner<R>,
    /// The text of the last token.
    pub text: String,
    brackets: Vec<char>,
    /// The tokens since the last opening bracket.
    enclosed: usize,
    pub row_has_words: bool,
    /// Whether the last token is in a comment.
    pub comment: Comment,
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R) -> Self {
        let (scanner, text, brackets) = (Scanner::new(source), String::new(), Vec::new());
        Lexer { scanner, text, brackets, enclosed: 0, row_has_words: false, comment: Comment::No }
    }

    /// The line of the next token.
    pub fn line(&self) -> u32 {
        self.scanner.line() as u32
    }

    /// A short cut for nearly all of a large grid: a number, and the space or delimiter after it.
    #[inline(always)]
    pub fn plain_number(&mut self) -> Option<(u32, char)> {
        let has_tabs = self.brackets.is_empty();
        let is_end = |&byte: &u8| matches!(byte, b' ' | b',' | b';') || byte == b'\t' && has_tabs;
        let is_wanted = self.comment != Comment::Yes;
        let number = is_wanted.then(|| self.scanner.short_number(0..=TOO_LARGE, is_end))??;
        self.enclosed += 1;
        Some((number, self.scanner.previous()))
    }

    /// The next token, and its line.
    pub fn next(&mut self) -> Result<Option<(Kind, u32)>> {
        let (previous, line) = (self.scanner.previous(), self.line());
        let text = self.scanner.ahead(WINDOW)?;
        let text = &text[..(0..=WINDOW).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)];
        let Some(first) = text.chars().next() else { return Ok(None) };
        let (kind, length) = split(previous, first, text).ok_or_else(|| {
            unexpected(line, quote(span(text, |c| !is_blank(c))), "a square or a number")
        })?;
        text[..length].clone_into(&mut self.text);
        self.comment = match (first, self.comment) {
            _ if kind == Kind::LineEnd => Comment::No,
            ('#', Comment::No | Comment::InAList) => {
                self.comment.max(Comment::after_hash(&text[1..]))
            }
            (_, comment) => comment,
        };
        let last = self.text.chars().next_back().filter(|_| first != '\x1b');
        self.scanner.consume(length, last.unwrap_or(' '));
        if self.brackets.len() == DEEPEST && "[({".contains(first) {
            return Err(unexpected(line, "deeply nested brackets", format!("at most {DEEPEST}")));
        }
        Ok(Some((self.among_brackets(kind, first), line)))
    }

    fn among_brackets(&mut self, kind: Kind, first: char) -> Kind {
        let (depth, enclosed) = (self.brackets.len(), self.enclosed);
        let kind = match first {
            _ if self.comment == Comment::Yes => kind,
            '[' | '(' | '{' => {
                self.brackets.push(first);
                self.enclosed = 0;
                // What stands before `[[` is a title.
                if depth > 0 && enclosed == 0 { Kind::RowEnd } else { kind }
            }
            ']' | ')' | '}' => {
                self.brackets.pop();
                // Outer brackets may hold one cell, as in `[ 1][48]`, or a remark.
                if depth > 1 || enclosed > 1 && !self.row_has_words { Kind::RowEnd } else { kind }
            }
            _ if kind == Kind::LineEnd => {
                // A title may leave a bracket open. Long rows of a nested array get wrapped.
                while self.row_has_words && self.brackets.last() == Some(&'(') {
                    self.brackets.pop();
                }
                if self.brackets.len() < 2 { kind } else { Kind::Space }
            }
            '\t' if depth > 0 => Kind::Space,
            _ => kind,
        };
        let is_cell = matches!(kind, Kind::Number(_) | Kind::Square(_) | Kind::Word | Kind::Symbol);
        self.enclosed += usize::from(is_cell);
        self.row_has_words |= kind == Kind::Word;
        self.row_has_words &= !matches!(kind, Kind::RowEnd | Kind::LineEnd);
        kind
    }
}

/// The kind and the length of the token that `text` begins with, unless it is not text at all.
fn split(previous: char, first: char, text: &str) -> Option<(Kind, usize)> {
    let is_apart = || !is_in_word(previous) && !")]}".contains(previous);
    let width = first.len_utf8();
    Some(match first {
        ' ' => (Kind::Space, 1),
        '0'..='9' => match timestamp_length(text).filter(|_| !"-/:.".contains(previous)) {
            Some(length) => (Kind::Word, length),
            None => number(text, 1)?,
        },
        '-' | '−' if is_apart() && text[width..].starts_with(is_digit) => {
            number(&text[width..], -1).map(|(kind, length)| (kind, width + length))?
        }
        '\0' => return None,
        '\x1b' => (Kind::Space, escape_length(text)),
        _ if is_line_end(first) => (Kind::LineEnd, 1),
        _ if is_delimiter(first) => (Kind::Delimiter, width),
        _ if is_punctuation(first) => {
            let length = span(text, is_punctuation).len();
            let is_alone = is_apart() && !text[length..].starts_with(is_in_word);
            (if is_alone { Kind::Symbol } else { Kind::Punctuation }, length)
        }
        _ if is_in_word(first) => word_or_square(text),
        _ => (Kind::Space, width),
    })
}

fn number(text: &str, sign: i32) -> Option<(Kind, usize)> {
    let literal = &text[..literal_length(text)];
    if literal.len() > LONGEST_WORD {
        // Only a row of a map has so many digits.
        return literal.chars().all(|c| "01".contains(c)).then_some((Kind::Word, literal.len()));
    }
    let suffix = span(&text[literal.len()..], |c| c.is_ascii_alphanumeric());
    let suffix = if literal.ends_with('.') { "" } else { suffix };
    let is_whole = |&value: &f64| value == f64::from(value as u32) && value < TOO_LARGE.into();
    let kind = match (literal.parse().ok().filter(is_whole), suffix) {
        (Some(value), "" | "st" | "nd" | "rd" | "th") => Kind::Number(sign * value as i32),
        (Some(_), _) if sign == 1 && suffix.len() == 1 => {
            FileRank::parse(&format!("{suffix}{literal}")).map_or(Kind::Word, Kind::Square)
        }
        _ => Kind::Word,
    };
    Some((kind, literal.len() + suffix.len()))
}

/// The length of the date or the time that `text` begins with: `2031-03-09`, `9/3/2031` or
/// `08:15:42,120`. `08:15` may be a square, so it needs a date before it or a word after it.
pub fn timestamp_length(text: &str) -> Option<usize> {
    let sign = text[span(text, is_digit).len()..].chars().next().filter(|&c| "-/:.".contains(c))?;
    let own = span(text, |c| is_digit(c) || c == sign).trim_end_matches(sign);
    let (parts, rest) = (own.split(sign).map(str::len).collect_vec(), &text[own.len()..]);
    let clock = |text: &str| span(text, |c| is_digit(c) || ":.+-Z".contains(c)).len();
    let length = match (sign, &parts[..]) {
        (':', [1 | 2, 2, 2]) => clock(text),
        (':', [2, 2]) => {
            let word = span(rest.trim_start_matches([' ', ']']), |c| c.is_ascii_alphabetic());
            (word.len() > 2).then_some(own.len())?
        }
        ('-' | '/' | '.', [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]) => {
            let time = rest.strip_prefix([' ', 'T']).filter(|time| time.get(2..3) == Some(":"));
            own.len() + time.map_or(0, |time| 1 + clock(time))
        }
        _ => return None,
    };
    let thousandths = text[length..].strip_prefix(',').filter(|it| span(it, is_digit).len() == 3);
    Some(length + thousandths.map_or(0, |_| 4))
}

fn word_or_square(text: &str) -> (Kind, usize) {
    let letters = span(text, |c| is_in_word(c) && !is_digit(c) && c != '\0');
    let name = &text[..letters.len() + span(&text[letters.len()..], is_digit).len()];
    // A word may touch a number or a square, as in `Step7`, `№7` and `♞f3`.
    let is_capitalised =
        letters.starts_with(char::is_uppercase) && letters.ends_with(char::is_lowercase);
    let foreign = letters.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    match FileRank::parse(name).filter(|square| square.file.max(square.rank) < TOO_LARGE) {
        _ if letters.len() > 2 && is_capitalised => (Kind::Word, letters.len()),
        Some(square) => (Kind::Square(square), name.len()),
        None if foreign.is_empty() || name == letters => (Kind::Word, name.len()),
        None => (Kind::Word, foreign.len()),
    }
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

fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '&' | '|' | '\t' | '│' | '┃' | '║' | '、' | '，')
}

fn is_punctuation(c: char) -> bool {
    match c {
        // Dashes, the ellipsis, arrows, the minus sign, box drawing, triangles, more arrows.
        '\u{2010}'..='\u{2017}' | '\u{2020}'..='\u{2026}' | '\u{2190}'..='\u{21ff}' | '−' => true,
        '\u{2500}'..='\u{257f}' => !is_delimiter(c),
        '\u{25b2}'..='\u{25c5}' | '\u{2794}'..='\u{27ff}' | '\u{fe0f}' => true,
        _ => ":.-+=>~_*#/\\·".contains(c),
    }
}

fn is_in_word(c: char) -> bool {
    let is_enclosing = || "\"'`«»()[]{}\x1b".contains(c) || ('\u{2018}'..='\u{201f}').contains(&c);
    c.is_ascii_alphanumeric()
        || !(is_blank(c) || is_delimiter(c) || is_punctuation(c) || is_enclosing())
}
