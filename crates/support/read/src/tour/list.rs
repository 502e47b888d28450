//! A walk from a list of squares.

use super::list_doubts;
use super::request::{Gaps, Request, proves_itself};
use super::steps::{Step, walk_of};
use crate::error::{Result, unexpected};
use crate::rules::aside::{Body, check_outside};
use crate::rules::list::List;
use crate::table::{Cell, Line};
use crate::walk::Walk;
use itertools::Itertools;
use knight_cli::limits;

/// These may stand among the moves of any walk.
const HARMLESS: [&str; 6] = ["-", "start", "end", "to", "then", "done"];

pub fn read(list: &List, request: Request) -> Result<Walk> {
    list_doubts::check_no_odd_square(list)?;
    let mut steps = Vec::new();
    list.visit(|line, parts| {
        for &place in &parts.places {
            limits::push(&mut steps, Step { place, line: line.number() })?;
        }
        Ok(())
    })?;
    let written = steps.len();
    let is_joined = join_moves(&mut steps)?;
    let moves = if is_joined { written / 2 } else { written };
    // A line that names the start is a part of the list.
    let mut whole = list.clone();
    if let Some((line, start)) = start_above(list) {
        whole.body.start = line.index;
        if steps.first().is_none_or(|first| first.place != start.place) {
            steps.insert(0, start);
        }
    }

    let walk = walk_of(&steps, request);
    let is_proven = walk.as_ref().is_ok_and(proves_itself) && request.gaps != Gaps::Free;
    let body = Body::List { list: &whole, entries: steps.len() };
    if is_proven {
        list_doubts::check_no_other_move(&whole, &steps)?;
    } else {
        list.check_rest(moves, &HARMLESS)?;
        check_outside(body, request.board.or(walk.as_ref().ok().map(|walk| walk.board)))?;
    }
    let mut walk = walk?;
    list_doubts::check(&steps, &walk, request)?;
    walk.notes = body.notes();
    if let Some(word) = list.lines().find_map(|line| line.words().find(|&it| it != Cell::Time)) {
        let word = list.table.found(word);
        walk.notes.push(format!("the words among the squares, such as {word}, were set aside"));
    }
    if is_joined {
        walk.notes.push("each pair of squares was read as one move".into());
    }
    Ok(walk)
}

/// A line such as `Start: a1` above the list, with its square. Only headings may come between.
fn start_above<'a>(list: &List<'a>) -> Option<(Line<'a>, Step)> {
    let table = list.table;
    let is_heading = |line: &Line| line.filled().all(|cell| matches!(cell, Cell::Word(_)));
    let line =
        (0..list.body.start).rev().map(|index| table.line(index)).find(|it| !is_heading(it))?;
    let word = line.words().exactly_one().ok()?;
    let Ok(Cell::Place(place)) = line.filled().filter(|&cell| cell != word).exactly_one() else {
        return None;
    };
    let is_start = table.store.show(word).eq_ignore_ascii_case("start");
    (list.spelling.has(place) && is_start).then_some((line, Step { place, line: line.number() }))
}

/// In `a1-b3 b3-c5`, each move names the square that it comes from. A list is of that kind if a
/// square follows itself in two places, or in one place of a short list. Then all moves must link up.
fn join_moves(steps: &mut Vec<Step>) -> Result<bool> {
    let doubled = steps.windows(2).filter(|pair| pair[0].place == pair[1].place).count();
    if doubled == 0 || doubled == 1 && steps.len() > 6 {
        return Ok(false);
    }
    // The start may stand by itself before the first move.
    if doubled > 1 && steps.len() % 2 == 1 && steps[0].place == steps[1].place {
        steps.remove(0);
    }
    let links = || steps.iter().skip(1).tuples::<(&Step, &Step)>();
    if let Some((to, from)) = links().find(|(to, from)| to.place != from.place) {
        let found = format!("a move from {}", from.place.text());
        return Err(unexpected(from.line, found, to.place.text()));
    }
    if let (Some(last), 1) = (steps.last(), steps.len() % 2) {
        let found = format!("only {}", last.place.text());
        return Err(unexpected(last.line, found, "a move with both its squares"));
    }
    let targets = steps.iter().skip(1).step_by(2).copied();
    *steps = limits::collected(std::iter::once(steps[0]).chain(targets))?;
    Ok(true)
}
