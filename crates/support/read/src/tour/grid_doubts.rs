//! Rule 7 for a grid: it is refused if it could well mean something else.

use super::request::{FEWEST_STEPS, Gaps, Request, proves_itself};
use crate::error::{Result, unexpected, unsure};
use crate::numbering::Numbering;
use crate::rules::aside::Body;
use crate::rules::grid::Grid;
use crate::rules::labels::{counts, is_line_of_labels};
use crate::rules::layout::no_data;
use crate::rules::text::is_text;
use crate::table::cell::Place;
use crate::table::{Cell, Line};
use crate::walk::{HOLE, LEAST_MARK, Walk};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::notation::FileRank;

/// A row that begins with one of these may be an item of a list, or a comment.
const BULLETS: [&str; 5] = ["-", "*", "+", "•", "%"];

pub fn check(grid: &Grid, walk: &Walk, request: Request) -> Result<()> {
    let Some(numbering) = walk.grid() else { return Ok(()) };
    if proves_itself(walk) {
        check_no_other_list(grid, walk)?;
        return check_no_other_row(grid);
    }
    if walk.board.area() == 1 {
        check_no_text(grid)?;
    }
    if walk.is_tour {
        return Ok(());
    }
    if let Some(line) = grid.doubtful_row {
        return Err(unsure(line, "this empty row is a part of the grid; give --board"));
    }
    let numbers = numbering.numbers();
    let question = if grid.has_made_choice() && is_past_area(walk, numbers) {
        "the grid has the right size, since a number is too large for it; give --board".into()
    } else if request.gaps != Gaps::Free && mostly_repeats(walk, numbers)? {
        "this is one grid or several, or a list: most numbers stand more than once".into()
    } else if is_list_of_indices(walk, numbering) {
        "the numbers are moves, or squares in order; write squares as a1 or as ROW,COL".into()
    } else if request.board.is_some() {
        return Ok(());
    } else if let Some(question) = doubt_about_shape(grid, walk.board, numbers)? {
        question
    } else {
        return Ok(());
    };
    Err(unsure(grid.first_line(), question))
}

/// Even beside a whole tour, a line with no word and about the grid's width may be one more row.
fn check_no_other_row(grid: &Grid) -> Result<()> {
    let is_like_row = |line: &Line| {
        let width = line.codes().len();
        let is_plain = line.cells().all(Cell::fits_grid) && !is_line_of_labels(*line);
        is_plain && line.filled().count() > 2 && width.abs_diff(grid.width) <= 1
    };
    match Body::Grid(grid).outside().find(is_like_row) {
        Some(line) => {
            let expected = format!("no other row beside the grid on line {}", grid.first_line());
            Err(unexpected(line.number(), format!("a row of {}", line.codes().len()), expected))
        }
        None => Ok(()),
    }
}

/// One number beside some text is more likely a count than a grid.
fn check_no_text(grid: &Grid) -> Result<()> {
    match grid.table.lines().any(is_text) {
        true => Err(no_data(grid.table, "a list of squares, or a grid of move numbers")),
        false => Ok(()),
    }
}

/// A list of squares beside a whole tour must be that tour.
fn check_no_other_list(grid: &Grid, walk: &Walk) -> Result<()> {
    let body = Body::Grid(grid);
    let mut listed = Vec::new();
    let mut last_line = 0;
    for line in body.outside().filter(|&line| !is_text(line)) {
        for cell in line.cells() {
            if let Cell::Place(Place::Named { file, rank }) = cell {
                limits::push(&mut listed, FileRank { file, rank }.on(walk.board))?;
                last_line = line.number();
            }
        }
    }
    if listed.len() < FEWEST_STEPS {
        return Ok(());
    }
    if walk.closes() && listed.first() == listed.last() {
        listed.pop();
    }
    match listed == walk.squares() {
        true => Ok(()),
        false => Err(unsure(last_line, "the grid or the list of squares is meant; they differ")),
    }
}

fn is_past_area(walk: &Walk, numbers: &[u32]) -> bool {
    numbers.iter().any(|&number| walk.is_move(number) && u64::from(number) > walk.board.area())
}

/// Whether the grid has at least twice as many numbers as different ones.
fn mostly_repeats(walk: &Walk, numbers: &[u32]) -> Result<bool> {
    let mut is_seen = limits::filled(false, numbers.len() + 1)?;
    let mut repeats = 0;
    for &number in numbers.iter().filter(|&&number| walk.is_move(number)) {
        if let Some(is_seen) = is_seen.get_mut(number as usize) {
            repeats += usize::from(std::mem::replace(is_seen, true));
        }
    }
    Ok(repeats > 2 && 2 * repeats >= walk.moves_written())
}

