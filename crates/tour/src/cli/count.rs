//! `tour count`: how many tours there are.

use super::answer::all_tours;
use super::begun::Begun;
use super::setup::Wanted;
use crate::count;
use crate::given::MOST_SQUARES;
use clap::Args;
use knight_cli::error::counted;
use knight_cli::limits::MOST_COVERED;
use knight_cli::output::Output;
use knight_cli::process::ANSWERED;
use std::io::{self, Write};

const WHAT_COUNTS: &str = "\
A tour is a way to number the squares, so a path and its reverse are two tours.
--closed alone counts each cycle once, whatever its start and direction.
With --from, --to or a given number, it counts the numbered tours that close.
Past the limits below, a board with holes or a walk has at most 100 squares. So has a puzzle.

Examples:
  tour count 5x5                      1728 tours, from all starts
  tour count 5x5 --from a1            304 of them start in one corner
  tour count 6x6 --closed             9862 cycles
  tour count 6x6 --closed --from a1   19724: each cycle, in both directions";

#[derive(Args)]
#[command(after_help = format!("{WHAT_COUNTS}\n\n{}.", count::limits().replace(", and", ",\nand")))]
pub struct Arguments {
    #[command(flatten)]
    wanted: Wanted,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let setup = arguments.wanted.read(MOST_COVERED, "a count")?;
    let walk = match &setup.begun {
        Begun::Nothing => Some(&[][..]),
        Begun::Walk(squares) => Some(&squares[..]),
        Begun::Numbers(clues) => clues.is_empty().then_some(&[][..]),
    };
    if let Some(walk) = walk {
        if let Some(count) = count::count_after(walk, &setup.holes, setup.ends)? {
            return writeln!(output, "{count}").map(|()| ANSWERED);
        }
        let board = setup.holes.board();
        if setup.is_plain() || board.area() > MOST_SQUARES {
            let kind = if setup.ends.closed && walk.len() < 2 { "closed" } else { "open" };
            return Err(io::Error::other(format!(
                "the {board} board is too large to count its {kind} tours. {}",
                count::limits()
            )));
        }
    }
    let mut tours = all_tours(&setup, "a count with --finish")?.into_iter().flatten();
    let count = tours.try_fold(0, |found, tour| tour.map(|_| found + 1).map_err(|_| found));
    let count = count.map_err(|found| {
        let found = counted(found, "tour");
        io::Error::other(format!("the search gave up at its limit of work; it had found {found}"))
    })?;
    writeln!(output, "{count}").map(|()| ANSWERED)
}
