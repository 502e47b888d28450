//! The subcommand `distance`: one pair of squares or a file of them, on a board or with no edges.

use super::cases::write_distance;
use super::terrain::{self, Setting, Terrain};
use crate::distance;
use clap::Args;
use knight_cli::error::at;
use knight_cli::input::Input;
use knight_cli::limits::LONGEST_SIDE;
use knight_cli::output::Output;
use knight_cli::process::ANSWERED;
use knight_core::board::{Board, Square};
use knight_core::quoting::quote;
use knight_read::pairs;
use std::io;
use std::path::{Path, PathBuf};

/// No shortest route between squares near its middle comes near its edges.
const ENDLESS: Board = Board { rows: u32::MAX, cols: u32::MAX };

const EXAMPLES: &str = "\
Examples:
  bfs-7562 distance 8x8 a1 h8
  bfs-7562 distance 8x8 --pairs pairs.txt
  bfs-7562 distance endless 0,0 -1,1";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The board, with sides from 1 to 10^9. On the board `endless`, ROW,COL may be negative
    #[arg(value_name = "ROWSxCOLS")]
    board: String,
    /// The knight's square: algebraic (a1 is bottom left) or ROW,COL (0,0 is top left)
    #[arg(required_unless_present = "pairs")]
    from: Option<String>,
    /// The target. The exit status is 1 if there is no way to it
    #[arg(required_unless_present = "pairs")]
    to: Option<String>,
    /// Answer the two squares on each line of FILE, with -1 for no way. A first line may count them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    pairs: Option<PathBuf>,
    #[command(flatten)]
    setting: Setting,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> io::Result<u8> {
    let Arguments { board, from, to, pairs, setting } = arguments;
    let board = if board.eq_ignore_ascii_case("endless") { ENDLESS } else { board.parse()? };
    if board == ENDLESS && !setting.avoid.is_empty() {
        return Err(io::Error::other("squares cannot be avoided on the endless board"));
    }
    let moves =
        match (pairs, from.as_deref().unwrap_or_default(), to.as_deref().unwrap_or_default()) {
            (Some(path), ..) => {
                return answer_pairs(board, path, setting, output).map(|()| ANSWERED);
            }
            (_, from, to) if board == ENDLESS => {
                let square = |name: &str, text: &str| {
                    let refusal =
                        || format!("{name}: found {}, expected {}", quote(text), any_square());
                    parse_endless(text).ok_or_else(|| io::Error::other(refusal()))
                };
                distance(board, square("FROM", from)?, square("TO", to)?)
            }
            (_, from, to) => {
                let terrain = Terrain::new(board, from, Some(to), setting)?;
                let Some(moves) = terrain.distance(terrain.from) else {
                    return Ok(terrain.no_way());
                };
                Some(moves)
            }
        };
    write_distance(moves, output).map(|()| ANSWERED)
}

fn answer_pairs(
    board: Board,
    path: &Path,
    setting: &Setting,
    output: &mut Output,
) -> io::Result<()> {
    setting.avoid.check_beside(path)?;
    let holes = setting.holes(board, &[])?;
    let mut table = terrain::table(&holes)?;
    let input = Input::open(Some(path), "two squares on each line")?;
    let answer = |from: Square, to: Square| {
        let moves = match &mut table {
            Some(_) if holes.contains(from) || holes.contains(to) => None,
            Some(table) => table.between(from, to),
            None => distance(board, from, to),
        };
        write_distance(moves, output)
    };
    let notation = setting.notation();
    let read = match board {
        ENDLESS => pairs::read(input, &any_square(), parse_endless, answer),
        _ => pairs::read(
            input,
            &notation.expected(board),
            |text| notation.parse(board, text).ok(),
            answer,
        ),
    };
    read.map_err(|error| at("--pairs", error))
}

/// The squares of the endless board, as an error asks for them.
fn any_square() -> String {
    format!("ROW,COL, each from -{LONGEST_SIDE} to {LONGEST_SIDE}")
}

fn parse_endless(text: &str) -> Option<Square> {
    let line = |text: &str| {
        let line =
            text.trim().parse().ok().filter(|line: &i32| line.unsigned_abs() <= LONGEST_SIDE);
        (ENDLESS.rows / 2).checked_add_signed(line?)
    };
    text.split_once(',').and_then(|(row, col)| Some(Square::new(line(row)?, line(col)?)))
}
