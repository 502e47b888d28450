//! A tour written as its squares in order.

use super::places::{Item, Place, Spelling};
use super::table::{Row, Table, Token};
use super::{Aside, EXPECTED, check_size, doubts};
use crate::explain::walk::Walk;
use itertools::Itertools;
use knight_cli::error::on_line;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::notation::{FileRank, Notation};
use std::io;
use std::ops::Range;

const FIRST_FILE_OF_THREE_LETTERS: u32 = 26 * 26 + 26 + 1;

pub struct List<'a> {
    pub table: &'a Table,
    pub spelling: Spelling,
    given: Option<Board>,
    /// Words that come with most of the moves.
    refrain: Vec<Token>,
    /// The tokens of the tour.
    span: Range<usize>,
    pub places: Vec<Place>,
    /// How many times the file names each place.
    pub mentions: usize,
    notes: Vec<String>,
}

pub fn read(table: &Table, spelling: Spelling, given: Option<Board>) -> io::Result<Walk> {
    let (refrain, places, notes) = (refrain(table, spelling), Vec::new(), Vec::new());
    let mut list = List { table, spelling, given, refrain, span: 0..0, places, mentions: 1, notes };
    let whole_rows = list.find_span()?;
    let aside = Aside::of(table, whole_rows)?;
    list.notes.splice(..0, aside.notes(|_| false));
    let first = list.collect_places()?;
    list.drop_piece_letters();
    list.drop_restated_squares()?;
    let walk = list.walk(list.places.iter().copied())?;
    doubts::of_list(&list, &walk, &aside)?;
    Ok(Walk { first, notes: list.notes, ..walk })
}

fn refrain(table: &Table, spelling: Spelling) -> Vec<Token> {
    if table.words.is_empty() {
        return Vec::new();
    }
    let moves = table.rows().flat_map(|row| spelling.places(row)).dedup().count();
    let words = table.rows().flat_map(Row::tokens).filter(|token| matches!(token, Token::Word(_)));
    let frequent =
        words.counts().into_iter().filter(|&(_, count)| count >= 2 && 3 * count >= 2 * moves);
    frequent.map(|(word, _)| word).sorted_by_key(|word| word.code()).collect()
}

impl<'a> List<'a> {
    pub fn items(&self, row: Row<'a>) -> impl Iterator<Item = Item> + Clone {
        self.spelling
            .items(row)
            .filter(|item| item.other().is_none_or(|word| !self.refrain.contains(&word)))
    }

    /// Whether `row` holds places and no strange words. `sheet1` is a word if the list is too
    /// short to reach so far a file.
    fn is_plain(&self, row: Row<'a>) -> bool {
        let reach = self.given.map_or(self.table.codes.len() as u32, |board| board.cols);
        let is_name = |place: Place| {
            self.spelling == Spelling::Squares
                && place.col >= FIRST_FILE_OF_THREE_LETTERS.max(reach + 1)
        };
        self.items(row).all(|item| item.other().is_none())
            && !self.spelling.places(row).all(is_name)
    }

