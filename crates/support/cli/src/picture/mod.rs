//! Boards, paths and heat maps as standalone SVG.
//!
//! Squares and steps of one colour share one element, which keeps large pictures small.

mod colours;
mod frame;
mod legend;
mod marks;
mod motion;
mod path;

use crate::limits::{self, MOST_DRAWN};
use colorous::Color;
use colours::{hex, ramp, shade};
use frame::Frame;
use itertools::Itertools;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use legend::Legend;
use marks::{GREY, Mark, Spot};
pub use motion::Motion;
use std::collections::BTreeSet;
use std::io::{self, Write};
use svg::node::element::{Group, Path, Text};
use svg::{Document, Node};

/// The choice between a command's text and its picture.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// Plain text
    #[default]
    Text,
    /// A picture
    Svg,
}

impl Format {
    /// Refuses a picture of a `board` that is too large, before any work is spent on it.
    pub fn check(self, board: Board) -> io::Result<()> {
        match self {
            Format::Text => Ok(()),
            Format::Svg => limits::check_area(board, MOST_DRAWN, "a picture"),
        }
    }
}

/// A board with things drawn on it.
pub struct Picture {
    frame: Frame,
    /// From the bottom up.
    fills: Group,
    lines: Group,
    marks: Group,
    numbers: Group,
    legend: Legend,
    /// The indices of a path's squares that were given.
    given: BTreeSet<usize>,
    motion: Motion,
}

impl Picture {
    /// A bare board with coordinates in `notation`, unless it is too large to draw.
    pub fn new(board: Board, notation: Notation, title: &str) -> io::Result<Picture> {
        Format::Svg.check(board)?;
        Ok(Picture {
            frame: Frame::new(board, notation, title),
            fills: Group::new().set("shape-rendering", "crispEdges"),
            lines: Group::new().set("fill", "none").set("stroke-linecap", "round"),
            marks: Group::new(),
            numbers: Group::new().set("text-anchor", "middle"),
            legend: Legend::default(),
            given: BTreeSet::new(),
            motion: Motion::default(),
        })
    }

    /// Writes a puzzle's numbers on their squares.
    pub fn clues(&mut self, clues: &[(u32, Square)]) {
        for &(number, square) in clues {
            let text = self.number(square, number as usize, self.frame.cell / 2, GREY);
            self.numbers.append(text.set("font-weight", "bold"));
        }
    }

    /// Colours each square by its `distance` from `origin`. Squares with none stay bare.
    pub fn heat_map(&mut self, origin: Square, distance: impl Fn(Square) -> Option<u32>) {
        let squares = self.frame.board.squares();
        let reached = squares.filter_map(|square| Some((square, distance(square)? as usize)));
        let reached = reached.sorted_by_key(|&(_, distance)| distance).collect_vec();
        let farthest = reached.last().map_or(0, |&(_, distance)| distance);
        for (shade, squares) in &reached.iter().chunk_by(|(_, distance)| shade(*distance, farthest))
        {
            for data in batches(squares.map(|&(square, _)| marks::cell(self.spot(square)))) {
                self.fills.append(Path::new().set("d", data).set("fill", hex(ramp(shade))));
            }
        }
        if let Some(font) = self.frame.font_for(farthest) {
            for &(square, distance) in &reached {
                let text = self.number(square, distance, font, ramp(shade(distance, farthest)));
                self.numbers.append(text);
            }
        }
        self.mark(Mark::Start, [origin]);
        self.legend.scale("moves", 0, farthest);
    }

    /// Crosses out squares.
    pub fn faults(&mut self, squares: impl IntoIterator<Item = Square>) {
        self.mark(Mark::Fault, squares);
    }

    /// Hatches squares.
    pub fn blocked(&mut self, squares: impl IntoIterator<Item = Square>) {
        self.mark(Mark::Blocked, squares);
    }

    /// Dots squares.
    pub fn unreachable(&mut self, squares: impl IntoIterator<Item = Square>) {
        self.mark(Mark::Unreachable, squares);
    }

    /// Adds lines of text under the legend.
    pub fn notes(&mut self, notes: &[String]) {
        self.legend.notes.extend(notes.iter().map(|note| format!("Note: {note}")));
    }

    /// Writes the SVG file.
    pub fn write(self, output: &mut impl Write) -> io::Result<()> {
        let layers = [self.fills, self.lines, self.marks, self.numbers];
        let document = layers.into_iter().fold(self.frame.document(&self.legend), Document::add);
        writeln!(output, "{document}")
    }

    fn mark(&mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) {
        for data in batches(squares.into_iter().map(|square| mark.outline(self.spot(square)))) {
            let layer = if matches!(mark, Mark::Blocked | Mark::Clue) {
                &mut self.fills
            } else {
                &mut self.marks
            };
            layer.append(mark.styled(data));
            self.legend.key(mark);
        }
    }

    fn spot(&self, square: Square) -> Spot {
        let (x, y) = self.frame.centre(square);
        Spot { x, y, half: self.frame.cell / 2 }
    }

    /// A `number` on `square`, in an ink that shows on this ground.
    fn number(&self, square: Square, number: usize, font: i64, Color { r, g, b }: Color) -> Text {
        let brightness = 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b);
        let (x, y) = self.frame.centre(square);
        let text = Text::new(number.to_string()).set("x", x).set("y", y + font * 3 / 8);
        let ink = if brightness > 1250 { "#000" } else { "#fff" };
        text.set("font-size", font).set("fill", ink)
    }
}

/// Joins path data in batches, since XML parsers refuse a very long attribute.
fn batches(shapes: impl Iterator<Item = String>) -> Vec<String> {
    shapes.chunks(2000).into_iter().map(Iterator::collect).collect()
}
