//! A file of blocked squares. It is read as a map and as a list at once, and must be just one.

use crate::error::{Result, unsure};
use crate::lexer::{Kind, Lexer};
use crate::map::Map;
use crate::record::{Heading, Record};
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use std::io::Read;

/// Each blocked square of `board`, with the line that blocks it. A list is in `notation`.
pub fn read(source: impl Read, board: Board, notation: Notation) -> Result<Vec<(Square, u32)>> {
    let (mut lexer, mut record, mut map) = (Lexer::new(source), Record::default(), Map::new(board));
    let (mut list, mut heading, mut listed) = (Vec::new(), Heading::default(), Ok(()));
    let (expected, most) = (notation.expected(board), (1 << 20) + 40 * board.area() as usize);
    let parse = |text: &str| notation.parse(board, text).ok();
    while record.read(&mut lexer, &[Kind::RowEnd, Kind::LineEnd], most)? {
        listed = listed.and_then(|()| {
            let is_first = list.is_empty();
            let take = |square, line| Ok(limits::push(&mut list, (square, line))?);
            heading.excuse(&record, is_first, record.squares(false, &expected, parse, take))
        });
        map.add(&record)?;
        if listed.is_err() && map.is_hopeless() {
            break;
        }
    }
    match listed.and_then(|()| heading.check(list.len() as u64)) {
        Err(error) if !map.is_likely() => Err(error),
        Ok(()) if !map.outweighs(&list, lexer.line()) => match map.rivals_list() {
            Some(line) => Err(unsure(line, "this is a map or a list; use # and . or write a1")),
            None => Ok(list),
        },
        _ => map.finish(),
    }
}
