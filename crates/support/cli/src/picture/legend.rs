//! The strip under a board that explains its colours and symbols.

use super::colours::{hex, ramp, shade};
use super::marks::{Mark, Spot, cell};
use std::collections::BTreeSet;
use svg::Node;
use svg::node::element::{Group, Path, Text};

/// A generous width for one character at the document's font size.
pub const CHARACTER: i64 = 8;
const LINE: i64 = 28;
const MOST_SWATCHES: usize = 12;

#[derive(Default)]
pub struct Legend {
    scale: Option<(&'static str, usize, usize)>,
    keys: BTreeSet<Mark>,
    pub notes: Vec<String>,
}

impl Legend {
    /// Says that the colours stand for `what`, from `low` to `high`.
    pub fn scale(&mut self, what: &'static str, low: usize, high: usize) {
        self.scale = Some((what, low, high));
    }

    pub fn key(&mut self, mark: Mark) {
        self.keys.insert(mark);
    }

    /// Draws it from (`left`, `top`) in lines that end by `right`. Also returns its height.
    pub fn draw(&self, left: i64, top: i64, right: i64) -> (Group, i64) {
        let mut pen = Pen { group: Group::new().set("stroke-linecap", "round"), x: left, y: top };
        if let Some((what, low, high)) = self.scale {
            pen.text(&format!("{what} {low}"));
            let last = (high - low).min(MOST_SWATCHES - 1);
            for swatch in 0..=last {
                let spot = pen.spot(6);
                pen.group.append(
                    Path::new().set("d", cell(spot)).set("fill", hex(ramp(shade(swatch, last)))),
                );
            }
            pen.x += CHARACTER / 2;
            pen.text(&high.to_string());
            pen.x += CHARACTER;
        }
        for mark in &self.keys {
            if pen.x + 28 + CHARACTER * mark.name().len() as i64 > right {
                (pen.x, pen.y) = (left, pen.y + LINE);
            }
            let spot = pen.spot(9);
            pen.group.append(mark.styled(mark.outline(spot)));
            pen.x += CHARACTER;
            pen.text(mark.name());
            pen.x += CHARACTER;
        }
        for note in &self.notes {
            (pen.x, pen.y) = (left, pen.y + LINE * 2 / 3);
            pen.text(note);
        }
        (pen.group, pen.y + LINE - top)
    }
}

struct Pen {
    group: Group,
    x: i64,
    y: i64,
}

impl Pen {
    fn text(&mut self, text: &str) {
        self.group.append(Text::new(text).set("x", self.x).set("y", self.y + LINE / 2 + 4));
        self.x += CHARACTER * text.len() as i64 + 2;
    }

    fn spot(&mut self, half: i64) -> Spot {
        self.x += 2 * half;
        Spot { x: self.x - half, y: self.y + LINE / 2, half }
    }
}
