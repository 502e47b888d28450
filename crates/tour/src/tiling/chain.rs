//! A row of equal tiles, and the arithmetic of its numbers.
//!
//! The knight covers the first part of every tile on its way out and the rest on its way back,
//! so the place of a square is linear in the index of its tile. A corridor has no way back.

use super::point::{Point, Rect};

/// How a tile is repeated.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub tiles: i64,
    /// A step of one square towards the next tile.
    pub direction: Point,
    /// The tile's length in that direction.
    pub period: i64,
    /// The index in the path of the square from which the knight leaves for the next tile.
    pub after: usize,
}

/// A place counts the squares that are visited earlier. Stored places are those of a lone tile.
#[derive(Clone, Debug)]
pub struct Chain {
    tile: Rect,
    repeat: Repeat,
    /// The tile's squares and side chains in order, each with its first place.
    stops: Vec<(u64, Stop)>,
    /// How many of the stops are on the way out.
    turn: usize,
    /// The places of the tile's squares, row by row. Half are missing on a side of 4.
    places: Vec<Option<u64>>,
    branches: Vec<(u64, Chain)>,
    /// The squares of one tile and its side chains that are covered on the way out.
    outward: u64,
    /// Those covered on the way back.
    inward: u64,
}

#[derive(Clone, Copy, Debug)]
enum Stop {
    Square(Point),
    Branch(usize),
}

impl Chain {
    /// Follows `path` through `tile`, taking each of `side_chains` after the square at its index.
    pub fn new(
        tile: Rect,
        path: &[Point],
        mut side_chains: Vec<(usize, Chain)>,
        repeat: Option<Repeat>,
    ) -> Chain {
        let lone = Repeat { tiles: 1, direction: Point(0, 0), period: 1, after: path.len() - 1 };
        let repeat = repeat.unwrap_or(lone);
        let (mut stops, mut branches) = (Vec::new(), Vec::new());
        let mut places = vec![None; tile.size.area() as usize];
        let (mut place, mut outward) = (0, 0);
        for (index, &point) in path.iter().enumerate() {
            places[tile.index(point).expect("the path stays in its tile")] = Some(place);
            stops.push((place, Stop::Square(point)));
            place += 1;
            if index == repeat.after {
                outward = place;
            }
            if let Some(found) = side_chains.iter().position(|&(after, _)| after == index) {
                let (_, branch) = side_chains.swap_remove(found);
                let length = branch.len();
                stops.push((place, Stop::Branch(branches.len())));
                branches.push((place, branch));
                place += length;
            }
        }
        let turn = stops.partition_point(|&(first, _)| first < outward);
        Chain { tile, repeat, stops, turn, places, branches, outward, inward: place - outward }
    }

    pub fn len(&self) -> u64 {
        self.repeat.tiles as u64 * (self.outward + self.inward)
    }

    /// The square at `place`, which is below the chain's length.
    pub fn point(&self, place: u64) -> Point {
        let Repeat { tiles, direction, period, .. } = self.repeat;
        let (tile, place) = match place.checked_sub(tiles as u64 * self.outward) {
            None => ((place / self.outward) as i64, place % self.outward),
            Some(back) => {
                (tiles - 1 - (back / self.inward) as i64, self.outward + back % self.inward)
            }
        };
        let (first, stop) =
            self.stops[self.stops.partition_point(|&(first, _)| first <= place) - 1];
        let point = match stop {
            Stop::Square(point) => point,
            Stop::Branch(index) => self.branches[index].1.point(place - first),
        };
        point + direction * (tile * period)
    }

    /// The place of `point`, if this chain visits it.
    pub fn place(&self, point: Point) -> Option<u64> {
        let Repeat { tiles, direction, period, .. } = self.repeat;
        // The origin is the tile's near end going right or down, and its far end otherwise.
        let lead = if direction.0 + direction.1 < 0 { period - 1 } else { 0 };
        let distance = (point - self.tile.origin).dot(direction) + lead;
        if !(0..tiles * period).contains(&distance) {
            return None;
        }
        let tile = distance / period;
        let point = point - direction * (tile * period);
        let place = match self.tile.index(point) {
            Some(index) => self.places[index]?,
            None => {
                self.branches.iter().find_map(|(first, chain)| Some(first + chain.place(point)?))?
            }
        };
        let (earlier, later) = (tile as u64, (tiles - 1 - tile) as u64);
        let inside = if place < self.outward { 0 } else { later * (self.outward + self.inward) };
        Some(earlier * self.outward + inside + place)
    }
}

/// Every square of some chains, in order.
pub struct Points<'a> {
    /// The rest of the present pass through a tile, and that tile's shift.
    stops: &'a [(u64, Stop)],
    shift: Point,
    /// The chains that are under way or still to come. The last is the present one.
    stack: Vec<Progress<'a>>,
}

#[derive(Clone, Copy)]
struct Progress<'a> {
    chain: &'a Chain,
    /// The shift of its first tile.
    base: Point,
    /// How many passes through a tile have begun. Each tile has one out and one back.
    passes: i64,
    /// Where the chain that it branches from goes on.
    resume: (&'a [(u64, Stop)], Point),
}

impl<'a> Points<'a> {
    pub fn new(chains: impl DoubleEndedIterator<Item = &'a Chain>) -> Points<'a> {
        let base = Point(0, 0);
        let stack =
            chains.rev().map(|chain| Progress { chain, base, passes: 0, resume: (&[], base) });
        Points { stops: &[], shift: base, stack: stack.collect() }
    }

    /// Enters a branch, begins the next pass, or leaves a finished chain.
    fn advance(&mut self) -> Option<()> {
        let progress = self.stack.last_mut()?;
        let Progress { chain, base, passes, resume } = *progress;
        let Repeat { tiles, direction, period, .. } = chain.repeat;
        if let [(_, Stop::Branch(index)), rest @ ..] = self.stops {
            let (chain, base) = (&chain.branches[*index].1, self.shift);
            self.stack.push(Progress { chain, base, passes: 0, resume: (rest, base) });
            self.stops = &[];
        } else if passes < if chain.inward > 0 { 2 * tiles } else { tiles } {
            let (out, back) = chain.stops.split_at(chain.turn);
            let (tile, stops) =
                if passes < tiles { (passes, out) } else { (2 * tiles - 1 - passes, back) };
            (self.stops, self.shift) = (stops, base + direction * (tile * period));
            progress.passes += 1;
        } else {
            (self.stops, self.shift) = resume;
            self.stack.pop();
        }
        Some(())
    }
}

impl Iterator for Points<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        loop {
            if let [(_, Stop::Square(point)), rest @ ..] = self.stops {
                self.stops = rest;
                return Some(*point + self.shift);
            }
            self.advance()?;
        }
    }
}