/// Whether the numbers would be a tour, if each named a square by its place on the board.
fn is_list_of_indices(walk: &Walk, numbering: &Numbering) -> bool {
    let square = |&number: &u32| walk.board.square((number - walk.first) as usize);
    walk.holes.count() == 0
        && numbering.is_complete()
        && numbering.numbers().iter().map(square).tuple_windows().all(|(from, to)| from.attacks(to))
}

/// With no board given, a part of the grid may be something else.
fn doubt_about_shape(grid: &Grid, board: Board, numbers: &[u32]) -> Result<Option<String>> {
    let first_row = grid.table.line(grid.body.start);
    let texts = first_row.cells().take(2).map(|cell| grid.table.store.show(cell)).collect_vec();
    let has_dashes = texts.get(1).is_some_and(|text| text == "-");
    let has_bullets = BULLETS.contains(&texts[0].as_str());
    let is_every_second = |wanted: u32| {
        board.squares().zip(numbers).all(|(at, &number)| (number == wanted) == (at.col % 2 == 1))
    };
    if board.cols == 2 && numbers.iter().all(|&number| number < LEAST_MARK) {
        return Ok(Some("these are pairs or a grid; add a header such as step,row,col".into()));
    }
    if board.cols > 4 && board.cols % 2 == 0 && is_every_second(0) {
        return Ok(Some("the commas are decimal commas; write whole numbers".into()));
    }
    if has_dashes && is_every_second(LEAST_MARK) {
        return Ok(Some("the dashes are separators, or squares with no number".into()));
    }
    if let Some(place) = counting_line(board, numbers) {
        return Ok(Some(format!("{place} holds labels or moves; give --board")));
    }
    for edge in Edge::all(board) {
        // An edge of plain marks is just unvisited.
        let is_unvisited = edge.cells(numbers).all(|cell| matches!(cell, 0 | LEAST_MARK..HOLE));
        if (has_bullets || !is_unvisited) && edge.is_beside_tour(numbers)? {
            return Ok(Some(format!("the {} belongs to the tour", edge.name)));
        }
    }
    Ok(None)
}

/// A row or a column that counts as labels do. No knight leaves `1 2 3` side by side.
fn counting_line(board: Board, numbers: &[u32]) -> Option<String> {
    let cols = board.cols as usize;
    let cell = |&number: &u32| Cell::Number(number as i32);
    let is_row = |row: &[u32]| cols > 2 && counts(row.iter().map(cell));
    if let Some(row) = numbers.chunks(cols).position(is_row) {
        return Some(format!("row {}", row + 1));
    }
    let is_column = |col: usize| counts(numbers[col..].iter().step_by(cols).map(cell));
    let col = (0..cols).position(|col| board.rows > 2 && is_column(col))?;
    Some(format!("column {}", col + 1))
}

/// The first or the last row or column of a board.
struct Edge {
    name: &'static str,
    board: Board,
    /// The rest of the board, and the square where that begins.
    rest: Board,
    corner: Square,
}

impl Edge {
    fn all(board: Board) -> [Edge; 4] {
        let lower = Board { rows: board.rows - 1, ..board };
        let narrower = Board { cols: board.cols - 1, ..board };
        [
            Edge { name: "first row", board, rest: lower, corner: Square::new(1, 0) },
            Edge { name: "last row", board, rest: lower, corner: Square::new(0, 0) },
            Edge { name: "first column", board, rest: narrower, corner: Square::new(0, 1) },
            Edge { name: "last column", board, rest: narrower, corner: Square::new(0, 0) },
        ]
    }

    fn has(&self, square: Square) -> bool {
        let row = square.row.wrapping_sub(self.corner.row);
        let col = square.col.wrapping_sub(self.corner.col);
        !self.rest.contains(Square::new(row, col))
    }

    /// Its part of the board's `numbers`.
    fn cells(&self, numbers: &[u32]) -> impl Iterator<Item = u32> {
        self.board.squares().filter(|&at| self.has(at)).map(|at| numbers[self.board.index(at)])
    }

    /// Whether the rest of the `numbers` is a whole tour.
    fn is_beside_tour(&self, numbers: &[u32]) -> Result<bool> {
        let squares = || self.board.squares().filter(|&at| !self.has(at));
        let rest = || squares().map(|at| numbers[self.board.index(at)]);
        if self.rest.area() < 2 || rest().any(|it| u64::from(it) > self.rest.area()) {
            return Ok(false);
        }
        Ok(proves_itself(&Walk::of_grid(self.rest, limits::collected(rest())?, false)?))
    }
}
