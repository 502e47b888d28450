//! A file of squares to avoid.

use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use knight_core::process::at;
use knight_core::scanner::{Scanner, is_blank, is_line_end};
use std::io::{self, Read};

/// Shows `block` every square in `source`.
///
/// Spreadsheets and scripts write `ROW,COL` with other separators, in quotes or in brackets, so
/// any two numbers in a row on one line make a square. `#` starts a comment.
pub fn read(source: impl Read, board: Board, mut block: impl FnMut(Square)) -> io::Result<()> {
    let mut scanner = Scanner::new(source);
    let mut word = String::new();
    let mut row: Option<String> = None;
    loop {
        while scanner.next_if(|c| is_separator(c) && !is_line_end(c))?.is_some() {}
        scanner.word(&mut word, |c| is_separator(c) || c == '#')?;
        let line = scanner.line();
        let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        let text = match row.take() {
            Some(row) if is_number => format!("{row},{word}"),
            Some(row) => row,
            None if is_number => {
                row = Some(word.clone());
                continue;
            }
            None if word.is_empty() => {
                while scanner.next_if(|c| !is_line_end(c) && c != '\0')?.is_some() {}
                if scanner.peek()?.is_none() {
                    return Ok(());
                }
                scanner.next_if(is_line_end)?;
                continue;
            }
            None => word.clone(),
        };
        block(Notation::FromZero.parse(board, &text).map_err(|e| at(format!("line {line}"), e))?);
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c) || ",;\"'()[]".contains(c)
}
