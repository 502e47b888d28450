//! The tour problem by plain backtracking: the baseline that `scripts/bench` measures against.

#[path = "../src/tests/plain.rs"]
mod plain;

use knight_core::board::{Board, Square};
use knight_core::tokens::Tokens;
use std::io;

fn main() -> io::Result<()> {
    let mut tokens = Tokens::new(io::stdin());
    for _ in 0..tokens.case_count()? {
        let mut number = |most: u32| tokens.number("a side or a start", 1..=most);
        let board = Board { rows: number(8)?, cols: number(8)? };
        let start = Square { row: number(board.rows)? - 1, col: number(board.cols)? - 1 };
        let mut numbers = vec![0; board.area() as usize];
        let found = plain::extend(board, &mut numbers, &mut Vec::new(), start, &mut |_| true);
        print!("{}", plain::answer(board, found.then_some(&numbers)));
    }
    Ok(())
}
