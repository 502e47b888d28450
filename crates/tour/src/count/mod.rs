//! How many tours there are.

mod frontier;
mod listing;
mod sweep;

pub use sweep::sweep;

use crate::cover::{self, Conditions, Outcome};
use crate::ends::Ends;
use itertools::Itertools;
use knight_core::board::Square;
use knight_core::holes::Holes;
use num_bigint::BigUint;
use std::io;

/// For each shorter side: the longest board whose open tours, and closed tours, can be counted.
/// The README gives the time that these take.
const LIMITS: [(u32, u32, u32); 4] =
    [(3, 20_000, 100_000), (4, 4000, 4000), (5, 100, 1000), (6, 6, 30)];
/// The work that it may take to show that some holes leave no tour, before a count begins.
const FIRST_LOOK: u64 = cover::MOST_WORK / 500;

/// The number of tours with `ends`, unless the board is too large. Closed tours with no end given
/// count once a cycle.
pub fn count(holes: &Holes, ends: Ends) -> Option<BigUint> {
    let (board, Ends { from, to, closed }) = (holes.board(), ends);
    let conditions = Conditions { holes, begun: from.as_slice(), to, closed };
    let has_none = match holes.count() {
        0 => ends.tour(board).is_err(),
        _ => matches!(cover::solve(conditions, FIRST_LOOK), Outcome::NoTour(_)),
    };
    if has_none {
        return Some(BigUint::ZERO);
    } else if holes.area_left() <= 2 {
        // A lone move can be made in two directions.
        let is_free = holes.area_left() == 2 && from.or(to).is_none() && !closed;
        return Some((1 + u8::from(is_free)).into());
    }
    // Every tour between neighbours closes, and closed tours are cheaper to count.
    let closed = closed || from.zip(to).is_some_and(|(from, to)| from.attacks(to));
    let (short, long) = (board.rows.min(board.cols), board.rows.max(board.cols));
    let is_within = |&(side, most_open, most_closed): &(u32, u32, u32)| {
        side == short && long <= if closed { most_closed } else { most_open }
    };
    (short < 3 || LIMITS.iter().any(is_within)).then(|| match short == 6 && !closed {
        true => listing::one_by_one(holes, ends).into(),
        false => sweep(holes, Ends { closed, ..ends }),
    })
}

/// The same for the tours that begin with a `walk`. To the rest of a tour, the walk is some holes
/// and a start. A closed tour must then end a knight's move from the walk's first square.
pub fn count_after(walk: &[Square], holes: &Holes, ends: Ends) -> io::Result<Option<BigUint>> {
    let Some((&from, behind)) = walk.split_last() else { return Ok(count(holes, ends)) };
    let Some(&first) = behind.first() else {
        return Ok(count(holes, Ends { from: Some(from), ..ends }));
    };
    let mut rest = holes.clone();
    behind.iter().try_for_each(|&square| rest.insert(square))?;
    let last_squares = match ends.closed {
        true => {
            holes.moves(first).filter(|&it| ends.to.is_none_or(|to| to == it)).map(Some).collect()
        }
        false => vec![ends.to],
    };
    let count_to = |to: Option<Square>| match to {
        Some(to) if rest.contains(to) => Some(BigUint::ZERO),
        _ => count(&rest, Ends { from: Some(from), to, closed: false }),
    };
    Ok(last_squares.into_iter().map(count_to).sum())
}

/// What can be counted, in words.
pub fn limits() -> String {
    let open = LIMITS.iter().map(|(side, most, _)| format!("{side}x{most}")).join(", ");
    let closed = LIMITS.iter().map(|(side, _, most)| format!("{side}x{most}"));
    format!(
        "Open tours can be counted up to {open}, and closed tours up to {}",
        closed.format(", ")
    )
}
