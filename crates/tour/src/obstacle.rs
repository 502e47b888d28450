//! Why a board has no tour. The search has its own table, so that each checks the other.

use knight_core::board::{Board, Square};
use std::fmt;

/// The reason that a tour cannot exist.
///
/// ```
/// use tour::{Board, Obstacle, Square, Tour};
///
/// let refusal = Tour::open(Board { rows: 5, cols: 5 }, Square { row: 0, col: 1 });
/// assert_eq!(refusal.err(), Some(Obstacle::MinorityColour));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The start is not on the board.
    OffBoard,
    /// A side is 1 or 2, so some squares cannot be reached.
    TooNarrow,
    /// The board is one of the few small ones without such a tour.
    SmallBoard,
    /// The start is one of the three on 3x7 and 3x8 without a tour.
    SmallBoardStart,
    /// The area is odd, and the start does not have the corners' colour.
    MinorityColour,
    /// A side is 4, and the start is on one of the two inner lines.
    InnerLine,
    /// The area is odd, so no tour closes.
    OddArea,
    /// A side is 4, so no tour closes.
    SideOfFour,
    /// The end is not on the board.
    EndOffBoard,
    /// The area is odd, and the end does not have the corners' colour.
    EndMinorityColour,
    /// A side is 4, and the end is on one of the two inner lines.
    EndInnerLine,
    /// The end is one of the three on 3x7 and 3x8 without a tour.
    SmallBoardEnd,
    /// The ends are one square, on a board that has more.
    SameSquare,
    /// The area is even, and the ends have one colour.
    SameColour,
    /// A side is 3 or 5. One end is a neighbour of two corners, and the other is neither corner.
    SharedByCorners,
    /// A side is 3, and forced moves join the ends within the four lines next to a short edge.
    ForcedShortPath,
    /// The ends are one of the few pairs without a tour, on 3x13 or on at most 30 squares.
    SmallBoardEnds,
    /// The tour should close, but the ends are not a knight's move apart.
    EndsApart,
}

impl Obstacle {
    /// What stands in the way of any tour from `start`.
    pub(crate) fn to_open_tour(board: Board, start: Square) -> Option<Obstacle> {
        if !board.contains(start) {
            return Some(Obstacle::OffBoard);
        }
        // Each side, with the start's distance from the nearer of its ends.
        let mut sides = [(board.rows, start.row), (board.cols, start.col)]
            .map(|(side, line)| (side, line.min(side - 1 - line)));
        sides.sort_unstable();
        match sides {
            [(1, _), (1, _)] => None,
            [(1 | 2, _), _] => Some(Obstacle::TooNarrow),
            [(3, _), (3 | 5 | 6, _)] | [(4, _), (4, _)] => Some(Obstacle::SmallBoard),
            [(4, 1), _] | [_, (4, 1)] => Some(Obstacle::InnerLine),
            [(3, 1), (7, 3) | (8, 2)] => Some(Obstacle::SmallBoardStart),
            [(a, i), (b, j)] if a % 2 == 1 && b % 2 == 1 && i % 2 != j % 2 => {
                Some(Obstacle::MinorityColour)
            }
            _ => None,
        }
    }

    /// What stands in the way of any tour to `end`.
    pub(crate) fn to_end(board: Board, end: Square) -> Option<Obstacle> {
        Some(match Obstacle::to_open_tour(board, end)? {
            Obstacle::OffBoard => Obstacle::EndOffBoard,
            Obstacle::MinorityColour => Obstacle::EndMinorityColour,
            Obstacle::InnerLine => Obstacle::EndInnerLine,
            Obstacle::SmallBoardStart => Obstacle::SmallBoardEnd,
            on_board => on_board,
        })
    }

    /// What stands in the way of a tour from `start` to `end`, but for the exceptions on at most
    /// 30 squares.
    pub(crate) fn to_tour_between(board: Board, start: Square, end: Square) -> Option<Obstacle> {
        let alone = Obstacle::to_open_tour(board, start).or(Obstacle::to_end(board, end));
        if alone.is_some() || board.area() == 1 {
            return alone;
        } else if start == end {
            return Some(Obstacle::SameSquare);
        } else if board.area() % 2 == 0 && start.is_light() == end.is_light() {
            return Some(Obstacle::SameColour);
        }
        // The ends as (across, along), in either order and seen from either short edge.
        let (short, long) = (board.rows.min(board.cols), board.rows.max(board.cols));
        let lying = |Square { row, col }: Square| {
            if board.rows <= board.cols { (row, col) } else { (col, row) }
        };
        let pairs = [[start, end], [end, start]].map(|pair| pair.map(lying));
        let mirrored = pairs.map(|pair| pair.map(|(across, along)| (across, long - 1 - along)));
        pairs.into_iter().chain(mirrored).find_map(|pair| match (short, pair) {
            (3, [(1, 2), (0 | 2, 0)]) | (5, [(2, 1), (0 | 4, 0)]) => None,
            (3, [(1, 2), _]) | (5, [(2, 1), _]) => Some(Obstacle::SharedByCorners),
            (3, [(0 | 2, 2), (0 | 2, 2) | (1, 3)]) => Some(Obstacle::ForcedShortPath),
            (3, [(0 | 2, 2), (0 | 2, 10)]) if long == 13 => Some(Obstacle::SmallBoardEnds),
            _ => None,
        })
    }

    /// What stands in the way of a closed tour from `start`, by Schwenk's theorem.
    pub(crate) fn to_closed_tour(board: Board, start: Square) -> Option<Obstacle> {
        match (board.rows.min(board.cols), board.rows.max(board.cols)) {
            _ if !board.contains(start) => Some(Obstacle::OffBoard),
            (1 | 2, 2..) => Some(Obstacle::TooNarrow),
            _ if board.area() % 2 == 1 => Some(Obstacle::OddArea),
            (4, _) | (_, 4) => Some(Obstacle::SideOfFour),
            (3, 6 | 8) => Some(Obstacle::SmallBoard),
            _ => None,
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the start is off the board",
            Self::TooNarrow => "with a side of 1 or 2, a knight cannot reach every square",
            Self::SmallBoard => "this board is a small exception, where every path gets stuck",
            Self::SmallBoardStart => "this start is a small exception, where every path gets stuck",
            Self::MinorityColour => {
                "moves alternate colours, and the start's colour has one square too few"
            }
            Self::InnerLine => "on a 4-wide board, a tour cannot start on an inner line",
            Self::OddArea => "moves alternate colours, and one colour has a square more",
            Self::SideOfFour => {
                "on a 4-wide board, both ends are on outer lines, which no move joins"
            }
            Self::EndOffBoard => "the end is off the board",
            Self::EndMinorityColour => "moves alternate colours, and the end's colour has one square too few",
            Self::EndInnerLine => "on a 4-wide board, a tour cannot end on an inner line",
            Self::SmallBoardEnd => "this end is a small exception, where every path gets stuck",
            Self::SameSquare => "a tour visits no square twice, so its ends must differ",
            Self::SameColour => "moves alternate colours, so on an even number of squares the ends must differ in colour",
            Self::SharedByCorners => "two corners both need a move to one of these ends, so the other end must be one of those corners",
            Self::ForcedShortPath => "the squares by the short edge have so few moves that they join these ends too early",
            Self::SmallBoardEnds => "this pair of ends is a small exception, where every path gets stuck",
            Self::EndsApart => "the ends of a closed tour must be a knight's move apart",
        })
    }
}

impl std::error::Error for Obstacle {}
