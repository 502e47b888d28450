//! Baekjoon 1331: do 36 squares form a closed knight's tour of a 6x6 board?
//!
//! They do if no square comes twice, and each is a knight's move from the next. The first square
//! counts as the one after the last.

use knight_core::board::{Board, Square};
use knight_core::words::Words;
use std::collections::HashSet;
use std::io::{self, Write};

pub const BOARD: Board = Board { rows: 6, cols: 6 };

pub fn run(input: &mut Words, output: &mut impl Write) -> io::Result<()> {
    let mut path = Vec::new();
    for _ in 0..BOARD.area() {
        path.push(input.read("a square from A1 to F6 (36 in all)", parse_square)?);
    }
    writeln!(output, "{}", solve(&path))
}

pub fn solve(path: &[Square]) -> &'static str {
    if is_closed_tour(BOARD, path) { "Valid" } else { "Invalid" }
}

/// Whether `path` has every square of `board` once, and goes round in knight's moves.
pub fn is_closed_tour(board: Board, path: &[Square]) -> bool {
    let mut seen = HashSet::new();
    let following = path.iter().cycle().skip(1);
    !path.is_empty()
        && path.len() as u64 == board.area()
        && path.iter().all(|&square| board.contains(square) && seen.insert(square))
        && path.iter().zip(following).all(|(from, &to)| from.attacks(to))
}

/// Reads `A1`, `a1` or `1A`.
pub fn parse_square(word: &str) -> Option<Square> {
    match *word.to_ascii_uppercase().as_bytes() {
        [file @ b'A'..=b'F', rank @ b'1'..=b'6'] | [rank @ b'1'..=b'6', file @ b'A'..=b'F'] => {
            Some(Square::new(u32::from(b'6' - rank), u32::from(file - b'A')))
        }
        _ => None,
    }
}
