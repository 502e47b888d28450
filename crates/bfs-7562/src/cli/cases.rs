//! Judge mode: any side, by either method.

use super::write_distance;
use crate::search::Field;
use crate::{distance, judge};
use clap::ValueEnum;
use knight_core::input::Input;
use knight_core::limits::{LONGEST_SIDE, MOST_HELD};
use knight_core::output::Output;
use knight_core::process::ANSWERED;
use std::io;
use std::path::Path;

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Method {
    /// Constant time, for sides up to 10^9
    #[default]
    Formula,
    /// The textbook breadth-first search, for sides up to 10^4
    Bfs,
}

pub fn run(file: Option<&Path>, method: Method, output: &mut Output) -> io::Result<u8> {
    let input = Input::open(file, "the number of cases, then a side and two squares for each")?;
    input.judge(output, |tokens, output| match method {
        Method::Formula => {
            judge::solve(tokens, output, 1..=LONGEST_SIDE, |board, from, to, output| {
                write_distance(distance(board, from, to), b'\n', output)
            })
        }
        Method::Bfs => {
            judge::solve(tokens, output, 1..=MOST_HELD.isqrt() as u32, |board, from, to, output| {
                write_distance(Field::new(board)?.search(from, Some(to)).get(to), b'\n', output)
            })
        }
    })?;
    Ok(ANSWERED)
}
