//! The symbols on a board. Each has its own shape, so none relies on colour alone.

use super::colours::hex;
use colorous::Color;
use svg::node::element::{Group, Path};

pub const INK: &str = "#1f2328";
pub const GREY: Color = Color { r: 0xaf, g: 0xb8, b: 0xc1 };
const RED: &str = "#d1242f";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Start,
    End,
    Given,
    Clue,
    Closing,
    BadStep,
    Fault,
    Blocked,
    Unreachable,
}

/// A square's centre and half its side, in pixels.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i64,
    pub y: i64,
    pub half: i64,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Mark::Start => "start",
            Mark::End => "end",
            Mark::Given => "given move",
            Mark::Clue => "given number",
            Mark::Closing => "closing move",
            Mark::BadStep => "bad step",
            Mark::Fault => "fault",
            Mark::Blocked => "blocked",
            Mark::Unreachable => "unreachable",
        }
    }

    /// Its path data at `spot`.
    pub fn outline(self, spot: Spot) -> String {
        let Spot { x, y, half } = spot;
        // On a board of tiny squares, these overflow their square so as to be found.
        let reach = (half * 5 / 6).max(8);
        match self {
            Mark::Start => circle(Spot { half: reach, ..spot }),
            Mark::End => cell(Spot { half: reach, ..spot }),
            Mark::Given | Mark::Closing | Mark::BadStep => {
                format!("M{} {y}h{}", x - half, 2 * half)
            }
            Mark::Fault => {
                let (left, top, side) = (x - reach, y - reach, 2 * reach);
                format!("M{left} {top}l{side} {side}m0 -{side}l-{side} {side}")
            }
            Mark::Blocked | Mark::Clue => cell(spot),
            Mark::Unreachable => circle(Spot { half: (half / 5).max(2), ..spot }),
        }
    }

    /// Path data, drawn in this mark's style.
    pub fn styled(self, data: String) -> Group {
        let path = Path::new().set("d", data);
        let stroke = |colour: &str, width: u8| {
            path.clone().set("fill", "none").set("stroke", colour).set("stroke-width", width)
        };
        let haloed = |colour: &str| Group::new().add(stroke("#fff", 6)).add(stroke(colour, 3));
        match self {
            Mark::Start | Mark::End => haloed(INK),
            Mark::Fault => haloed(RED),
            Mark::Given => Group::new().add(stroke(&hex(GREY), 8)),
            Mark::Closing => Group::new().add(stroke(INK, 3).set("stroke-dasharray", "1 5")),
            Mark::BadStep => Group::new().add(stroke(RED, 4).set("stroke-dasharray", "7 7")),
            Mark::Blocked => Group::new().add(path.set("fill", "url(#hatch)")),
            Mark::Clue => Group::new().add(path.set("fill", hex(GREY))),
            Mark::Unreachable => Group::new().add(path.set("fill", INK)),
        }
    }
}

/// The path data of a square.
pub fn cell(Spot { x, y, half }: Spot) -> String {
    let side = 2 * half;
    format!("M{} {}h{side}v{side}h-{side}z", x - half, y - half)
}

fn circle(Spot { x, y, half }: Spot) -> String {
    let arc = format!("a{half} {half} 0 1 0");
    format!("M{} {y}{arc} {side} 0{arc} -{side} 0z", x - half, side = 2 * half)
}
