//! What must hold for any input. `scripts/fuzz` drives these, and the tests replay samples.

use crate::board::Board;
use crate::notation::Notation;
use crate::tokens::Tokens;
use crate::words::is_blank;
use std::io::{self, Read};

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.1.min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

/// The token reader agrees with splitting the whole text, however the bytes arrive.
pub fn tokens(data: &[u8]) {
    let text = encoding_rs::UTF_8.decode(data).0.replace("\r\n", "\n").replace('\r', "\n");
    let words = (1..).zip(text.split('\n')).flat_map(|(line, text): (usize, &str)| {
        text.split(is_blank).filter(|word| !word.is_empty()).map(move |word| (line, word))
    });
    let number = |word: &str| word.parse().ok().filter(|&n: &u32| n > 0 && word.len() <= 32);
    let numbers: Vec<u32> = words.clone().map_while(|(_, word)| number(word)).collect();
    let line = words.map(|(line, _)| line).nth(numbers.len());
    let line = line.unwrap_or(1 + text.matches('\n').count());
    for chunk in [1, 11, usize::MAX] {
        let mut tokens = Tokens::new(Trickle(data, chunk));
        for &number in &numbers {
            assert_eq!(tokens.number("it", 1..=u32::MAX).ok(), Some(number));
        }
        let message = tokens.number("it", 1..=u32::MAX).expect_err("no number is left").to_string();
        assert!(message.starts_with(&format!("line {line}: found ")), "{message}");
        assert_is_one_safe_line(&message);
    }
}

/// A board and a square, a line each, are either refused or written back to the same effect.
pub fn notation(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let (board, square) = text.split_once('\n').unwrap_or(("1000x1000", &text));
    let board: Board = match board.parse() {
        Ok(board) => board,
        Err(error) => return assert_is_one_safe_line(&error.to_string()),
    };
    assert_eq!(board.to_string().parse(), Ok(board));
    for notation in [Notation::Algebraic, Notation::FromZero, Notation::FromOne] {
        match notation.parse(board, square) {
            Ok(square) => {
                assert_eq!(notation.parse(board, &notation.show(board, square)), Ok(square))
            }
            Err(error) => assert_is_one_safe_line(&error.to_string()),
        }
    }
}

/// No input may make a message long, or put control characters in it.
fn assert_is_one_safe_line(message: &str) {
    assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
}
