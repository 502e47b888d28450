//! Rows and columns of a grid that only number the others.
//!
//! Consecutive numbers never stand side by side in a tour, so taking such a line for labels
//! cannot spoil one.

use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;
use std::io;

/// Removes the labels on any side, and returns a note for each.
pub fn strip(numbers: &mut Vec<u32>, board: &mut Board) -> io::Result<Vec<String>> {
    let mut sides = Vec::new();
    if is_permutation(numbers)? {
        return Ok(sides);
    }
    let cols = board.cols as usize;
    // A row of labels may have a filler in the corner.
    let is_label_row = |row: &[u32]| is_count(row) || is_count(&row[1..]);
    if is_label_row(&numbers[..cols]) || board.rows > 3 && is_permutation(&numbers[cols..])? {
        numbers.drain(..cols);
        sides.push("first row".to_string());
    }
    if numbers.len() > cols && is_label_row(&numbers[numbers.len() - cols..]) {
        numbers.truncate(numbers.len() - cols);
        sides.push("last row".to_string());
    }
    board.rows = (numbers.len() / cols) as u32;
    for (side, is_last) in [("first column", false), ("last column", true)] {
        let cols = board.cols as usize;
        let col = if is_last { cols - 1 } else { 0 };
        if cols > 1 && is_count(&numbers.iter().copied().skip(col).step_by(cols).collect_vec()) {
            let mut keep = (0..cols).map(|index| index != col).cycle();
            numbers.retain(|_| keep.next() == Some(true));
            board.cols -= 1;
            sides.push(side.to_string());
        }
    }
    Ok(sides.iter().map(|side| format!("the {side} was read as labels")).collect())
}

/// Whether `numbers` count up from 0 or 1, or down to it.
fn is_count(numbers: &[u32]) -> bool {
    let counts_from = |first: u32| {
        let count = first..first + numbers.len() as u32;
        count.clone().eq(numbers.iter().copied()) || count.rev().eq(numbers.iter().copied())
    };
    numbers.len() >= 3 && (counts_from(0) || counts_from(1))
}

/// Whether `numbers` are those of a count from 0 or 1, in any order.
pub fn is_permutation(numbers: &[u32]) -> io::Result<bool> {
    let mut seen = limits::filled(false, numbers.len() + 1)?;
    let is_new = |&number: &u32| {
        seen.get_mut(number as usize).is_some_and(|seen| !std::mem::replace(seen, true))
    };
    Ok(numbers.iter().all(is_new) && !(seen[0] && seen[numbers.len()]))
}
