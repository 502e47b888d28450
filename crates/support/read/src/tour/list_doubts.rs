//! Rule 7 for a list of moves: it is refused if it could well mean something else.

use super::request::{FEWEST_STEPS, Gaps, Request, proves_itself};
use super::steps::{Step, walk_of};
use crate::error::{Result, unexpected, unsure};
use crate::rules::layout::listed;
use crate::rules::list::List;
use crate::table::cell::Place;
use crate::table::{Cell, Line};
use crate::walk::Walk;
use itertools::Itertools;

/// `a0` or `...` among the squares is refused, even in a whole tour.
pub fn check_no_odd_square(list: &List) -> Result<()> {
    for line in list.lines() {
        for cell in listed(line) {
            let Cell::Odd(text) = cell else { continue };
            if !list.table.store.text(text).starts_with(|c: char| c.is_ascii_digit()) {
                return Err(unexpected(line.number(), list.table.found(cell), "a square"));
            }
        }
    }
    Ok(())
}

/// Even beside a whole tour, a line of text may be one more move with a remark. It is in doubt if
/// it begins as the line next to it does, and its square is no end of the tour.
pub fn check_no_other_move(list: &List, steps: &[Step]) -> Result<()> {
    let ends = [steps[0].place, steps[steps.len() - 1].place];
    let first = list.table.line(list.body.start);
    let last = list.table.line(list.body.end - 1);
    let above = list.table.all_lines().rfind(|&line| line.index < first.index && has_cells(line));
    let below = list.table.all_lines().skip(last.index + 1).find(|&line| has_cells(line));
    for (inner, outer) in [(first, above), (last, below)] {
        let Some(outer) = outer else { continue };
        let has_move = match listed(outer).find(is_place) {
            Some(Cell::Place(place)) => list.spelling.has(place) && !ends.contains(&place),
            _ => !listed(inner).any(|cell| is_place(&cell)) && outer.numbers().len() > 1,
        };
        if has_move && opening(inner) == opening(outer) {
            return Err(unsure(outer.number(), "this line is a move of the tour"));
        }
    }
    Ok(())
}

fn has_cells(line: Line) -> bool {
    listed(line).any(|cell| cell != Cell::Empty)
}

fn is_place(cell: &Cell) -> bool {
    matches!(cell, Cell::Place(_))
}

/// The word that a `line` begins with, if it begins with one.
fn opening(line: Line) -> Option<Cell> {
    listed(line).next().filter(|cell| matches!(cell, Cell::Word(_) | Cell::Time))
}

pub fn check(steps: &[Step], walk: &Walk, request: Request) -> Result<()> {
    if walk.covers_board || steps.len() < FEWEST_STEPS {
        return Ok(());
    }
    if walk.area() >= 12 && steps.len() >= 2 * walk.area() {
        return Err(unexpected(steps[walk.area()].line, "several tours", "one"));
    }
    // Any numbers can be read two by two. Knight's moves show that they are squares.
    let squares = walk.squares().into_iter().flatten();
    let moves = squares.tuple_windows().filter(|(from, to)| from.attacks(*to)).count();
    if matches!(steps[0].place, Place::Pair { .. }) && 2 * moves < steps.len() - 1 {
        return Err(unsure(
            steps[0].line,
            "these numbers are ROW,COL: few of the steps are knight's moves",
        ));
    }
    check_end(steps[0], &steps[1..], walk, request)?;
    check_end(steps[steps.len() - 1], &steps[..steps.len() - 1], walk, request)
}

/// A title such as `Q1` or `6 6` looks like a square. So a list is refused if the `rest` without
/// one `end` is a whole tour. It is also refused if that end alone makes the board larger, and is
/// no knight's move from its neighbour.
fn check_end(end: Step, rest: &[Step], walk: &Walk, request: Request) -> Result<()> {
    let Ok(shorter) = walk_of(rest, request) else { return Ok(()) };
    let is_astray = shorter.board != walk.board && bad_steps(&shorter) < bad_steps(walk);
    if proves_itself(&shorter) && request.gaps != Gaps::Holes || is_astray {
        return Err(unsure(end.line, format!("{} belongs to the tour", end.place.text())));
    }
    Ok(())
}

fn bad_steps(walk: &Walk) -> usize {
    walk.squares()
        .into_iter()
        .flatten()
        .tuple_windows()
        .filter(|(from, to)| !from.attacks(*to))
        .count()
}
