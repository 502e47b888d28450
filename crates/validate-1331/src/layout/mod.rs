//! Reads a tour as people publish it, telling a list of squares from a grid of numbers.

mod grid;
mod labels;
mod lexer;
mod list;
mod opening;

use crate::walk::Walk;
use grid::Grid;
use knight_cli::limits::{self, MOST_HELD};
use knight_core::board::Board;
use lexer::{Lexer, Piece};
use list::List;
use opening::{Opening, Row};
use std::io::{self, Read};

/// Refuses a board that is too large to check.
pub fn check_size(board: Board) -> io::Result<()> {
    limits::check_area(board, MOST_HELD, "explain")
}

/// Reads `source`, on `board` if that is given.
pub fn read(source: impl Read, board: Option<Board>) -> io::Result<Walk> {
    let mut lexer = Lexer::new(source);
    let Opening { pieces, square_in_title, numbers_in_title, mut notes } =
        Opening::read(&mut lexer)?;
    let mut walk = if pieces.iter().any(|(_, piece)| matches!(piece, Piece::Square(_))) {
        fill(List::after(square_in_title), List::push, pieces, &mut lexer)?.finish(board)?
    } else {
        fill(Grid::after(numbers_in_title), Grid::push, pieces, &mut lexer)?.finish(board)?
    };
    notes.append(&mut walk.notes);
    Ok(Walk { notes, ..walk })
}

/// Holds one more of the tour's squares, unless there are too many.
#[inline]
fn hold<T>(items: &mut Vec<T>, item: T) -> io::Result<()> {
    // A list may name its first square twice.
    if items.len() as u64 > MOST_HELD {
        return Err(io::Error::other(format!("explain takes at most {MOST_HELD} squares")));
    }
    limits::push(items, item)
}

/// Gives a layout every piece, from the `opening` on.
fn fill<T>(
    mut layout: T,
    push: impl Fn(&mut T, u64, Piece) -> io::Result<()>,
    opening: Row,
    lexer: &mut Lexer<impl Read>,
) -> io::Result<T> {
    for (line, piece) in opening {
        push(&mut layout, line, piece)?;
    }
    while let Some(piece) = lexer.next()? {
        push(&mut layout, lexer.line(), piece)?;
    }
    push(&mut layout, lexer.line(), Piece::RowEnd)?;
    Ok(layout)
}
