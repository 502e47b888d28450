//! A tour of any board, held as a few tiles rather than square by square.

use crate::obstacle::Obstacle;
use crate::tiling::{Goal, Solver, Tiling};
use knight_core::board::{Board, Square};

/// A knight's tour: every square of a board once, numbered from 1.
///
/// Building one and looking up either way take constant time and memory, whatever the board.
///
/// ```
/// use tour::{Board, Square, Tour};
///
/// let board = Board { rows: 1_000_000_000, cols: 999_999_999 };
/// let start = Square { row: 123, col: 456 };
/// let tour = Tour::closed(board, start)?;
///
/// assert_eq!(tour.squares().next(), Some(start));
/// let last = tour.square(board.area()).unwrap();
/// assert!(last.attacks(start));
/// assert_eq!(tour.number_of(last), Some(board.area()));
/// # Ok::<(), tour::Obstacle>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tour {
    board: Board,
    pub(crate) tiling: Tiling,
}

impl Tour {
    /// A tour from `start` that may end anywhere. Within 8x8 it is the judge's answer.
    ///
    /// # Errors
    ///
    /// If no such tour exists.
    pub fn open(board: Board, start: Square) -> Result<Tour, Obstacle> {
        Obstacle::to_open_tour(board, start).map_or(Ok(()), Err)?;
        Tour::build(board, start, Goal::Anywhere, &mut Solver::default())
    }

    /// A tour from `start` that ends a knight's move from it.
    ///
    /// # Errors
    ///
    /// If no such tour exists.
    pub fn closed(board: Board, start: Square) -> Result<Tour, Obstacle> {
        Obstacle::to_closed_tour(board, start).map_or(Ok(()), Err)?;
        Tour::build(board, start, Goal::NextTo(start), &mut Solver::default())
    }

    /// A tour from `start` to `end`.
    ///
    /// ```
    /// use tour::{Board, Obstacle, Square, Tour};
    ///
    /// let (board, corner) = (Board { rows: 8, cols: 8 }, Square::new(0, 0));
    /// let tour = Tour::between(board, corner, Square::new(0, 7))?;
    /// assert_eq!(tour.square(64), Some(Square::new(0, 7)));
    ///
    /// let refusal = Tour::between(board, corner, Square::new(7, 7));
    /// assert_eq!(refusal.err(), Some(Obstacle::SameColour));
    /// # Ok::<(), Obstacle>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no such tour exists.
    pub fn between(board: Board, start: Square, end: Square) -> Result<Tour, Obstacle> {
        Obstacle::to_tour_between(board, start, end).map_or(Ok(()), Err)?;
        Tour::build(board, start, Goal::At(end), &mut Solver::default())
    }

    /// Builds a tour that no rule forbids. The search itself settles the small exceptions.
    pub(crate) fn build(
        board: Board,
        start: Square,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Tour, Obstacle> {
        let tiling = Tiling::new(board, start, goal, solver).ok_or(Obstacle::SmallBoardEnds)?;
        Ok(Tour { board, tiling })
    }

    /// The board that it covers.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The square with `number`, or `None` unless that is from 1 to the board's area.
    pub fn square(&self, number: u64) -> Option<Square> {
        (1..=self.board.area()).contains(&number).then(|| self.tiling.square(number - 1))
    }

    /// The number of `square`, or `None` if it is off the board.
    pub fn number_of(&self, square: Square) -> Option<u64> {
        self.board.contains(square).then(|| self.tiling.place(square) + 1)
    }

    /// The squares in the order that the knight visits them.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.tiling.squares()
    }
}
