//! Counting without listing. The sweep takes the squares column by column, and chooses each one's
//! links to later squares. Choices that leave the same frontier have the same future, so only
//! their number is kept.

use super::frontier::{Frontier, Linked, Slot, bit};
use crate::ends::Ends;
use crate::solution::starts::is_outer;
use itertools::Itertools;
use knight_cli::progress::Progress;
use knight_core::board::{Board, Square};
use knight_core::holes::Holes;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

/// A set of the tour's two ends, with one bit for each.
type EndSet = u8;
const NO_END: EndSet = 0;
const FIRST_END: EndSet = 0b01;
const SECOND_END: EndSet = 0b10;
/// A set of slots, with one bit for each.
type SlotSet = u64;

/// Counts as [`super::count`] does, on a board whose shorter side is at most 5, or 6 if `closed`.
pub fn sweep(holes: &Holes, ends: Ends) -> BigUint {
    let (board, sweep) = (holes.board(), Sweep::lying(holes, ends));
    let mut ways = FxHashMap::from_iter([(Frontier::default(), BigUint::from(1_u8))]);
    let mut next_ways = FxHashMap::default();
    let mut progress = Progress::new(board.area());
    for index in 0..board.area() as u32 {
        let step = sweep.step(index);
        for (frontier, count) in ways.drain() {
            step.choose(frontier, &step.options, &mut |next| {
                *next_ways.entry(next).or_default() += &count
            });
        }
        std::mem::swap(&mut ways, &mut next_ways);
        progress.advance(1);
    }
    // The sweep gives a path no direction.
    let given = ends.from.iter().chain(&ends.to).count();
    ways.into_values().sum::<BigUint>() * if given == usize::from(ends.closed) { 2_u8 } else { 1 }
}

/// The question, on a board that has no more rows than columns.
struct Sweep {
    board: Board,
    /// The ends that are given.
    fixed: Vec<Square>,
    closes: bool,
    /// The indices of the holes, in order, and that of the last square that is none.
    holes: Vec<u32>,
    last: u32,
    /// If one colour has a square more, whether it is the light one.
    majority: Option<bool>,
    /// From this column on, the question is its own mirror image.
    even_from: Option<u32>,
}

/// What is the same for every frontier, as one square is finished.
struct Step {
    slot: Slot,
    closes: bool,
    is_hole: bool,
    options: Vec<Link>,
    /// Whether the first option has to be taken.
    is_forced: bool,
    /// The slots of all later squares, if the ring has room for them.
    rest: Option<SlotSet>,
    risks: Vec<Risk>,
    /// At the end of a column, each slot's mirror image, and whether that has the other colour.
    mirror: Option<(Vec<Slot>, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    To(Slot),
    /// To be an end of the tour: one of those in this set.
    End(EndSet),
}

/// A later square that may be left with too few neighbours.
struct Risk {
    slot: Slot,
    /// The slots of its neighbours in the ring.
    near: SlotSet,
    /// How many neighbours lie beyond the ring.
    beyond: u32,
    /// The ends that it can be.
    ends: EndSet,
}

impl Sweep {
    fn lying(holes: &Holes, Ends { from, to, closed }: Ends) -> Sweep {
        let given = holes.board();
        let board = Board { rows: given.rows.min(given.cols), cols: given.rows.max(given.cols) };
        let turned =
            |at: Square| if given.rows > given.cols { Square::new(at.col, at.row) } else { at };
        // A closed tour passes through every square, so one given end changes nothing.
        let fixed =
            from.into_iter().chain(to).map(turned).filter(|_| !closed || from.and(to).is_some());
        let (fixed, mut gone) = (fixed.collect_vec(), holes.squares().map(turned).collect_vec());
        // The sweep starts on the side that leaves the holes behind soonest.
        let (near, far) = gone.iter().map(|at| at.col).minmax().into_option().unwrap_or_default();
        let is_flipped = near + far >= board.cols;
        let flipped = |at: &Square| {
            if is_flipped { Square::new(at.row, board.cols - 1 - at.col) } else { *at }
        };
        gone = gone.iter().map(flipped).collect();
        let light =
            board.area().div_ceil(2) - gone.iter().filter(|at| at.is_light()).count() as u64;
        let majority = (holes.area_left() % 2 == 1).then_some(2 * light > holes.area_left());
        // On an even number of rows, a mirror changes the colours.
        let has_mirror = fixed.is_empty() && (majority.is_none() || board.rows % 2 == 1);
        let even_from = has_mirror.then(|| gone.iter().map(|at| at.col + 1).max().unwrap_or(0));
        let holes = gone.iter().map(|at| at.col * board.rows + at.row).sorted().collect_vec();
        let last =
            (0..board.area() as u32).rfind(|it| holes.binary_search(it).is_err()).unwrap_or(0);
        let fixed = fixed.iter().map(flipped).collect();
        Sweep { board, fixed, closes: closed, holes, last, majority, even_from }
    }

    fn is_hole(&self, index: u32) -> bool {
        self.holes.binary_search(&index).is_ok()
    }

    fn square(&self, index: u32) -> Square {
        Square::new(index % self.board.rows, index / self.board.rows)
    }

    fn index(&self, square: Square) -> u32 {
        square.col * self.board.rows + square.row
    }

