//! Judge mode: any side, by either method.

use crate::blocked_board::BlockedBoard;
use crate::case::Case;
use crate::distance;
use crate::solution::search;
use clap::ValueEnum;
use knight_cli::input::Input;
use knight_cli::limits::LONGEST_SIDE;
use knight_cli::output::Output;
use knight_core::holes::Holes;
use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Method {
    /// Constant time, for sides up to 10^9
    #[default]
    Formula,
    /// The textbook breadth-first search, for sides up to 10^4
    Bfs,
}

impl Method {
    pub fn submission(self) -> &'static str {
        match self {
            Method::Formula => include_str!(concat!(env!("OUT_DIR"), "/formula.rs")),
            Method::Bfs => include_str!(concat!(env!("OUT_DIR"), "/bfs.rs")),
        }
    }
}

pub fn run(file: Option<&Path>, method: Method, output: &mut Output) -> io::Result<u8> {
    let input = Input::open(file, "the number of cases, then a side and two squares for each")?;
    match method {
        Method::Formula => input.judge_cases(output, |_, tokens, output| {
            let Case { board, from, to } = Case::read(tokens, LONGEST_SIDE)?;
            write_distance(distance(board, from, to), output)
        }),
        Method::Bfs => input.judge_cases(output, |_, tokens, output| {
            let Case { board, from, to } = Case::read(tokens, search::LONGEST_SIDE)?;
            write_distance(
                BlockedBoard::new(&Holes::none(board))?.search(from, Some(to)).get(to),
                output,
            )
        }),
    }
}

/// Writes a line with a distance, or `-1` for none.
#[inline]
pub fn write_distance(distance: Option<u32>, output: &mut Output) -> io::Result<()> {
    let mut buffer = itoa::Buffer::new();
    output.write_all(distance.map_or("-1", |moves| buffer.format(moves)).as_bytes())?;
    output.write_all(b"\n")
}
