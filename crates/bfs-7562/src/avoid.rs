//! A file of squares to avoid.

use knight_cli::process::at;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use knight_core::reader::is_blank;
use knight_core::scanner::{LONGEST_WORD, Scanner, is_line_end};
use std::io::{self, Read};

/// Shows `block` every square in `source`.
///
/// Spreadsheets and scripts write `ROW,COL` with other separators, in quotes or in brackets, so
/// any two numbers in a row on one line make a square. A lone `#` starts a comment, which a
/// spreadsheet's `#N/A` does not.
pub fn read(source: impl Read, board: Board, mut block: impl FnMut(Square)) -> io::Result<()> {
    let mut scanner = Scanner::new(source);
    while scanner.peek()?.is_some() {
        let mut text = word_on_line(&mut scanner)?;
        if text.is_empty() || text == "#" {
            while scanner.next_if(|c| !is_line_end(c) && c != '\0')?.is_some() {}
            scanner.next_if(is_line_end)?;
            continue;
        }
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            text = format!("{text},{}", word_on_line(&mut scanner)?);
        }
        let square = Notation::FromZero.parse(board, &text);
        block(square.map_err(|error| at(format!("line {}", scanner.line()), error))?);
    }
    Ok(())
}

/// The next word, which is empty at the end of the line.
fn word_on_line(scanner: &mut Scanner<impl Read>) -> io::Result<String> {
    let mut word = String::new();
    while scanner.next_if(|c| is_separator(c) && !is_line_end(c))?.is_some() {}
    scanner.word(&mut word, LONGEST_WORD, is_separator)?;
    Ok(word)
}

fn is_separator(c: char) -> bool {
    is_blank(c) || ",;\"'()[]".contains(c)
}
