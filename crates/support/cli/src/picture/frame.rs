//! The page: its measurements, the title, the chequered board and its coordinates.

use super::legend::{CHARACTER, Legend};
use super::marks::INK;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use svg::node::element::{Definitions, Group, Path, Pattern, Rectangle, Text, Title};
use svg::{Document, Node};

const MARGIN: i64 = 16;
const TOP: i64 = 44;
const SMALLEST_FONT: i64 = 9;
/// A larger picture is declared at this size and scaled down, since viewers have limits.
const LARGEST_SIZE: i64 = 8000;

/// All lengths are in pixels.
pub struct Frame {
    pub board: Board,
    /// The side of a square.
    pub cell: i64,
    left: i64,
    notation: Notation,
    title: String,
}

impl Frame {
    pub fn new(board: Board, notation: Notation, title: &str) -> Frame {
        // A long thin board may take more length than a square one.
        let span = board.area().isqrt().max(u64::from(board.rows.max(board.cols)) * 2 / 3);
        let cell = 2 * (600 / span.max(1) as i64).clamp(5, 27);
        let left = MARGIN + CHARACTER * (digits(board.rows as usize) + 1);
        Frame { board, cell, left, notation, title: title.to_owned() }
    }

    pub fn centre(&self, square: Square) -> (i64, i64) {
        let along = |line: u32| i64::from(line) * self.cell + self.cell / 2;
        (self.left + along(square.col), TOP + along(square.row))
    }

    /// The radius of the disc behind a move number.
    pub fn disc(&self) -> i64 {
        (self.cell * 3 / 8).min(14)
    }

    /// The font size at which numbers up to `largest` fit a disc, if that is legible.
    pub fn font_for(&self, largest: usize) -> Option<i64> {
        Some((self.disc() * 11 / 4 / digits(largest).max(2)).min(14))
            .filter(|&n| n >= SMALLEST_FONT)
    }

    /// Everything but what is drawn on the board. Its own background suits any page.
    pub fn document(&self, legend: &Legend) -> Document {
        let Frame { board, cell, left, .. } = *self;
        let size = (cell * i64::from(board.cols), cell * i64::from(board.rows));
        let title_width = 10 * self.title.len() as i64;
        let notes = legend.notes.iter().map(|note| (CHARACTER - 1) * note.len() as i64);
        let width =
            (left + size.0).max(MARGIN + notes.fold(title_width, i64::max)).max(300) + MARGIN;
        let legend_top = TOP + size.1 + 26;
        let (legend, legend_height) = legend.draw(MARGIN, legend_top, width - MARGIN);
        let height = legend_top + legend_height + MARGIN / 2;
        let longest = width.max(height).max(LARGEST_SIZE);
        let declared = |length: i64| (length * LARGEST_SIZE / longest).max(1);
        let heading = Text::new(&self.title).set("x", MARGIN).set("y", 28).set("font-size", 15);
        Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", declared(width))
            .set("height", declared(height))
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("font-size", 12)
            .set("fill", INK)
            .add(Title::new(&self.title))
            .add(self.patterns())
            .add(rectangle((0, 0), (width, height), "#fff").set("rx", 8))
            .add(heading.set("font-weight", "bold"))
            .add(rectangle((left, TOP), size, "url(#chequer)").set("stroke", "#8c959f"))
            .add(self.coordinates(TOP + size.1))
            .add(legend)
    }

    fn patterns(&self) -> Definitions {
        let pattern = |id: &str, side: i64, ground: &str| {
            let pattern = Pattern::new().set("id", id).set("patternUnits", "userSpaceOnUse");
            pattern.set("width", side).set("height", side).add(rectangle(
                (0, 0),
                (side, side),
                ground,
            ))
        };
        // As in chess, a1 is dark.
        let (cell, dark) = (self.cell, "#ddd6c8");
        let chequer = pattern("chequer", 2 * cell, "#f8f5ee")
            .set("x", self.left)
            .set("y", TOP + cell * i64::from(1 - self.board.rows % 2))
            .add(rectangle((0, 0), (cell, cell), dark))
            .add(rectangle((cell, cell), (cell, cell), dark));
        let stripe = Path::new().set("d", "M-1 1l2-2M0 6l6-6M5 7l2-2").set("stroke", "#fff");
        Definitions::new().add(chequer).add(pattern("hatch", 6, INK).add(stripe))
    }

    fn coordinates(&self, bottom: i64) -> Group {
        let Frame { board, notation, .. } = *self;
        let mut labels = Group::new().set("fill", "#59636e").set("text-anchor", "middle");
        let widest = CHARACTER * notation.col_label(board.cols - 1).len() as i64;
        for col in self.labelled(board.cols, widest + 4) {
            let (x, _) = self.centre(Square { row: 0, col });
            labels.append(Text::new(notation.col_label(col)).set("x", x).set("y", bottom + 16));
        }
        for line in self.labelled(board.rows, 16) {
            let row = if notation == Notation::Algebraic { board.rows - 1 - line } else { line };
            let (_, y) = self.centre(Square { row, col: 0 });
            let label = Text::new(notation.row_label(board, row)).set("text-anchor", "end");
            labels.append(label.set("x", self.left - 8).set("y", y + 4));
        }
        labels
    }

    /// Which of `lines` get a label that needs `room`: all, or else every fifth or sparser.
    fn labelled(&self, lines: u32, room: i64) -> impl Iterator<Item = u32> + use<> {
        let every = if room <= self.cell { 1 } else { (room / self.cell / 5 + 1) * 5 };
        (0..lines).step_by(every as usize)
    }
}

fn rectangle((x, y): (i64, i64), (width, height): (i64, i64), fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}

fn digits(number: usize) -> i64 {
    i64::from(number.max(1).ilog10()) + 1
}
