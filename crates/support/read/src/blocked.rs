//! A file of blocked squares. It is a map if it holds only map symbols and has the board's shape.
//! A near miss is refused. Any other file is a list.

use crate::comment::DRAWING;
use crate::error::{Result, unsure};
use crate::lexer::{Kind, Lexer};
use crate::map::{MATRIX, Map};
use crate::record::{Heading, Record};
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation;
use std::io::Read;

/// What a file of blocked squares says.
pub struct Blocked {
    /// Each square, with the line that blocks it.
    pub squares: Vec<(Square, u32)>,
    /// Where a drawing has an `S` or a `K`.
    pub knights: Vec<Square>,
}

/// Reads the blocked squares of `board`. A list is in `notation`.
pub fn read(source: impl Read, board: Board, notation: Notation) -> Result<Blocked> {
    let (mut lexer, mut record) = (Lexer::new(source), Record::default());
    let mut maps = [MATRIX, DRAWING].map(|symbols| Map::new(board, symbols));
    let (mut list, mut heading, mut listed) = (Vec::new(), Heading::default(), Ok(()));
    let (expected, most) = (notation.expected(board), (1 << 20) + 40 * board.area() as usize);
    let parse = |text: &str| notation.parse(board, text).ok();
    let size = [board.rows, board.cols].map(|side| Kind::Number(side as i32));
    let corner = format!("{},{}", board.rows, board.cols);
    while (listed.is_ok() || !maps.iter().all(Map::is_hopeless))
        && record.read(&mut lexer, &[Kind::RowEnd, Kind::LineEnd], most)?
    {
        listed = listed.and_then(|()| {
            let is_first = list.is_empty();
            let may_be_size = is_first
                && matches!(heading, Heading::None)
                && record.listed().iter().map(|token| token.kind).eq(size)
                && !record.text(record.listed()).contains(',');
            if may_be_size && parse(&corner).is_some() {
                let question =
                    format!("this is the board's size or a square; remove it, or write {corner}");
                return Err(unsure(record.line(), question));
            }
            let take = |square, line| limits::push(&mut list, (square, line));
            heading.excuse(&record, is_first, record.squares(false, &expected, parse, take))
        });
        maps.iter_mut().try_for_each(|map| map.add(&record))?;
    }
    let list = listed.and_then(|()| heading.check(list.len() as u64)).map(|()| list);
    let squares = list.as_deref().ok();
    let meant = maps.into_iter().filter(|map| map.fault().is_none() || map.is_near_miss(squares));
    let Some(map) = meant.min_by_key(|map| map.fault().is_some()) else {
        return Ok(Blocked { squares: list?, knights: Vec::new() });
    };
    map.fault().map_or(Ok(()), Err)?;
    // Two bits on a line, or four in all, can as well be squares.
    if (board.cols == 2 || board.area() == 4) && squares.is_some_and(|list| !list.is_empty()) {
        return Err(unsure(map.line, "this is a map or a list; use # and . or write a1"));
    }
    Ok(Blocked { squares: map.blocked, knights: map.knights })
}
