//! Baekjoon 1331: do 36 squares form a closed knight's tour of a 6x6 board?

use knight_core::board::{Board, Square};
use knight_core::reader::Words;
use std::collections::HashSet;
use std::io;
use std::io::Write;

pub const BOARD: Board = Board { rows: 6, cols: 6 };

/// The squares in the order that the knight visits them.
#[derive(Clone)]
pub struct Case {
    pub path: Vec<Square>,
}

pub fn run(input: &mut impl Words, output: &mut impl Write) -> io::Result<()> {
    let square = |_| input.word("a square from A1 to F6 (36 in all)", parse_square);
    let path = (0..BOARD.area()).map(square).collect::<io::Result<_>>()?;
    writeln!(output, "{}", solve(&Case { path }))
}

pub fn solve(case: &Case) -> &'static str {
    if is_closed_tour(BOARD, &case.path) { "Valid" } else { "Invalid" }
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
fn parse_square(word: &str) -> Option<Square> {
    match *word.to_ascii_uppercase().as_bytes() {
        [file @ b'A'..=b'F', rank @ b'1'..=b'6'] | [rank @ b'1'..=b'6', file @ b'A'..=b'F'] => {
            Some(Square::new(u32::from(b'6' - rank), u32::from(file - b'A')))
        }
        _ => None,
    }
}
