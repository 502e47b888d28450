//! Judge mode: the submission's answers, remembered, and larger boards besides.

use super::solve::check_printable;
use crate::starts::has_tour;
use crate::tour::Tour;
use crate::{grid, judge};
use knight_core::board::{Board, Square};
use knight_core::input::Input;
use knight_core::limits::LONGEST_SIDE;
use knight_core::output::{Output, with_progress};
use knight_core::process::{ANSWERED, at};
use std::io::{self, Write};
use std::path::Path;

pub fn run(file: Option<&Path>, output: &mut Output) -> io::Result<u8> {
    // The answers met so far, by board and then by start.
    let mut known: Vec<Vec<Vec<u8>>> = vec![Vec::new(); 64];
    let mut case = 0;
    let input = Input::open(file, "the number of cases, then `m n s t` for each")?;
    input.judge(output, |tokens, output| {
        judge::solve(tokens, output, 1..=LONGEST_SIDE, |board, start, output| {
            case += 1;
            if board.rows.max(board.cols) > 8 {
                return answer_large(case, board, start, output);
            }
            let by_start = &mut known[(8 * board.rows + board.cols - 9) as usize];
            if by_start.is_empty() {
                *by_start = vec![Vec::new(); board.area() as usize];
            }
            let text = &mut by_start[board.index(start)];
            if text.is_empty() {
                judge::answer(board, start, text)?;
            }
            output.write_all(text)
        })
    })?;
    Ok(ANSWERED)
}

fn answer_large(case: u64, board: Board, start: Square, output: &mut Output) -> io::Result<()> {
    if !has_tour(board, start) {
        return output.write_all(b"0\n");
    }
    check_printable(board, board.area()).map_err(|error| at(format!("case {case}"), error))?;
    let tour = Tour::open(board, start).map_err(io::Error::other)?;
    output.write_all(b"1\n")?;
    with_progress(output, board.area(), |output| grid::write(&tour, 0..board.rows, output))
}
