//! Boards, paths and heat maps as standalone SVG.
//!
//! Squares and steps of one colour share one element, which keeps large pictures small.

mod colours;
mod frame;
mod legend;
mod marks;

use crate::limits::{self, MOST_DRAWN};
use colorous::Color;
use colours::{hex, ramp, shade};
use frame::Frame;
use itertools::Itertools;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use legend::Legend;
use marks::{GREY, Mark, Spot};
use std::io::{self, Write};
use svg::node::element::{Circle, Group, Path, Text};
use svg::{Document, Node};

/// The longest path whose squares get dots where there is no room for numbers.
const MOST_DOTS: usize = 500;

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
    given: usize,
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
            given: 0,
        })
    }

    /// Makes so many first `squares` of a path grey, to tell them from the rest.
    pub fn given(&mut self, squares: usize) -> &mut Picture {
        self.given = squares;
        self
    }

    /// Draws a path numbered from `first`, with gaps where a square is unknown. A step that is
    /// no knight's move is drawn as a fault. With `closing`, it returns to its start.
    pub fn path(&mut self, path: &[Option<Square>], first: usize, closing: bool) {
        let Some(last) = path.len().checked_sub(1) else { return };
        let steps = path.iter().tuple_windows().enumerate();
        let steps = steps.filter_map(|(index, (&from, &to))| Some((index, from?, to?)));
        let (given, steps): (Vec<_>, Vec<_>) =
            steps.partition(|&(index, ..)| index + 1 < self.given);
        self.special_steps(Mark::Given, given);
        let (good, mut bad): (Vec<_>, Vec<_>) =
            steps.into_iter().partition(|&(_, from, to)| from.attacks(to));
        let width = (self.frame.cell / 12).max(2);
        for (shade, steps) in &good.into_iter().chunk_by(|&(index, ..)| shade(index, last)) {
            for data in self.strokes(steps) {
                let line = Path::new().set("d", data).set("stroke-width", width);
                self.lines.append(line.set("stroke", hex(ramp(shade))));
            }
        }
        if let (true, Some(from), Some(to)) = (closing, path[last], path[0]) {
            if from.attacks(to) {
                self.special_steps(Mark::Closing, vec![(last, from, to)]);
            } else {
                bad.push((last, from, to));
            }
        }
        self.special_steps(Mark::BadStep, bad);

        let font = self.frame.font_for(first + last);
        let radius = if font.is_some() { self.frame.disc() } else { self.frame.cell / 4 };
        // Without numbers, dots show where a route turns, but would only clutter a tour.
        if font.is_some() || path.len() <= MOST_DOTS {
            let stops = path.iter().enumerate().filter_map(|(index, &at)| Some((index, at?)));
            for (index, square) in stops.unique_by(|&(_, square)| square) {
                let colour = if index < self.given { GREY } else { ramp(shade(index, last)) };
                let (x, y) = self.frame.centre(square);
                let disc = Circle::new().set("cx", x).set("cy", y).set("r", radius);
                self.numbers.append(disc.set("fill", hex(colour)));
                if let Some(font) = font {
                    self.number(square, first + index, font, colour);
                }
            }
        }
        self.mark(Mark::Start, path[0]);
        self.mark(Mark::End, path[last].filter(|_| last > 0));
        self.legend.scale("move", first, first + last);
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
                self.number(square, distance, font, ramp(shade(distance, farthest)));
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

    fn strokes(&self, steps: impl Iterator<Item = (usize, Square, Square)>) -> Vec<String> {
        batches(steps.map(|(_, from, to)| {
            let ((x, y), (to_x, to_y)) = (self.frame.centre(from), self.frame.centre(to));
            format!("M{x} {y}l{} {}", to_x - x, to_y - y)
        }))
    }

    fn special_steps(&mut self, mark: Mark, steps: Vec<(usize, Square, Square)>) {
        for data in self.strokes(steps.into_iter()) {
            self.lines.append(mark.styled(data));
            self.legend.key(mark);
        }
    }

    fn mark(&mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) {
        for data in batches(squares.into_iter().map(|square| mark.outline(self.spot(square)))) {
            let layer = if mark == Mark::Blocked { &mut self.fills } else { &mut self.marks };
            layer.append(mark.styled(data));
            self.legend.key(mark);
        }
    }

    fn spot(&self, square: Square) -> Spot {
        let (x, y) = self.frame.centre(square);
        Spot { x, y, half: self.frame.cell / 2 }
    }

    fn number(&mut self, square: Square, number: usize, font: i64, Color { r, g, b }: Color) {
        let brightness = 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b);
        let (x, y) = self.frame.centre(square);
        let text = Text::new(number.to_string()).set("x", x).set("y", y + font * 3 / 8);
        let ink = if brightness > 1250 { "#000" } else { "#fff" };
        self.numbers.append(text.set("font-size", font).set("fill", ink));
    }
}

/// Joins path data in batches, since XML parsers refuse a very long attribute.
fn batches(shapes: impl Iterator<Item = String>) -> Vec<String> {
    shapes.chunks(2000).into_iter().map(Iterator::collect).collect()
}
