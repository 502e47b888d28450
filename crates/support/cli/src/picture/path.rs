//! A knight's path on a picture.

use super::colours::{hex, ramp, shade};
use super::marks::{GREY, Mark};
use super::motion::{Clock, Motion};
use super::{Picture, batches};
use itertools::Itertools;
use knight_core::board::Square;
use svg::Node;
use svg::node::element::{Circle, Path};

/// The longest path whose squares get dots where there is no room for numbers.
const MOST_DOTS: usize = 500;

/// The index of a square in the path, that square, and the next.
type Step = (usize, Square, Square);

impl Picture {
    /// Marks the `numbers`, from 1, that were given for the path. Moves between them are grey.
    pub fn given(&mut self, numbers: &[(u32, Square)]) -> &mut Picture {
        self.given = numbers.iter().map(|&(number, _)| number as usize - 1).collect();
        // The start of a walk is plain from its moves.
        if !self.given.iter().copied().eq(0..numbers.len()) {
            self.mark(Mark::Clue, numbers.iter().map(|&(_, square)| square));
        }
        self
    }

    /// Says whether the path is drawn move by move.
    pub fn motion(&mut self, motion: Motion) -> &mut Picture {
        self.motion = motion;
        self
    }

    /// Draws a path numbered from `first`, with gaps where a square is unknown. A step that is
    /// no knight's move is drawn as a fault. With `closing`, it returns to its start.
    pub fn path(&mut self, path: &[Option<Square>], first: usize, closing: bool) {
        let Some(last) = path.len().checked_sub(1) else { return };
        let clock = self.motion.clock(
            (0..).take_while(|index| self.given.contains(index)).count().saturating_sub(1),
            last,
        );
        clock.iter().for_each(|_| self.lines.append(Clock::style()));
        let steps = path.iter().tuple_windows().enumerate();
        let steps = steps.filter_map(|(index, (&from, &to))| Some((index, from?, to?)));
        let (given, steps): (Vec<_>, Vec<_>) =
            steps.partition(|&(index, ..)| self.given.range(index..index + 2).count() == 2);
        self.special_steps(Mark::Given, &given, None);
        let (good, mut bad): (Vec<_>, Vec<_>) =
            steps.into_iter().partition(|&(_, from, to)| from.attacks(to));
        self.good_steps(&good, last, clock);
        if let (true, Some(from), Some(to)) = (closing, path[last], path[0]) {
            match from.attacks(to) {
                true => self.special_steps(Mark::Closing, &[(last, from, to)], clock),
                false => bad.push((last, from, to)),
            }
        }
        self.special_steps(Mark::BadStep, &bad, None);
        self.stops(path, first, clock);
        self.mark(Mark::Start, path[0]);
        self.mark(Mark::End, path[last].filter(|_| last > 0));
        self.legend.scale("move", first, first + last);
    }

    fn good_steps(&mut self, steps: &[Step], last: usize, clock: Option<Clock>) {
        let is_one_line = |a: &Step, b: &Step| {
            shade(a.0, last) == shade(b.0, last) && (clock.is_none() || a.0 + 1 == b.0)
        };
        for steps in steps.chunk_by(is_one_line) {
            let (index, start, _) = steps[0];
            let line = |data: String| {
                let line =
                    Path::new().set("d", data).set("stroke-width", (self.frame.cell / 12).max(2));
                line.set("stroke", hex(ramp(shade(index, last))))
            };
            let lines = match clock {
                Some(clock) => {
                    let squares = [start].into_iter().chain(steps.iter().map(|step| step.2));
                    let points =
                        squares.map(|at| self.frame.centre(at)).map(|(x, y)| format!("{x} {y}"));
                    vec![clock.draw_from(
                        index,
                        steps.len(),
                        line(format!("M{}", points.format("L"))),
                    )]
                }
                None => self.strokes(steps).into_iter().map(line).collect(),
            };
            lines.into_iter().for_each(|line| self.lines.append(line));
        }
    }

    fn special_steps(&mut self, mark: Mark, steps: &[Step], clock: Option<Clock>) {
        for data in self.strokes(steps) {
            self.lines.append(timed(clock, steps[0].0 + 1, mark.styled(data)));
            self.legend.key(mark);
        }
    }

    /// A disc on each square, with its number if there is room.
    fn stops(&mut self, path: &[Option<Square>], first: usize, clock: Option<Clock>) {
        let last = path.len() - 1;
        let font = self.frame.font_for(first + last);
        // Without numbers, dots show where a route turns, but would only clutter a tour.
        if font.is_none() && path.len() > MOST_DOTS {
            return;
        }
        let radius = if font.is_some() { self.frame.disc() } else { self.frame.cell / 4 };
        let stops = path.iter().enumerate().filter_map(|(index, &at)| Some((index, at?)));
        for (index, square) in stops.unique_by(|&(_, square)| square) {
            let (colour, clock) = match self.given.contains(&index) {
                true => (GREY, None),
                false => (ramp(shade(index, last)), clock),
            };
            let (x, y) = self.frame.centre(square);
            let disc = Circle::new().set("cx", x).set("cy", y).set("r", radius);
            self.numbers.append(timed(clock, index, disc.set("fill", hex(colour))));
            if let Some(font) = font {
                let text = self.number(square, first + index, font, colour);
                self.numbers.append(timed(clock, index, text));
            }
        }
    }

    fn strokes(&self, steps: &[Step]) -> Vec<String> {
        batches(steps.iter().map(|&(_, from, to)| {
            let ((x, y), (to_x, to_y)) = (self.frame.centre(from), self.frame.centre(to));
            format!("M{x} {y}l{} {}", to_x - x, to_y - y)
        }))
    }
}

fn timed<N: Node>(clock: Option<Clock>, index: usize, node: N) -> N {
    match clock {
        Some(clock) => clock.show_at(index, node),
        None => node,
    }
}
