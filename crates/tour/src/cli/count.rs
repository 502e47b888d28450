//! `tour count`: how many tours there are.

use super::wanted::Wanted;
use crate::count;
use clap::Args;
use knight_cli::output::Output;
use knight_cli::process::ANSWERED;
use std::io::{self, Write};

const WHAT_COUNTS: &str = "\
A tour is a way to number the squares, so a path and its reverse are two tours.
--closed alone counts each cycle once, whatever its start and direction.
With --from or --to, it counts the numbered tours that close.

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
    let (board, ends) = arguments.wanted.parse()?;
    writeln!(output, "{}", count::count(board, ends)?).map(|()| ANSWERED)
}
