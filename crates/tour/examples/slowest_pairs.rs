//! Prints the arguments of `tour solve` for the pair of ends that takes longest to join, on widths
//! 3 and 5. `scripts/bench` then times those. Longer boards need no other searches, and shorter
//! ones are one tile.

use itertools::iproduct;
use std::time::{Duration, Instant};
use tour::{Board, Square, Tour};

/// Anything quicker is not timed again.
const QUICK: Duration = Duration::from_millis(1);

fn time(&(board, start, end): &(Board, Square, Square)) -> Duration {
    let once = || {
        let started = Instant::now();
        drop(Tour::between(board, start, end));
        started.elapsed()
    };
    let first = once();
    if first < QUICK { first } else { first.min(once()) }
}

fn main() {
    for (short, longest) in [(3, 61), (5, 45)] {
        let boards = (30 / short + 1..=longest).flat_map(|long| {
            [Board { rows: short, cols: long }, Board { rows: long, cols: short }]
        });
        let pairs = boards.flat_map(|board| {
            iproduct!(
                [board],
                board.squares().collect::<Vec<_>>(),
                board.squares().collect::<Vec<_>>()
            )
        });
        let (board, start, end) = pairs.max_by_key(time).expect("there are boards");
        let name = |at: Square| format!("{},{}", at.row + 1, at.col + 1);
        println!("{board} --from {} --to {}", name(start), name(end));
    }
}
