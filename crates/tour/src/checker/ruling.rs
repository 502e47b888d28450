//! What the checker makes of an output, and its words for that.

use crate::case::Case;
use crate::obstacle::Obstacle;
use knight_cli::error::counted;
use knight_core::board::{Board, Square};
use knight_core::quoting::describe;
use knight_read::numbering::Visit;
use std::fmt;

#[derive(Debug, PartialEq)]
pub enum Ruling {
    Right { cases: u64 },
    Rejected(Label, Fault),
}

/// A case with its number from 1. There is none if the input has no cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label(pub Option<(u64, Case)>);

#[derive(Debug, PartialEq)]
pub enum Fault {
    TourMissed,
    NoSuchTour(Obstacle),
    /// A right grid with no `1` before it, and the fault that it first seemed to be.
    OneLeftOut(Box<Fault>),
    CutShort(Slot),
    NotANumber(String, Slot),
    OutOfRange(String, Slot),
    Repeat {
        number: u32,
        squares: (Square, Square),
        missing: u32,
    },
    WrongStart {
        found: Square,
        start: Square,
    },
    BadStep(Visit, Visit),
    LeftOver(String),
}

/// A place for a number in an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The `0` or `1` that opens it.
    Claim,
    Grid(Board, Square),
}

impl Fault {
    /// Whether the output is out of shape, and not just wrong.
    pub fn is_unreadable(&self) -> bool {
        match self {
            Fault::OneLeftOut(seeming) => seeming.is_unreadable(),
            _ => matches!(self, Fault::CutShort(_) | Fault::NotANumber(..) | Fault::LeftOver(_)),
        }
    }
}

impl Slot {
    fn place(self) -> String {
        if let Slot::Grid(_, square) = self {
            format!(" at {}", show(square))
        } else {
            String::new()
        }
    }

    fn range(self) -> String {
        if let Slot::Grid(board, _) = self {
            format!("1 to {}", board.area())
        } else {
            "0 or 1".into()
        }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ruling::Right { cases } => write!(f, "ok, {}", counted(*cases, "case")),
            Ruling::Rejected(label, fault) => write!(f, "{label}: {fault}"),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some((number, case)) => write!(f, "case {number} ({case})"),
            None => f.write_str("no cases"),
        }
    }
}

/// As the input has it.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Case { board, start } = self;
        write!(f, "{} {} {} {}", board.rows, board.cols, start.row + 1, start.col + 1)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Fault::TourMissed => "the output says 0, but a tour exists".into(),
            Fault::NoSuchTour(obstacle) => {
                format!("the output says 1, but no tour exists: {obstacle}")
            }
            Fault::OneLeftOut(_) => "the line with 1 is left out before the grid".into(),
            Fault::CutShort(slot) => {
                format!("the output is cut short{}, where {} should be", slot.place(), slot.range())
            }
            Fault::NotANumber(token, slot) => {
                format!("found {}{}, expected {}", describe(token), slot.place(), slot.range())
            }
            Fault::OutOfRange(token, slot) => {
                format!("{token}{} is out of range ({})", slot.place(), slot.range())
            }
            Fault::Repeat { number, squares: (first, second), missing } => {
                let (first, second) = (show(*first), show(*second));
                format!("{number} is repeated, at {first} and {second}, and {missing} is missing")
            }
            Fault::WrongStart { found, start } => {
                format!("wrong start: 1 is at {}, not at {}", show(*found), show(*start))
            }
            Fault::BadStep((number, from), (next, to)) => {
                let (from, to) = (show(*from), show(*to));
                format!("{number} at {from} to {next} at {to} is not a knight's move")
            }
            Fault::LeftOver(token) => format!("{} is left over at the end", describe(token)),
        })
    }
}

/// A square as the statement counts it.
fn show(square: Square) -> String {
    format!("({},{})", square.row + 1, square.col + 1)
}
