//! A row of equal tiles, each a detour from the one before, and the arithmetic of its numbers.
//!
//! The knight covers the first part of every tile on its way out and the rest on its way back,
//! so the place of a square is linear in the index of its tile.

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
        Chain { tile, repeat, stops, places, branches, outward, inward: place - outward }
    }

    fn len(&self) -> u64 {
        self.repeat.tiles as u64 * (self.outward + self.inward)
    }

    /// Every square in order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let mut stack = vec![(self, self.stops_in_order(Point(0, 0)))];
        std::iter::from_fn(move || {
            loop {
                let (chain, stops) = stack.last_mut()?;
                match stops.next() {
                    Some((Stop::Square(point), shift)) => return Some(point + shift),
                    Some((Stop::Branch(index), shift)) => {
                        let branch = &chain.branches[index].1;
                        stack.push((branch, branch.stops_in_order(shift)));
                    }
                    None => drop(stack.pop()),
                }
            }
        })
    }

    /// The stops of every tile, out and back, each with its tile's shift added to `shift`.
    fn stops_in_order(&self, shift: Point) -> impl Iterator<Item = (Stop, Point)> {
        let Repeat { tiles, direction, period, .. } = self.repeat;
        let turn = self.stops.partition_point(|&(first, _)| first < self.outward);
        (0..2 * tiles).flat_map(move |leg| {
            let (out, back) = self.stops.split_at(turn);
            let (tile, stops) = if leg < tiles { (leg, out) } else { (2 * tiles - 1 - leg, back) };
            stops.iter().map(move |&(_, stop)| (stop, shift + direction * (tile * period)))
        })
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
