//! A tour of any board, built from a root tile and chains of detours. The README has a picture.

mod axis;
mod chain;
mod joint;
mod point;
mod task;

pub use axis::Axis;

use crate::solution::{self, Case};
use chain::{Chain, Repeat};
use joint::{Joint, Side};
use knight_core::board::{Board, Square};
use point::{Point, Rect};
use std::collections::BTreeMap;
use task::Task;

/// A board cut into tiles, and the path through them.
#[derive(Clone, Debug)]
pub struct Tiling {
    pub rows: Axis,
    pub cols: Axis,
    root: Chain,
}

impl Tiling {
    /// Builds a tour that is known to exist.
    pub fn new(board: Board, start: Square, closed: bool) -> Tiling {
        // The length of a repeated tile, and the least length of a root that serves every start.
        let (period, least_root) = match board.rows.min(board.cols) {
            3 => (8, 9),
            4 => (4, 6),
            5 => (6, 8),
            _ => (6, 6),
        };
        let rows = Axis::new(board.rows, start.row, period, least_root);
        let cols = Axis::new(board.cols, start.col, period, least_root);
        let root = Builder { rows, cols, detours: BTreeMap::new() }.root(board, start, closed);
        Tiling { rows, cols, root }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.root.points().map(Point::square)
    }

    /// The square visited after `place` others.
    pub fn square(&self, place: u64) -> Square {
        self.root.point(place).square()
    }

    /// How many squares are visited before `square`, which is on the board.
    pub fn place(&self, square: Square) -> u64 {
        self.root.place(square.into()).expect("the tiles cover the board")
    }
}

struct Builder {
    rows: Axis,
    cols: Axis,
    /// The detour through a tile of each breadth met so far.
    detours: BTreeMap<u32, Vec<Square>>,
}

impl Builder {
    fn root(&mut self, board: Board, start: Square, closed: bool) -> Chain {
        let origin =
            Point::from(Square { row: self.rows.root_start(), col: self.cols.root_start() });
        let size = Board { rows: self.rows.root, cols: self.cols.root };
        let tile = Rect { origin, size };
        let joints = self.joints(tile, &Side::ALL, Some(start.into()));
        let path = if !closed && board.rows.max(board.cols) <= 8 {
            solution::solve(Case { board, start })
        } else {
            let within = |point: Point| (point - origin).square();
            let corners = joints.iter().map(|joint| within(joint.corner()));
            Task::root(size, within(start.into()), corners, closed).solve()
        };
        let path = path.expect("the tests solve every root tile");
        let path: Vec<Point> = path.into_iter().map(|square| origin + square.into()).collect();
        let branches = self.branches(&path, &joints);
        Chain::new(tile, &path, branches, None)
    }

    /// Where chains leave `tile` on `sides`. A corner that is the `start` has a move too few.
    fn joints(&self, tile: Rect, sides: &[Side], start: Option<Point>) -> Vec<Joint> {
        let joined = sides.iter().filter(|&&side| self.tiles_on(side) > 0);
        joined
            .flat_map(|&side| {
                let both = Joint::at_corners(tile, side);
                // A detour covers only half of a 4-wide tile.
                let wanted = if both[0].breadth == 4 { 2 } else { 1 };
                both.into_iter().filter(|joint| Some(joint.corner()) != start).take(wanted)
            })
            .collect()
    }

    /// The chain at each joint, with the index in `path` of the square that it follows.
    fn branches(&mut self, path: &[Point], joints: &[Joint]) -> Vec<(usize, Chain)> {
        let branch = |joint: &Joint| {
            let (index, is_reversed) = joint.find_in(path);
            (index, self.chain(*joint, is_reversed))
        };
        joints.iter().map(branch).collect()
    }

    fn chain(&mut self, joint: Joint, is_reversed: bool) -> Chain {
        let size = Board { rows: joint.breadth, cols: self.rows.period };
        let detour = self
            .detours
            .entry(joint.breadth)
            .or_insert_with(|| Task::detour(size).solve().expect("the tests solve every detour"));
        let mut path: Vec<Point> = detour.iter().map(|&square| joint.beyond(square)).collect();
        if is_reversed {
            path.reverse();
        }
        let tile = joint.tile(size);
        let teeth = match joint.side {
            Side::North | Side::South => self.joints(tile, &[Side::West, Side::East], None),
            Side::West | Side::East => Vec::new(),
        };
        let repeat = Repeat {
            tiles: self.tiles_on(joint.side).into(),
            direction: joint.side.outward(),
            period: size.cols.into(),
            after: joint.advanced(size.cols).find_in(&path).0,
        };
        let branches = self.branches(&path, &teeth);
        Chain::new(tile, &path, branches, Some(repeat))
    }

    fn tiles_on(&self, side: Side) -> u32 {
        match side {
            Side::North => self.rows.before,
            Side::South => self.rows.after,
            Side::West => self.cols.before,
            Side::East => self.cols.after,
        }
    }
}
