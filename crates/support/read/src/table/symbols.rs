//! Text that begins with a symbol: a mark, an arrow, or a row of a drawing.

use super::cell::Cell;
use super::token::{Piece, Token, delimiter, is_closing, is_digit, is_letter, is_symbol, span};

/// What a drawing is made of, with the pieces that we refuse.
const GLYPHS: &str = ".#*xX@SEKNQRBP";

/// Rule 2: a run of symbols that touches no word and no number is a mark. Any other run only
/// separates cells.
pub fn symbols(text: &str, previous: char) -> Piece {
    let run = run_of_symbols(text);
    let next = text[run.len()..].chars().next().unwrap_or(' ');
    let follows_cell = previous.is_alphanumeric() || previous == '#' || is_closing(previous);
    let is_alone = !follows_cell && !next.is_alphanumeric();
    let token = match run {
        "..." | "…" if !is_letter(previous) => Token::Text(Cell::Odd),
        "." if !follows_cell && is_digit(next) => Token::Text(Cell::Odd),
        ":" => Token::Colon,
        "/" => Token::Slash,
        _ if run.starts_with("//") => return Piece::new(Token::Comment, 2),
        // What these stand round may have been taken back.
        "~~" | "<!--" => Token::Text(Cell::Odd),
        "=" | "\\" | "\\\\" => Token::Space,
        _ if run.contains(is_arrow) => Token::Link,
        // An item of a list in YAML or Markdown.
        "-" if text[1..].trim_start_matches(' ').starts_with(['[', '('])
            && !text.starts_with("- []") =>
        {
            Token::Link
        }
        _ if !is_alone && (run.starts_with(is_dash) || run == "..") => Token::Link,
        _ if !is_alone => Token::Space,
        // `explain` puts a star after a faulty cell.
        ".*" => return Piece::new(Token::Text(Cell::Mark), 1),
        "*" if previous == '.' => Token::Space,
        _ if is_ruled(run, previous, next) => Token::Text(Cell::Dashes),
        _ => Token::Text(Cell::Mark),
    };
    Piece::new(token, run.len())
}

/// Whether `c` cannot separate two numbers. A board's size is also written `6×6` or `6*6`.
pub fn is_stray(c: char) -> bool {
    is_symbol(c) && !is_dash(c) && !is_arrow(c) && !is_box(c) && !".:=/\\×*".contains(c)
}

/// It leaves a minus sign to the number that follows.
fn run_of_symbols(text: &str) -> &str {
    let run = span(text, is_symbol);
    match run.strip_suffix('-') {
        Some(before @ (":" | "=" | "/")) if text[run.len()..].starts_with(is_digit) => before,
        _ => run,
    }
}

fn is_arrow(c: char) -> bool {
    matches!(c, '<' | '>' | '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27ff}' | '►' | '▶')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '~' | '−' | '\u{2010}'..='\u{2015}')
}

fn is_box(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{257f}')
}

/// Whether a `run` may be a piece of a ruled line. One dash is that only if it touches two bars.
fn is_ruled(run: &str, previous: char, next: char) -> bool {
    let is_between_bars = delimiter(previous) == Some(b'|') && delimiter(next) == Some(b'|');
    run.chars().all(|c| is_dash(c) || is_box(c) || "=_*+:".contains(c))
        && (run.chars().count() > 1 || run.starts_with(is_box) || is_between_bars)
}

pub fn is_glyph(c: char) -> bool {
    GLYPHS.contains(c) || c == '0' || c == '1'
}

/// Whether `text` begins with a row of a map whose cells have no spaces between
/// them, as in `..#.` or `0010`. Such a row has a `.` or a `#`, or it has the `width` of the board.
pub fn is_packed_row(text: &str, width: usize, is_cut: bool) -> bool {
    let drawing = span(text, |c| GLYPHS.contains(c));
    let bits = span(text, |c| c == '0' || c == '1');
    let row = if bits.is_empty() { drawing } else { bits };
    let rest = &text[row.len()..];
    let has_width = row.len() == width || is_cut && rest.is_empty() && row.len() < width;
    let is_whole = !rest.starts_with(|c: char| c.is_alphanumeric() || is_symbol(c));
    let is_row = match bits.is_empty() {
        true => row.contains(['.', '#']) || has_width,
        // `101,7` is a square.
        false => {
            has_width && width > 2 && !rest.trim_start_matches([',', ' ']).starts_with(is_digit)
        }
    };
    row.len() > 1 && is_whole && is_row
}
