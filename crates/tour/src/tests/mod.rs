mod between;
mod checker;
mod count;
mod cover;
mod given;
mod mistakes;
mod plain;
mod search;
mod tiling;

use crate::checker::{Ruling, check};
use crate::{Board, Square};
use itertools::iproduct;

/// Every start of every board within `rows` by `cols`.
fn starts(rows: u32, cols: u32) -> impl Iterator<Item = (Board, Square)> {
    let boards = iproduct!(1..=rows, 1..=cols).map(|(rows, cols)| Board { rows, cols });
    boards.flat_map(|board| board.squares().map(move |start| (board, start)))
}

/// The judge's input for one case.
fn input_for(board: Board, start: Square) -> String {
    format!("1 {} {} {} {}", board.rows, board.cols, start.row + 1, start.col + 1)
}

fn verdict(input: &str, output: impl AsRef<[u8]>) -> Ruling {
    check(input.as_bytes(), output.as_ref(), None).unwrap()
}

fn fixture(name: &str) -> String {
    let path = format!("{}/../../fixtures/tour/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}
