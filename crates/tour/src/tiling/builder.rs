//! Laying out the legs and their detours, and finding a path through each tile.

use super::axis::Axis;
use super::chain::{Chain, Repeat};
use super::joint::{Joint, Side};
use super::point::{Point, Rect};
use super::search::Solver;
use super::task::{Goal, Task};
use crate::solution::{self, search::find_tour};
use knight_core::board::{Board, Square};

pub struct Builder<'a> {
    pub board: Board,
    pub period: u32,
    pub start: Square,
    pub goal: Goal,
    pub solver: &'a mut Solver,
}

/// A tile, or a corridor of equal tiles, that the knight crosses one way.
#[derive(Clone, Copy)]
struct Leg {
    tile: Rect,
    tiles: u32,
    /// The way that the knight goes as it enters. The root has none.
    heading: Option<Side>,
}

impl Builder<'_> {
    /// From the root along the spine to the end's rows, and then along a tooth to the end.
    pub fn legs(&mut self, rows: &Axis, cols: &Axis) -> Option<Vec<Chain>> {
        let vertical = if rows.last.start < rows.root.start { Side::North } else { Side::South };
        let horizontal = if cols.last.start < cols.root.start { Side::West } else { Side::East };
        let spine =
            rows.way().map(|(lines, tiles)| (Rect::of(&lines, &cols.root), tiles, vertical));
        let tooth =
            cols.way().map(|(lines, tiles)| (Rect::of(&rows.last, &lines), tiles, horizontal));
        let mut later =
            spine.chain(tooth).map(|(tile, tiles, side)| Leg { tile, tiles, heading: Some(side) });

        let mut leg = Leg { tile: Rect::of(&rows.root, &cols.root), tiles: 1, heading: None };
        let (mut chains, mut from) = (Vec::new(), self.start);
        loop {
            let next = later.next();
            let (Some(next), Some(exit), Goal::At(end)) =
                (next, next.and_then(|next| next.heading), self.goal)
            else {
                chains.push(self.leg(leg, from, self.goal, None)?);
                return Some(chains);
            };
            // What is left has an even area, so it begins on the colour that the end has not.
            let beyond =
                |row: u32| Joint::at_corners(leg.tile, exit)[0].beyond(Square::new(row, 0));
            let entry = beyond(if beyond(1).square().is_light() == end.is_light() { 2 } else { 1 });
            chains.push(self.leg(leg, from, Goal::NextTo(entry.square()), Some(exit))?);
            from = (entry + exit.outward() * ((leg.tiles - 1) * self.period).into()).square();
            leg = next;
        }
    }

    fn leg(&mut self, leg: Leg, from: Square, goal: Goal, exit: Option<Side>) -> Option<Chain> {
        let Builder { board, period, .. } = *self;
        let joints = self.joints(leg, from, goal, exit);
        let path = if goal == Goal::Anywhere && board.rows.max(board.cols) <= solution::LONGEST_SIDE
        {
            &find_tour(board, from)
        } else {
            self.solver.solve(Task::leg(board, leg.tile, from, goal, &joints))?
        };
        let path: Vec<Point> = path.iter().map(|&square| leg.tile.origin + square.into()).collect();
        let repeat = leg.heading.filter(|_| leg.tiles > 1).map(|heading| Repeat {
            tiles: leg.tiles.into(),
            direction: heading.outward(),
            period: period.into(),
            after: path.len() - 1,
        });
        Some(Chain::new(leg.tile, &path, self.detours(leg.tile, &path, &joints), repeat))
    }

    /// Where detours leave a leg, to cover the tiles that no other leg or detour does.
    fn joints(&self, leg: Leg, from: Square, goal: Goal, exit: Option<Side>) -> Vec<Joint> {
        let is_open = |side: Side| match leg.heading {
            Some(heading @ (Side::West | Side::East)) => side == heading,
            heading => heading.is_none_or(|heading| heading.outward() != side.outward() * -1),
        };
        let mut joints = Vec::new();
        for side in
            Side::ALL.into_iter().filter(|&side| is_open(side) && self.tiles_on(leg.tile, side) > 0)
        {
            let both = Joint::at_corners(leg.tile, side);
            if both[0].breadth == 4 {
                // A detour covers half of a 4-wide tile. The start's half is all detours from the
                // root, and the end's half follows the legs.
                joints.extend(both.into_iter().filter(|joint| {
                    let is_start_s_half = joint.corner().is_light() == self.start.is_light();
                    if is_start_s_half { leg.heading.is_none() } else { Some(side) != exit }
                }));
            } else if Some(side) != exit {
                // A corner where the path ends has a move too few. The first move can be forced.
                let cost =
                    |joint: &Joint| (goal == Goal::At(joint.corner()), joint.corner() == from);
                joints.extend(both.into_iter().min_by_key(cost));
            }
        }
        joints
    }

    /// The chain at each joint of `tile`, with the index in `path` of the square that it follows.
    fn detours(&mut self, tile: Rect, path: &[Point], joints: &[Joint]) -> Vec<(usize, Chain)> {
        let detour = |&joint: &Joint| {
            let (index, is_reversed) = joint.find_in(path);
            (index, self.detour(joint, is_reversed, self.tiles_on(tile, joint.side)))
        };
        joints.iter().map(detour).collect()
    }

    fn detour(&mut self, joint: Joint, is_reversed: bool, tiles: i64) -> Chain {
        let size = Board { rows: joint.breadth, cols: self.period };
        let detour = self.solver.solve(Task::detour(size)).expect("the tests solve every detour");
        let mut path: Vec<Point> = detour.iter().map(|&square| joint.beyond(square)).collect();
        if is_reversed {
            path.reverse();
        }
        let tile = joint.tile(size);
        let is_spine = matches!(joint.side, Side::North | Side::South);
        let teeth = [Side::West, Side::East]
            .into_iter()
            .filter(|&side| is_spine && self.tiles_on(tile, side) > 0);
        let teeth: Vec<Joint> = teeth.map(|side| Joint::at_corners(tile, side)[0]).collect();
        let repeat = Repeat {
            tiles,
            direction: joint.side.outward(),
            period: size.cols.into(),
            after: joint.advanced(size.cols).find_in(&path).0,
        };
        Chain::new(tile, &path, self.detours(tile, &path, &teeth), Some(repeat))
    }

    /// How many repeated tiles lie between `tile` and the edge of the board on one `side`.
    fn tiles_on(&self, Rect { origin: Point(top, left), size }: Rect, side: Side) -> i64 {
        let lines = match side {
            Side::North => top,
            Side::South => i64::from(self.board.rows - size.rows) - top,
            Side::West => left,
            Side::East => i64::from(self.board.cols - size.cols) - left,
        };
        lines / i64::from(self.period)
    }
}
