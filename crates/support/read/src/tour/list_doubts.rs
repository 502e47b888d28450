//! Rule 7 for a list of moves: it is refused if it could well mean something else.

use super::request::{FEWEST_STEPS, Gaps, Request, proves_itself};
use super::steps::{Step, walk_of};
use crate::error::{Result, unexpected, unsure};
use crate::rules::layout::listed;
use crate::rules::list::List;
use crate::rules::text::begin_alike;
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

/// Even in a whole tour, a line that was set aside may be one more move with a remark. It is in doubt
/// if it has a square, and begins as the list's lines do. But it may name the end next to it again.
pub fn check_no_other_move(list: &List, steps: &[Step]) -> Result<()> {
    let first = list.table.line(list.body.start);
    let last = list.table.line(list.body.end - 1);
    let has_bare_pairs = !listed(first).any(|cell| is_place(&cell));
    let check_line = |line: Line, model: Line, end: Option<&Step>| {
        let has_move = match listed(line).find(is_place) {
            Some(Cell::Place(it)) => list.spelling.has(it) && end.is_none_or(|end| end.place != it),
            _ => has_bare_pairs && line.numbers().len() > 1,
        };
        if has_move && begin_alike(line, model) {
            return Err(unsure(line.number(), "this line is a move of the tour"));
        }
        Ok(())
    };

    let lines = || list.table.all_lines();
    if let Some(above) = lines().take(first.index).filter(|&line| has_cells(line)).last() {
        check_line(above, first, steps.first())?;
    }
    if let Some(below) = lines().skip(last.index + 1).find(|&line| has_cells(line)) {
        check_line(below, last, steps.last())?;
    }
    list.visit(|line, parts| match parts.places.is_empty() {
        true => check_line(line, last, None),
        false => Ok(()),
    })
}

fn has_cells(line: Line) -> bool {
    listed(line).any(|cell| cell != Cell::Empty)
}

fn is_place(cell: &Cell) -> bool {
    matches!(cell, Cell::Place(_))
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