    /// The set of the tour's two ends that `square` can be.
    fn ends(&self, square: Square) -> EndSet {
        let is_odd = self.majority.is_some();
        let is_inner = self.holes.is_empty() && !is_outer(self.board, square);
        match self.fixed[..] {
            _ if self.closes || is_inner || self.majority == Some(!square.is_light()) => NO_END,
            [] if is_odd => FIRST_END | SECOND_END,
            // On an even area, the two ends differ in colour.
            [] if square.is_light() => SECOND_END,
            [] => FIRST_END,
            [first, ..] if square == first => FIRST_END,
            [first] if is_odd || square.is_light() != first.is_light() => SECOND_END,
            [_, second] if square == second => SECOND_END,
            _ => NO_END,
        }
    }

    fn step(&self, index: u32) -> Step {
        let rows = self.board.rows;
        let (here, ring) = (self.square(index), 2 * rows + 2);
        let later = |square: Square| {
            self.board
                .moves(square)
                .map(|to| self.index(to))
                .filter(|&to| to > index && !self.is_hole(to))
        };

        let mut options = later(here).map(|to| Link::To(to % ring)).collect_vec();
        options.extend(Some(self.ends(here)).filter(|&ends| ends != NO_END).map(Link::End));
        let forced = match self.fixed.iter().map(|&end| self.index(end)).max() {
            Some(_) if !self.fixed.contains(&here) => None,
            Some(other) if self.closes => (other > index).then_some(Link::To(other % ring)),
            other => other.map(|_| Link::End(self.ends(here))),
        };
        options.sort_by_key(|&option| Some(option) != forced);

        let in_ring = index + 1..(self.last + 1).min(index + ring);
        let squares = in_ring.clone().filter(|&other| !self.is_hole(other));
        let risks = squares.clone().map(|other| {
            let (near, beyond): (Vec<u32>, Vec<u32>) =
                later(self.square(other)).partition(|to| in_ring.contains(to));
            let (near, beyond) = (near.iter().map(|to| bit(to % ring)).sum(), beyond.len() as u32);
            Risk { slot: other % ring, near, beyond, ends: self.ends(self.square(other)) }
        });
        let mirror = (here.row + 1 == rows
            && self.even_from.is_some_and(|col| here.col + 1 >= col))
        .then(|| {
            let mut images = (0..ring).collect_vec();
            for other in index + 1..=index + 2 * rows {
                images[(other % ring) as usize] = (other + rows - 1 - 2 * (other % rows)) % ring;
            }
            (images, rows % 2 == 0)
        });
        Step {
            slot: index % ring,
            closes: self.closes,
            is_hole: self.is_hole(index),
            options,
            is_forced: forced.is_some(),
            rest: (index + ring > self.last).then(|| squares.map(|other| bit(other % ring)).sum()),
            risks: risks.filter(|risk| risk.beyond < 2).collect(),
            mirror,
        }
    }
}

impl Step {
    /// Shows `found` every frontier that comes of giving this square its links from `options`.
    fn choose(&self, frontier: Frontier, options: &[Link], found: &mut impl FnMut(Frontier)) {
        let must_take_first = self.is_forced && options.len() == self.options.len();
        if self.is_hole || frontier.needs(self.slot) == 0 {
            if !must_take_first && !self.strands_a_square(frontier) {
                let next = frontier.without(self.slot);
                found(
                    self.mirror
                        .as_ref()
                        .map_or(next, |(images, swaps)| next.min(next.mirrored(images, *swaps))),
                );
            }
            return;
        }
        let count = if must_take_first { 1 } else { options.len() };
        for (index, &option) in options.iter().enumerate().take(count) {
            let linked = match option {
                Link::To(slot) if frontier.needs(slot) > 0 => {
                    frontier.link(self.slot, slot, self.closes)
                }
                Link::To(_) => None,
                Link::End(ends) => {
                    lowest(ends & frontier.free_ends()).map(|end| frontier.end_at(self.slot, end))
                }
            };
            match linked {
                Some(Linked::Wholly(next))
                    if self.rest.is_none_or(|rest| rest & next.unfinished() != 0) => {}
                Some(Linked::Partly(next) | Linked::Wholly(next)) => {
                    self.choose(next, &options[index + 1..], found)
                }
                None => {}
            }
        }
    }

    /// Whether some later square cannot get its links, even if it is made an end of the tour.
    fn strands_a_square(&self, frontier: Frontier) -> bool {
        let (unfinished, mut free_ends) = (frontier.unfinished(), frontier.free_ends());
        self.risks.iter().any(|risk| {
            let near = risk.near & unfinished;
            let left = risk.beyond + at_most_two(near);
            match frontier.needs(risk.slot).saturating_sub(left) {
                0 => false,
                1 => lowest(risk.ends & free_ends).map(|end| free_ends -= end).is_none(),
                _ => true,
            }
        })
    }
}

/// How many `slots` there are, up to the two that a square needs.
fn at_most_two(slots: SlotSet) -> u32 {
    let but_lowest = slots & slots.wrapping_sub(1);
    u32::from(slots != 0) + u32::from(but_lowest != 0)
}

/// The lowest bit of a set of ends.
fn lowest(ends: EndSet) -> Option<EndSet> {
    (ends != NO_END).then_some(ends & ends.wrapping_neg())
}
