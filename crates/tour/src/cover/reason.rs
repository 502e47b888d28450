//! Why a set of squares has no tour.

use crate::obstacle::Obstacle;
use itertools::Itertools;
use knight_cli::error::counted;
use knight_core::board::Square;

/// So many squares are named in a message.
const MOST_NAMED: usize = 5;

#[derive(Debug, PartialEq)]
pub enum Reason {
    NoSquares,
    /// The given ends could be those of no tour, on any board.
    Ends(Obstacle),
    /// How many squares have the colour of the top left square, and how many have not.
    Colours([usize; 2]),
    /// The same counts, which the colours of the given ends do not suit.
    EndColours([usize; 2]),
    /// No moves lead to the first square from the second.
    CutOff(Square, Square),
    /// The squares with one neighbour that are not given ends, and how many ends are free.
    DeadEnds(Vec<Square>, usize),
    Searched,
}

impl Reason {
    /// The reason in words, with squares as `show` writes them.
    pub fn explain(&self, show: impl Fn(Square) -> String) -> String {
        let colours = |[own, other]: &[usize; 2]| {
            format!(
                "moves alternate colours, and the squares are {own} of the top left corner's colour and {other} of the other"
            )
        };
        match self {
            Reason::NoSquares => "every square is a hole".to_string(),
            Reason::Ends(obstacle) => obstacle.to_string(),
            Reason::Colours(counts) => colours(counts),
            Reason::EndColours(counts @ [own, other]) => {
                let rule = if own == other {
                    "differ in colour"
                } else {
                    "have the colour with more squares"
                };
                format!("{}, so the ends must {rule}", colours(counts))
            }
            Reason::CutOff(square, from) => {
                format!("{} is cut off from {}", show(*square), show(*from))
            }
            Reason::DeadEnds(squares, free) => {
                let names = squares.iter().take(MOST_NAMED).map(|&square| show(square));
                let names =
                    names.chain((squares.len() > MOST_NAMED).then(|| "...".to_string())).join(", ");
                let (count, free) = (
                    counted(squares.len() as u64, "such square"),
                    counted(*free as u64, "free end"),
                );
                format!(
                    "a square with one neighbour must be an end, but the tour has {free} for {count} ({names})"
                )
            }
            Reason::Searched => "a full search found none".to_string(),
        }
    }
}
