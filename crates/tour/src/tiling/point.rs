//! Squares as signed vectors, so that tiles can be shifted, turned and mirrored.

use knight_core::board::{Board, Square};
use std::ops::{Add, Mul, Range, Sub};

/// A position or a step, as (row, column).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(pub i64, pub i64);

impl Point {
    pub fn dot(self, other: Point) -> i64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// The square at a position that is on the board.
    pub fn square(self) -> Square {
        Square { row: self.0 as u32, col: self.1 as u32 }
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Point {
        Point(square.row.into(), square.col.into())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + other * -1
    }
}

impl Mul<i64> for Point {
    type Output = Point;

    fn mul(self, factor: i64) -> Point {
        Point(self.0 * factor, self.1 * factor)
    }
}

/// A tile's place on the board.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    /// Its top left square.
    pub origin: Point,
    pub size: Board,
}

impl Rect {
    pub fn of(rows: &Range<u32>, cols: &Range<u32>) -> Rect {
        let size = Board { rows: rows.end - rows.start, cols: cols.end - cols.start };
        Rect { origin: Square::new(rows.start, cols.start).into(), size }
    }

    /// The rectangle with opposite corners `a` and `b`.
    pub fn spanning(a: Point, b: Point) -> Rect {
        let size = Board { rows: a.0.abs_diff(b.0) as u32 + 1, cols: a.1.abs_diff(b.1) as u32 + 1 };
        Rect { origin: Point(a.0.min(b.0), a.1.min(b.1)), size }
    }

    /// The index of `point` among the tile's squares, if it is one of them.
    pub fn index(self, point: Point) -> Option<usize> {
        let Point(row, col) = point - self.origin;
        let square = Square { row: row.try_into().ok()?, col: col.try_into().ok()? };
        self.size.contains(square).then(|| self.size.index(square))
    }
}
