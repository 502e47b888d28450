//! Where a detour leaves a tile.
//!
//! A corner has only two moves, so any path that passes through it makes both. One of them,
//! `u` to `v`, is replaced by a detour through the next tile:
//!
//! ```text
//! . u | . . .      The detour begins at an `a` and ends at a `b`.
//! . . | b a .
//! v . | a . .
//! . . | b . .
//! ```

use super::point::{Point, Rect};
use itertools::Itertools;
use knight_core::board::{Board, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    North,
    South,
    West,
    East,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::North, Side::South, Side::West, Side::East];

    pub fn outward(self) -> Point {
        match self {
            Side::North => Point(-1, 0),
            Side::South => Point(1, 0),
            Side::West => Point(0, -1),
            Side::East => Point(0, 1),
        }
    }
}

/// The picture above, turned and mirrored to fit one corner of one side of a tile.
#[derive(Clone, Copy, Debug)]
pub struct Joint {
    pub side: Side,
    /// The length of that side.
    pub breadth: u32,
    corner: Point,
    /// The step from the corner along the side.
    along: Point,
}

impl Joint {
    /// The joints at the two ends of a side.
    pub fn at_corners(tile: Rect, side: Side) -> [Joint; 2] {
        let Board { rows, cols } = tile.size;
        let (shift, along, breadth) = match side {
            Side::North => (Point(0, 0), Point(0, 1), cols),
            Side::South => (Point(i64::from(rows) - 1, 0), Point(0, 1), cols),
            Side::West => (Point(0, 0), Point(1, 0), rows),
            Side::East => (Point(0, i64::from(cols) - 1), Point(1, 0), rows),
        };
        let near = Joint { side, breadth, corner: tile.origin + shift, along };
        let corner = near.corner + along * (i64::from(breadth) - 1);
        [near, Joint { corner, along: along * -1, ..near }]
    }

    pub fn corner(self) -> Square {
        self.corner.square()
    }

    /// The two squares that the corner attacks: `v`, and the other.
    pub fn corner_moves(self) -> [Point; 2] {
        let (corner, along, outward) = (self.corner, self.along, self.side.outward());
        [corner + along * 2 - outward, corner + along - outward * 2]
    }

    /// The same joint, `lines` further out.
    pub fn advanced(self, lines: u32) -> Joint {
        Joint { corner: self.corner + self.side.outward() * lines.into(), ..self }
    }

    /// Where a square of the next tile, as in the picture, lies on the board.
    pub fn beyond(self, square: Square) -> Point {
        self.advanced(square.col + 1).corner + self.along * square.row.into()
    }

    /// Where the next tile, of `size` as in the picture, lies on the board.
    pub fn tile(self, size: Board) -> Rect {
        let last = Square { row: size.rows - 1, col: size.cols - 1 };
        Rect::spanning(self.beyond(Square { row: 0, col: 0 }), self.beyond(last))
    }

    /// The index in `path` at which this joint's move begins, and whether it goes `v` to `u`.
    pub fn find_in(self, path: &[Point]) -> (usize, bool) {
        let (u, [v, _]) = (self.corner, self.corner_moves());
        let mut moves = path.iter().copied().tuple_windows();
        let found = moves.find_position(|&step| step == (u, v) || step == (v, u));
        let (index, (from, _)) = found.expect("a path through a corner makes both its moves");
        (index, from == v)
    }
}
