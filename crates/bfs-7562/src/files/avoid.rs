//! A file of squares to avoid. It is read as a list and as a map at once, and must be just one.

use super::map::{Map, is_drawn, is_drawn_cell};
use super::{Joiner, Lines, Word, is_digits};
use itertools::Itertools;
use knight_cli::error::{at, on_line};
use knight_cli::limits;
use knight_core::board::Board;
use knight_core::notation::Notation;
use knight_core::scanner::LONGEST_WORD;
use std::io::{self, Read};

/// Whether `source` blocks each square of `board`, row by row.
pub fn read(source: impl Read, board: Board) -> io::Result<Vec<bool>> {
    // A row of a map that is too wide is still read whole, so that its width can be told.
    let longest_word = 2 * board.cols as usize + 10 * LONGEST_WORD;
    let mut lines = Lines::new(source, longest_word);
    let blocked = limits::filled(false, board.area() as usize)?;
    let mut readings = Readings {
        board,
        list: Ok(List { blocked, squares: 0, distinct: 0, joiner: Joiner::default() }),
        map: Ok(Map::default()),
        size: None,
        is_map_likelier: false,
    };
    while let Some(line) = lines.start()? {
        // The first words tell a comment or a size from a row of a map.
        let first: Vec<_> = lines.words().take(3).try_collect()?;
        let is_row = readings.is_row(line, &first);
        for word in first.into_iter().map(Ok).chain(lines.words()) {
            let word = word?;
            if !word.is_comment {
                readings.add_to_list(line, Some(&word.text));
            }
            if is_row || word.text.contains('\0') {
                readings.add_to_map(line, &word);
            }
            if readings.list.is_err() && readings.map.is_err() {
                return readings.decide();
            }
        }
        readings.add_to_list(line, None);
        readings.map.iter_mut().for_each(|map| map.end_row(line));
    }
    readings.decide()
}

struct List {
    blocked: Vec<bool>,
    squares: u64,
    distinct: u64,
    joiner: Joiner,
}

impl List {
    /// Read as a list, a drawing is all comments, and a matrix names a few squares again and again.
    fn is_plausible(&self) -> bool {
        3 * self.distinct > 2 * self.squares
    }
}

/// Each reading so far, or the error that ended it.
struct Readings {
    board: Board,
    list: io::Result<List>,
    map: io::Result<Map>,
    /// A first line that may give a map's size.
    size: Option<(u64, Board)>,
    /// Whether the file had begun as a map when it stopped being one.
    is_map_likelier: bool,
}

impl Readings {
    /// Whether a line that begins with `words` is a row to a map, and not a comment or a size.
    fn is_row(&mut self, line: u64, words: &[Word]) -> bool {
        let words = words.iter().map(|word| word.text.as_str()).collect_vec();
        let size = match words[..] {
            ["#", ..] => {
                let has_marks = words.len() == 1 || words[1..].concat().contains(is_drawn_cell);
                return has_marks && words.iter().all(|word| is_drawn(word) && !is_digits(word));
            }
            [side] if is_digits(side) => format!("{side}x{side}"),
            [rows, cols] => format!("{rows}x{cols}"),
            _ => words.concat(),
        };
        let is_first = self.size.is_none() && self.map.as_ref().is_ok_and(|map| map.rows == 0);
        let is_bits = words.concat().bytes().all(|byte| matches!(byte, b'0' | b'1'));
        let size = size.parse().ok().filter(|&size| is_first && (size == self.board || !is_bits));
        self.size = self.size.or(size.map(|size| (line, size)));
        size.is_none()
    }

    /// Adds a `word`, or the end of a line.
    fn add_to_list(&mut self, line: u64, word: Option<&str>) {
        let Ok(list) = &mut self.list else { return };
        let text = match word {
            Some(word) => list.joiner.push(word),
            None => list.joiner.finish(),
        };
        match text.map(|text| Notation::FromZero.parse(self.board, &text)) {
            Some(Ok(square)) => {
                let was_blocked =
                    std::mem::replace(&mut list.blocked[self.board.index(square)], true);
                (list.squares, list.distinct) =
                    (list.squares + 1, list.distinct + u64::from(!was_blocked));
            }
            Some(Err(error)) => self.list = Err(at(format!("line {line}"), error)),
            None => {}
        }
    }

    fn add_to_map(&mut self, line: u64, word: &Word) {
        let Ok(map) = &mut self.map else { return };
        if word.is_comment && !map.is_drawing && !map.cells.is_empty() {
            return;
        }
        if word.is_after_bracket {
            map.end_row(line);
        }
        let is_drawing = map.is_drawing || word.text.contains(['#', '.']) && is_drawn(&word.text);
        self.is_map_likelier = match &self.list {
            Ok(_) => is_drawing || map.cells.len() as u64 > 2 * (map.rows + 1),
            Err(_) => map.rows > 0 || is_drawing,
        };
        if let Err(error) = map.push(line, &word.text, self.board) {
            self.map = Err(error);
        }
    }

    fn decide(self) -> io::Result<Vec<bool>> {
        let Readings { board, list, map, size, is_map_likelier } = self;
        let map = match map {
            Err(error) if is_map_likelier && !list.as_ref().is_ok_and(List::is_plausible) => {
                return Err(error);
            }
            Ok(map) if map.rows > 0 => map,
            _ => return list.map(|list| list.blocked),
        };
        let (shape, (line, cols)) = (map.check_shape(board), map.first);
        let is_grid = map.rows > 1 && map.ragged.is_none();
        let is_list = list.as_ref().is_ok_and(|list| match map.is_drawing {
            // Lines of `#` alone may be comments.
            true => list.squares > 0 || shape.is_err() && !is_grid && !map.cells.contains(&false),
            false if cols == 2 && map.ragged.is_none() => map.rows <= 4 || shape.is_ok(),
            false => list.is_plausible() && (map.other_digit.is_some() || !is_grid),
        });
        let is_no_map = map.other_digit.is_some() && (cols == 2 || shape.is_err() && list.is_err());
        if is_no_map || is_list && shape.is_err() {
            return list.map(|list| list.blocked);
        }
        shape?;
        if is_list {
            let advice = "draw the map with # and . or write the squares as a1";
            Err(on_line(line, format_args!("this could be a map or a list of squares; {advice}")))
        } else if let Some((line, digit)) = map.other_digit {
            Err(on_line(line, format_args!("found {digit}, expected 0 or 1 in a map")))
        } else if let Some((line, size)) = size.filter(|&(_, size)| size != board) {
            Err(on_line(
                line,
                format_args!("this gives a map's size as {size}, but the board is {board}"),
            ))
        } else {
            Ok(map.cells)
        }
    }
}
