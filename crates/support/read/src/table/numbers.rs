//! Text that begins with a digit: a number, a size, a date or a time.

use super::cell::{Cell, TOO_LARGE};
use super::symbols::is_stray;
use super::token::{Piece, Token, is_digit, span};
use itertools::Itertools;

const ORDINALS: [&str; 4] = ["st", "nd", "rd", "th"];

/// A number may be written `7`, `07`, `7.`, `7.0`, `0.7e+01` or `7th`. The `sign` is 1 or -1.
pub fn number(text: &str, sign: i32) -> Piece {
    let literal = &text[..literal_length(text)];
    let rest = &text[literal.len()..];
    // `2%3` is one mistyped number, not two numbers.
    let stray = span(rest, is_stray);
    let digits = span(&rest[stray.len()..], is_digit);
    if !stray.is_empty() && !digits.is_empty() {
        return Piece::new(Token::Text(Cell::Odd), literal.len() + stray.len() + digits.len());
    }
    // `1.e4` is a move's number and a square.
    let suffix =
        if literal.ends_with('.') { "" } else { span(rest, |c| c.is_ascii_alphanumeric()) };
    let length = literal.len() + suffix.len();
    if suffix.strip_prefix(['x', 'X']).is_some_and(|cols| cols.parse::<u32>().is_ok()) {
        return Piece::new(Token::Text(Cell::Word), length);
    }
    let value: f64 = literal.parse().unwrap_or(f64::NAN);
    let is_whole = value == f64::from(value as u32) && value < f64::from(TOO_LARGE);
    match is_whole && (suffix.is_empty() || ORDINALS.contains(&suffix)) {
        true => Piece::cell(Cell::Number(sign * value as i32), length),
        false => Piece::new(Token::Text(Cell::Odd), length),
    }
}

/// The length of the digits that `text` begins with, with any fraction and exponent.
fn literal_length(text: &str) -> usize {
    let after_digits = |start: usize| start + span(&text[start..], is_digit).len();
    let whole = after_digits(0);
    let has_point = text[whole..].starts_with('.') && !text[whole..].starts_with("..");
    let end = if has_point { after_digits(whole + 1) } else { whole };
    match &text.as_bytes()[end..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => after_digits(end + 2),
        [b'e' | b'E', b'0'..=b'9', ..] if end != whole + 1 => after_digits(end + 1),
        _ => end,
    }
}

/// The date or the time that `text` begins with: `2031-03-09`, `9/3/2031` or `08:15:42,120`.
/// `08:15` may be two numbers, so it needs a date before it or a word after it.
pub fn time(text: &str) -> Option<Piece> {
    let sign = text[span(text, is_digit).len()..].chars().next().filter(|&c| "-/:.".contains(c))?;
    let own = span(text, |c| is_digit(c) || c == sign).trim_end_matches(sign);
    let rest = &text[own.len()..];
    let length = match (sign, &own.split(sign).map(str::len).collect_vec()[..]) {
        (':', [1 | 2, 2, 2]) => clock_length(text),
        (':', [2, 2]) => {
            let word = span(rest.trim_start_matches([' ', ']']), |c| c.is_ascii_alphabetic());
            (word.len() > 2).then_some(own.len())?
        }
        ('-' | '/' | '.', [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]) => {
            match rest.strip_prefix([' ', 'T']) {
                Some(clock) if clock.get(2..3) == Some(":") => own.len() + 1 + clock_length(clock),
                _ => own.len(),
            }
        }
        _ => return None,
    };
    let has_thousandths =
        text[length..].strip_prefix(',').is_some_and(|it| span(it, is_digit).len() == 3);
    Some(Piece::cell(Cell::Time, if has_thousandths { length + ",000".len() } else { length }))
}

fn clock_length(text: &str) -> usize {
    span(text, |c| is_digit(c) || ":.+-Z".contains(c)).len()
}
