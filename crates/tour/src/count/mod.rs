//! How many tours there are.

mod frontier;
mod sweep;

pub use sweep::sweep;

use crate::ends::Ends;
use crate::solution::search::for_tours;
use itertools::Itertools;
use knight_cli::progress::Progress;
use knight_core::board::{Board, Square};
use num_bigint::BigUint;
use std::io;

/// For each shorter side: the longest board whose open tours, and closed tours, can be counted.
/// The README gives the time that these take.
const LIMITS: [(u32, u32, u32); 4] =
    [(3, 20_000, 100_000), (4, 4000, 0), (5, 100, 1000), (6, 6, 30)];

/// The number of tours with `ends`. Closed tours with no end given count once a cycle.
pub fn count(board: Board, ends: Ends) -> io::Result<BigUint> {
    let exists = ends.tour(board).is_ok();
    if !exists || board.area() == 1 {
        return Ok(u8::from(exists).into());
    }
    // Every tour between neighbours closes, and closed tours are cheaper to count.
    let closed = ends.closed || ends.from.zip(ends.to).is_some_and(|(from, to)| from.attacks(to));
    let (short, long) = (board.rows.min(board.cols), board.rows.max(board.cols));
    let is_within = |&(side, most_open, most_closed): &(u32, u32, u32)| {
        side == short && long <= if closed { most_closed } else { most_open }
    };
    if !LIMITS.iter().any(is_within) {
        let kind = if closed { "closed" } else { "open" };
        return Err(io::Error::other(format!(
            "the {board} board is too large to count its {kind} tours. {}",
            limits()
        )));
    }
    Ok(if short == 6 && !closed {
        search(board, ends).into()
    } else {
        sweep(board, Ends { closed, ..ends })
    })
}

/// What can be counted, in words.
pub fn limits() -> String {
    let open = LIMITS.iter().map(|(side, most, _)| format!("{side}x{most}")).join(", ");
    let closed = LIMITS
        .iter()
        .filter(|(.., most)| *most > 0)
        .map(|(side, _, most)| format!("{side}x{most}"));
    format!(
        "Open tours can be counted up to {open}, and closed tours up to {}",
        closed.format(", ")
    )
}

/// Counts the open tours of a square board one by one, with the judge's search.
fn search(board: Board, Ends { from, to, .. }: Ends) -> u64 {
    // Starts that are mirror images have equally many tours.
    let unmirrored = |at: Square| {
        let (row, col) = (at.row.min(board.rows - 1 - at.row), at.col.min(board.cols - 1 - at.col));
        Square::new(row.min(col), row.max(col))
    };
    // A tour to a square is a tour from it, backwards.
    let (starts, end) = match from.or(to) {
        Some(start) => (vec![start], from.and(to)),
        None => (board.squares().map(unmirrored).sorted().collect(), None),
    };
    let starts = starts.into_iter().dedup_with_count().collect_vec();
    let (mut tours, mut progress) = (0, Progress::new(starts.len() as u64));
    for (images, start) in starts {
        for_tours(board, start, |path| {
            tours += if end.is_none() || end.as_ref() == path.last() { images as u64 } else { 0 };
            false
        });
        progress.advance(1);
    }
    tours
}
