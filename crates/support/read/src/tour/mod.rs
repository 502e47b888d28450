//! A tour, or any other walk, as people publish it.
//!
//! Numbers that pair into knight's moves are a list. Otherwise the largest run of rows of one
//! shape is a grid. Otherwise the squares are a list. If that is no tour, the file may have its own
//! mark for a square with no number. `guard` and `doubt` refuse what could be read in another way.

mod aside;
mod blanks;
mod block;
mod builder;
mod cells;
mod doubt;
mod grid;
mod guard;
mod items;
mod list;
mod marks;
mod reader;
mod table;

use crate::error::{Error, Result};
use crate::walk::Walk;
use block::Block;
use items::Spelling;
use knight_cli::limits;
use knight_core::board::Board;
use marks::Mark;
use reader::{Gaps, Reader};
use std::io::{ErrorKind, Read};
use table::{EMPTY, Table};

/// A longer file is read in place, and in one way only.
const MOST_KEPT: usize = 16 << 20;
const PAST_THE_LIMIT: &str =
    "a file of 16 MiB or more cannot have its own mark, blank cells, or moves in a comment";
/// A grid's numbers may look like a list of so many squares.
const MOST_BY_CHANCE: usize = 12;

/// Reads a walk, on `board` if that is given. With `gaps_are_holes`, no square is unvisited.
pub fn read(source: impl Read, board: Option<Board>, gaps_are_holes: bool) -> Result<Walk> {
    let gaps = if gaps_are_holes { Gaps::Holes } else { Gaps::Unvisited };
    of_text(source, Reader { board, gaps })
}

/// Reads a walk or a puzzle to finish.
pub fn read_begun(source: impl Read, board: Board) -> Result<Walk> {
    of_text(source, Reader { board: Some(board), gaps: Gaps::Free })
}

fn of_text(mut source: impl Read, reader: Reader) -> Result<Walk> {
    let mut text = Vec::new();
    if source.by_ref().take(MOST_KEPT as u64).read_to_end(&mut text)? == MOST_KEPT {
        return of_large(builder::read(text.chain(source), true, false)?, reader);
    }
    let table = |has_comments| builder::read(&text[..], has_comments, reader.gaps == Gaps::Holes);
    let first = table(true)?;
    let (has_comment, walk) = (first.first_comment().is_some(), of_table(first, reader));
    if !(has_comment || walk.is_err() && text.contains(&b'#')) {
        return walk;
    }
    // What follows `#` may be moves, as in `a1 # start b3 c5`, or marks, as in `4 # free`.
    let Ok(other) = table(false).and_then(|table| of_table(table, reader)) else { return walk };
    // A square or two in a comment may fit by chance.
    let margin = if other.is_tour { 0 } else { 2 };
    let is_better = match &walk {
        Ok(walk) => other.merit() > walk.merit() + margin,
        Err(_) => other.merit() > 0 || other.mark.is_some(),
    };
    if is_better { Ok(other) } else { walk }
}

/// There is no answer if another reading might have changed it.
fn of_large(table: Table, reader: Reader) -> Result<Walk> {
    let has_comment = table.first_comment().is_some();
    let may_have_marks = table.words.len() > 1 || table.codes.contains(&EMPTY.code());
    let lacks_holes = |walk: &Walk| reader.gaps == Gaps::Holes && walk.holes.count() == 0;
    match reader.plain(table) {
        Ok(walk) if !walk.is_tour && (has_comment || lacks_holes(&walk)) => {
            Err(Error::other(PAST_THE_LIMIT))
        }
        Err(error)
            if error.kind() == ErrorKind::InvalidData
                && (may_have_marks || reader.gaps == Gaps::Holes) =>
        {
            Err(Error::other(format!("{error}; {PAST_THE_LIMIT}")))
        }
        walk => walk,
    }
}

/// The plain reading, or else the grid with the file's own mark.
fn of_table(mut table: Table, reader: Reader) -> Result<Walk> {
    let mark = Mark::find(&table).filter(|mark| mark.is_clear || reader.gaps == Gaps::Free);
    table.mark = mark.filter(|mark| mark.is_clear).map(|mark| mark.token);
    let mut walk = reader.plain(table.with(limits::collected(table.codes.iter().copied())?));
    let is_settled = |walk: &Walk| match walk.grid() {
        Some(_) => walk.is_tour && walk.area() > 1,
        // Titles name a square or two. More are a list.
        None => table.squares > 2 || walk.moves_written() > MOST_BY_CHANCE,
    };
    if walk.as_ref().is_ok_and(is_settled) {
        return walk;
    }
    let is_scattered = mark.is_some_and(|mark| mark.is_scattered);
    let is_sure = is_scattered || reader.board.is_some() && mark.is_some_and(|mark| mark.is_clear);
    let is_pairs = Spelling::of_pairs(&table, reader.board).is_some();
    let is_grid = |new: &Walk| {
        // Whole columns of a mark may be spare separators, and a list of pairs repeats its numbers.
        let has_holes = reader.gaps == Gaps::Holes && !is_pairs && new.merit() > 0;
        let repeats = new.grid().and_then(|grid| grid.first_repeat()).is_some();
        (is_scattered || reader.board.is_some() || has_holes || new.moves_written() == 1)
            && new.board.rows > 1
            && !(is_pairs && repeats)
    };
    mark.map_or(Ok(()), |mark| mark.make_cells(&mut table, reader.has_spare_blanks()))?;
    let has_empty_lines = table.whole_rows().any(|row| row.tokens().all(|it| it == EMPTY));
    for has_empty_rows in [false, true].into_iter().filter(|&it| has_empty_lines || !it) {
        let cells = table.with(blanks::filled_in(&table, reader.board, has_empty_rows)?);
        let Some(block) = Block::find(&cells) else { continue };
        walk = match (walk, reader.grid(cells, block, true)) {
            (Ok(old), Ok(new)) if old.grid().is_some() && old.board.area() > 1 => {
                let has_holes = reader.gaps == Gaps::Holes && new.merit() > old.merit();
                Ok(if has_holes { new } else { old })
            }
            (_, Ok(new)) if is_grid(&new) => Ok(new),
            (Ok(list), new) if list.grid().is_none() && is_scattered => new,
            // With the mark as a cell, the fault has its true cause.
            (Err(_), Err(fault)) if !has_empty_rows && !is_pairs && is_sure => Err(fault),
            (old, _) => old,
        };
    }
    walk
}