    /// Finds the tour, from the first plain row to the last, and returns its whole rows.
    fn find_span(&mut self) -> io::Result<Range<usize>> {
        let table = self.table;
        let mut plain = table.rows().filter(|&row| self.is_plain(row));
        let first = plain.next();
        let mut span = first.map(|first| first.start..plain.last().unwrap_or(first).end());
        // In `Tour: a1 b3 c5`, the tour begins after a title.
        let after_words = |row: Row<'a>| {
            let is_title =
                |token: Token| matches!(token, Token::Word(_)) && !self.refrain.contains(&token);
            let length = row.tokens().rposition(is_title)? + 1;
            let rest = Row { start: row.start + length, codes: &row.codes[length..], ..row };
            (self.spelling.places(rest).count() >= 3).then_some((row, rest))
        };
        let titled = match &span {
            Some(span) => table.rows_in(0..span.start).last().and_then(after_words),
            None => table.rows().find_map(after_words),
        };
        let mut start = span.as_ref().map(|span| span.start);
        if let Some((row, rest)) = titled {
            (start, span) =
                (Some(row.start), Some(rest.start..span.map_or(row.end(), |span| span.end)));
            self.notes.push(format!("the words on line {} were read as a title", row.line));
        }
        let (Some(start), Some(span)) = (start, span) else {
            let likeliest =
                table.rows().min_by_key(|&row| self.spelling.places(row).next().is_none());
            let nothing = || on_line(1, format_args!("found nothing, expected {EXPECTED}"));
            return Err(likeliest.map_or_else(nothing, |row| self.unexpected(row, EXPECTED)));
        };
        self.span = span;
        Ok(start..self.span.end)
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        self.table.rows_in(self.span.clone())
    }

    pub fn unexpected(&self, row: Row<'a>, expected: &str) -> io::Error {
        let word = self.items(row).find_map(Item::other).unwrap_or(Token::of(row.codes[0]));
        on_line(row.line, format_args!("found {}, expected {expected}", self.table.show(word)))
    }

    /// Returns the number of the first move. Numbers are only decoration while they rise.
    fn collect_places(&mut self) -> io::Result<u32> {
        let (mut places, mut first, mut last, mut numbers) = (Vec::new(), 1, None, 0);
        for row in self.rows() {
            for item in self.items(row) {
                match item {
                    Item::Place(place) => limits::push(&mut places, place)?,
                    Item::MoveNumber(number) if places.is_empty() => first = number.min(1),
                    Item::MoveNumber(number) => {
                        numbers += 1;
                        if let Some(last) = last.replace(number).filter(|&last| number <= last) {
                            let problem = format!(
                                "found {number} after {last}, expected move numbers that rise"
                            );
                            return Err(on_line(row.line, problem));
                        }
                    }
                    Item::Other(_) => return Err(self.unexpected(row, self.spelling.example())),
                }
            }
        }
        if numbers > 0 && 2 * (numbers + 2) < places.len() {
            self.notes.push("the numbers among the squares were read as move numbers".to_string());
        }
        if !self.refrain.is_empty() {
            let words = self.refrain.iter().take(3).map(|&word| self.table.show(word)).join(", ");
            self.notes.push(format!("the words on every move, such as {words}, were set aside"));
        }
        self.places = places;
        Ok(first)
    }

    /// Reads `Nf3` as `f3`, if about half the squares have that letter and none has another.
    fn drop_piece_letters(&mut self) {
        let letters = self
            .places
            .iter()
            .map(|place| place.col.saturating_sub(1) / 26)
            .filter(|&letter| letter > 0);
        // With `a` or `b`, they could be the files after z.
        let Ok(letter @ 3..=26) = letters.clone().all_equal_value() else { return };
        let is_file = self.given.is_some_and(|board| board.cols > 26 * letter);
        if self.spelling == Spelling::Squares
            && !is_file
            && 2 * letters.count() + 1 >= self.places.len().max(4)
        {
            self.places.iter_mut().for_each(|place| place.col = (place.col - 1) % 26 + 1);
            let letter = Notation::Algebraic.col_label(letter - 1).to_uppercase();
            self.notes.push(format!("the letter {letter} was read as the knight's name"));
        }
    }

    /// Reads `a1-b3 b3-c5`, perhaps after a lone `a1`, as `a1 b3 c5`.
    fn drop_restated_squares(&mut self) -> io::Result<()> {
        let (places, lone) = (&self.places, self.places.len() % 2);
        let twins =
            |skip: usize| places.iter().skip(lone + skip).tuples().filter(|(a, b)| a == b).count();
        if 4 * twins(1) < places.len().max(4) - 1 || 2 * twins(0) > twins(1) {
            return Ok(());
        }
        if let Some(index) =
            (lone + 2..places.len()).step_by(2).find(|&i| places[i] != places[i - 1])
        {
            return Err(on_line(
                self.line_of(index),
                "a move does not start where the last one ended",
            ));
        }
        let keeps_lone = lone == 1 && places[0] != places[1];
        let mut indices = 0..;
        self.places.retain(|_| {
            indices
                .next()
                .is_some_and(|i| if i < lone { keeps_lone } else { i == lone || i % 2 != lone })
        });
        self.mentions = 2;
        self.notes.push("each pair of squares was read as one move".to_string());
        Ok(())
    }

    pub fn line_of(&self, index: usize) -> u32 {
        let lines = self.rows().flat_map(|row| self.spelling.places(row).map(move |_| row.line));
        lines.take(index * self.mentions + 1).last().unwrap_or(1)
    }

    /// The walk through `places`, on the given board, or else on their extent if that is plausible.
    pub fn walk(&self, places: impl Iterator<Item = Place> + Clone) -> io::Result<Walk> {
        let notation = match self.spelling {
            Spelling::Squares => Notation::Algebraic,
            Spelling::Pairs if places.clone().any(|at| at.row.min(at.col) == 0) => {
                Notation::FromZero
            }
            Spelling::Pairs => Notation::FromOne,
        };
        let origin = notation.origin().unwrap_or(1);
        let grown = |board: Board, at: Place| Board {
            rows: board.rows.max(at.row + 1 - origin),
            cols: board.cols.max(at.col + 1 - origin),
        };
        let least = self.given.unwrap_or(Board { rows: 1, cols: 1 });
        let (board, count) = (places.clone().fold(least, grown), places.clone().count() as u64);
        let is_sparse = self.given.is_none() && board.area() > (16 * count).max(1000);
        if is_sparse || self.given.is_some_and(|given| given != board) {
            let reach = |at: &Place| (grown(least, *at) != least, at.row.max(at.col));
            let (index, at) =
                places.enumerate().max_by_key(|(_, at)| reach(at)).expect("a place is far out");
            let name = match self.spelling {
                Spelling::Squares => FileRank { file: at.col, rank: at.row }.to_string(),
                Spelling::Pairs => format!("{},{}", at.row, at.col),
            };
            return Err(on_line(
                self.line_of(index),
                match check_size(board) {
                    _ if !is_sparse => {
                        format!("found the square {name}, expected a square of the {least} board")
                    }
                    Err(error) => error.to_string(),
                    Ok(()) => format!(
                        "{name} makes the board {board}, but only {count} squares are listed; \
                     if that is meant, say --board {board}"
                    ),
                },
            ));
        }
        check_size(board)?;
        let row = |at: Place| {
            if self.spelling == Spelling::Pairs { at.row - origin } else { board.rows - at.row }
        };
        let indices = places.map(|at| board.index(Square::new(row(at), at.col - origin)) as u32);
        Walk::of_list(board, limits::collected(indices)?, notation)
    }
}
