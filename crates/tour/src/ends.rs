//! What is asked of a tour's ends, and the nearest request that can be met.

use crate::obstacle::Obstacle;
use crate::tour::Tour;
use itertools::{Itertools, iproduct};
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;

const CORNER: Square = Square::new(0, 0);
/// A square that works is looked for this far off. That covers every small exception's board.
const REACH: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ends {
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// Whether the ends must be a knight's move apart.
    pub closed: bool,
}

impl Ends {
    /// A tour with these ends. A free start is as near the top left as it can be.
    pub fn tour(self, board: Board) -> Result<Tour, Obstacle> {
        let Ends { from, to, closed } = self;
        let Some(to) = to else {
            // Wherever any start has a tour, the corners do.
            let start = from.unwrap_or(CORNER);
            return if closed { Tour::closed(board, start) } else { Tour::open(board, start) };
        };
        if closed {
            Obstacle::to_closed_tour(board, to).map_or(Ok(()), Err)?;
        }
        let between = |from: Square| match closed && !from.attacks(to) {
            true => Err(Obstacle::EndsApart),
            false => Tour::between(board, from, to),
        };
        if let Some(from) = from {
            return between(from);
        }
        Obstacle::to_end(board, to).map_or(Ok(()), Err)?;
        let tour = nearby(board, CORNER, to).find_map(|from| between(from).ok());
        Ok(tour.expect("a tour from the end can be walked backwards"))
    }

    /// The tour that is asked for, in words.
    pub fn subject(self, board: Board, notation: Notation) -> String {
        let named = [("from", self.from), ("to", self.to)]
            .map(|(word, end)| Some(format!(" {word} {}", notation.show(board, end?))));
        let kind = if self.closed { "closed tour" } else { "tour" };
        format!("{kind} of {board}{}", named.iter().flatten().join(""))
    }

    /// The nearest request that has a tour. The end gives way first, then the start, then closing.
    pub fn advice(self, board: Board) -> Option<Ends> {
        let froms = [self.from, self.from.map(|_| CORNER)];
        let mut requests =
            iproduct!([self.closed, false], froms).dedup().flat_map(|(closed, from)| {
                let tos = self.to.map_or(vec![None], |to| {
                    nearby(board, to, from.unwrap_or(to)).map(Some).collect()
                });
                tos.into_iter().map(move |to| Ends { from, to, closed })
            });
        requests.find(|ends| ends.tour(board).is_ok())
    }
}

/// Squares near `wanted`, the nearest first. Since a tour may have to end near its `other` end,
/// those near that follow.
fn nearby(board: Board, wanted: Square, other: Square) -> impl Iterator<Item = Square> {
    let steps = iproduct!([wanted, other], -REACH..=REACH, -REACH..=REACH);
    let squares = steps.filter_map(|(centre, down, right)| board.offset(centre, (down, right)));
    let gap = |a: u32, b: u32| u128::from(a.abs_diff(b)).pow(2);
    squares.sorted_by_key(|at| (gap(at.row, wanted.row) + gap(at.col, wanted.col), *at)).dedup()
}
