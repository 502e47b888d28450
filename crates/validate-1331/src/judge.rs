//! The judge's format: 36 squares in, `Valid` or `Invalid` out.

use crate::rule::is_closed_tour;
use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use std::io::{self, Read, Write};

const BOARD: Board = Board { rows: 6, cols: 6 };

/// Reads all the squares, then writes the verdict.
pub fn solve(tokens: &mut Tokens<impl Read>, output: &mut impl Write) -> io::Result<()> {
    let mut path = Vec::new();
    for number in 1..=BOARD.area() {
        tokens.enter("square", number);
        let square = parse_square(tokens.word()?);
        path.push(square.ok_or_else(|| tokens.unexpected("a square from A1 to F6 (36 in all)"))?);
    }
    writeln!(output, "{}", if is_closed_tour(BOARD, &path) { "Valid" } else { "Invalid" })
}

/// Reads `A1`, `a1` or `1A`.
fn parse_square(word: &str) -> Option<Square> {
    match *word.to_ascii_uppercase().as_bytes() {
        [file @ b'A'..=b'F', rank @ b'1'..=b'6'] | [rank @ b'1'..=b'6', file @ b'A'..=b'F'] => {
            Some(Square { row: u32::from(b'6' - rank), col: u32::from(file - b'A') })
        }
        _ => None,
    }
}
