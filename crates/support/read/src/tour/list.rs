//! A tour written as its squares in order. A word is set aside, and never takes a square with it.

use super::aside::Aside;
use super::items::{Item, Place, Spelling};
use super::table::{EXPECTED, Row, Table, Token};
use crate::error::{Result, unexpected};
use crate::walk::{HOLE, Walk, check_size};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::{Board, Square};
use knight_core::notation::{FileRank, Notation};
use std::ops::Range;

const FIRST_FILE_OF_THREE_LETTERS: u32 = 26 * 26 + 26 + 1;
/// So many runs outside the tour are looked at.
pub const MOST_RUNS: usize = 100;
/// How the words begin that name a start, on a line above the moves.
const STARTS: [&str; 4] = ["start", "from", "begin", "시작"];

#[derive(Clone, Copy)]
pub struct Entry {
    pub item: Item,
    /// Where its row starts in the table.
    pub row: u32,
}

/// Entries of one row with no word among them.
pub struct Run {
    pub span: Range<usize>,
    places: usize,
    /// Whether it begins its row, and whether it ends it.
    pub leads: bool,
    ends: bool,
}

pub struct List<'a> {
    pub table: &'a Table,
    pub spelling: Spelling,
    given: Option<Board>,
    /// All of the file, and the part that is the tour.
    pub entries: Vec<Entry>,
    pub body: Range<usize>,
    pub places: Vec<Place>,
    /// How many times the file names each place.
    pub mentions: usize,
    pub notes: Vec<String>,
}

impl<'a> List<'a> {
    pub fn read(table: &'a Table, spelling: Spelling, given: Option<Board>) -> Result<Self> {
        let labels = labels(table, spelling);
        let is_label =
            |word: Token| labels.binary_search_by_key(&word.code(), |label| label.code()).is_ok();
        // A list has no holes. A line with just `#` and a square is a comment in any reading.
        let entries = limits::collected(table.rows_from(0).flat_map(|row| {
            let is_cut = table.comments.is_some() || row.codes.len() == 3;
            let codes = row.codes.split(|&code| code == HOLE && is_cut).next().unwrap_or_default();
            let items = spelling.items(Row { codes, ..row }, is_label);
            items.map(move |item| Entry { item, row: row.start as u32 })
        }))?;
        let (body, places, notes) = (0..0, Vec::new(), Vec::new());
        let mut list = List { table, spelling, given, entries, body, places, mentions: 1, notes };
        list.body = list.find_body()?;
        let letter = list.drop_piece_letters();
        list.widen_body();

        let Range { start, end } = list.body;
        let (first, last) = (list.row(start), list.row(end - 1));
        let mut notes = Aside::of(table, first.start..last.end)?.notes(|_| false);
        if list.follows_words() {
            notes.push(format!("the words on line {} were read as a title", first.line));
        }
        list.places = limits::collected(list.places_in(start..end))?;
        let rest =
            list.entries[start..].iter().take_while(|entry| entry.row as usize <= last.start);
        let numbers = list.numbers().count();
        if numbers > 0 && 2 * (numbers + 2) < list.places.len() {
            notes.push("the numbers among the squares were read as move numbers".to_string());
        }
        let strays = rest.filter_map(|entry| entry.item.word()).unique().take(3).collect_vec();
        for (place, words) in [("on every move", &labels), ("among the squares", &strays)] {
            let some = words.iter().take(3).map(|&word| table.show(word)).join(", ");
            let note = format!("the words {place}, such as {some}, were set aside");
            notes.extend((!words.is_empty()).then_some(note));
        }
        notes.extend(letter.map(|it| format!("the letter {it} was read as the knight's name")));
        list.notes = notes;
        list.drop_restated_squares()?;
        Ok(list)
    }

    pub fn row(&self, entry: usize) -> Row<'a> {
        let mut rows = self.table.rows_from(self.entries[entry].row as usize);
        rows.next().expect("an entry has a row")
    }

    pub fn places_in(&self, span: Range<usize>) -> impl DoubleEndedIterator<Item = Place> + Clone {
        self.entries[span].iter().filter_map(|entry| entry.item.place())
    }

    /// Whether something stands before the tour, in its first row.
    pub fn follows_words(&self) -> bool {
        let start = self.body.start;
        start > 0 && self.entries[start - 1].row == self.entries[start].row
    }

    /// The line of one of the places.
    pub fn line_of(&self, index: usize) -> u32 {
        let entries = self.body.clone().filter(|&entry| self.entries[entry].item.place().is_some());
        entries.take(index * self.mentions + 1).last().map_or(1, |entry| self.row(entry).line)
    }

    /// The numbers after the first place, each with its entry.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, u32)> + Clone {
        let entries = self.body.clone().skip_while(|&at| self.entries[at].item.place().is_none());
        entries.filter_map(|at| Some((at, self.entries[at].item.number()?)))
    }

    /// The runs in `span` that hold a place. `sheet1` is none if the list cannot reach that file.
    pub fn runs(&self, span: Range<usize>) -> impl Iterator<Item = Run> {
        let reach = self.given.map_or(self.table.codes.len() as u32, |board| board.cols);
        let is_name = move |at: Place| {
            self.spelling == Spelling::Squares
                && at.col >= FIRST_FILE_OF_THREE_LETTERS.max(reach + 1)
        };
        let is_joined =
            |a: &Entry, b: &Entry| a.row == b.row && a.item.word().or(b.item.word()).is_none();
        let mut end = span.start;
        self.entries[span].chunk_by(is_joined).filter_map(move |run| {
            end += run.len();
            let span = end - run.len()..end;
            let is_apart =
                |at: usize| self.entries.get(at).is_none_or(|next| next.row != run[0].row);
            let (leads, ends) = (is_apart(span.start.wrapping_sub(1)), is_apart(end));
            let places = self.places_in(span.clone());
            let (has_place, places) = (!places.clone().all(is_name), places.count());
            has_place.then_some(Run { span, places, leads, ends })
        })
    }

    /// The tour is all from the first row without words to the last. Failing such rows, it is
    /// told by runs of several squares, or else by squares that begin their rows.
    fn find_body(&self) -> Result<Range<usize>> {
        let kinds: [fn(&Run) -> bool; 3] =
            [|run| run.leads && run.ends, |run| run.places >= 3, |run| run.leads];
        let body = kinds.into_iter().find_map(|is_firm| {
            let spans = self.runs(0..self.entries.len()).filter(is_firm).map(|run| run.span);
            spans.reduce(|first, last| first.start..last.end)
        });
        let likeliest = self.runs(0..self.entries.len()).next().map(|run| self.row(run.span.start));
        let row = likeliest.or(self.table.rows_from(0).next());
        let row = row.ok_or_else(|| unexpected(1, "nothing", EXPECTED))?;
        body.ok_or_else(|| self.table.refusal(row, EXPECTED))
    }

    /// Takes in the runs at either end that only words part from the tour. Of three signs, such a
    /// run needs two: it is near, it joins on, and it is long. One that begins the same row needs none.
    fn widen_body(&mut self) {
        let ends = |list: &List, span: &Range<usize>| {
            let mut places = list.places_in(span.clone());
            let first = places.next().expect("a run has a place");
            (first, places.next_back().unwrap_or(first))
        };
        let belongs = |run: &Run, is_near: bool, own: Place, end: Place, other_end: Place| {
            let joins = own.attacks(end) && own != other_end || run.places == 2 && own == end;
            u8::from(is_near) + u8::from(joins) + u8::from(run.places >= 3) >= 2
        };
        for run in self.runs(0..self.body.start).tail(MOST_RUNS).collect_vec().into_iter().rev() {
            let ((first, last), (_, own)) = (ends(self, &self.body), ends(self, &run.span));
            let (row, next) =
                (self.row(run.span.start), self.entries[self.body.start].row as usize);
            let is_near = run.leads
                || row.start == next
                || if run.places >= 3 {
                    self.table.rows_in(row.end..next.max(row.end)).next().is_none()
                } else {
                    self.names_the_start(row)
                };
            if !(run.leads && row.start == next || belongs(&run, is_near, own, first, last)) {
                break;
            }
            self.body.start = run.span.start;
        }
        for run in self.runs(self.body.end..self.entries.len()).take(MOST_RUNS).collect_vec() {
            let ((first, last), (own, _)) = (ends(self, &self.body), ends(self, &run.span));
            let is_near =
                run.leads || self.row(run.span.start).line == self.row(self.body.end - 1).line;
            if !belongs(&run, is_near, own, last, first) {
                break;
            }
            self.body.end = run.span.end;
        }
    }

    /// Whether `row` is like `Start: a1`.
    fn names_the_start(&self, row: Row) -> bool {
        let mut words = row.tokens().map(|token| self.table.word(token).to_lowercase());
        self.spelling.items(row, |_| true).filter_map(Item::place).count() == 1
            && words.any(|word| STARTS.iter().any(|start| word.starts_with(start)))
    }

    /// Reads `Nf3` as `f3`, if about half the squares have that letter and none has another.
    fn drop_piece_letters(&mut self) -> Option<String> {
        let letter_of = |place: Place| place.col.saturating_sub(1) / 26;
        let places = self.places_in(self.body.clone());
        let letters = places.clone().map(letter_of).filter(|&letter| letter > 0);
        // With `a` or `b`, they could be the files after z.
        let Ok(letter @ 3..=26) = letters.clone().all_equal_value() else { return None };
        let is_file = self.given.is_some_and(|board| board.cols > 26 * letter);
        let is_rare = 2 * letters.count() + 1 < places.count().max(4);
        if self.spelling != Spelling::Squares || is_file || is_rare {
            return None;
        }
        for entry in &mut self.entries {
            if let Some(at) = entry.item.place().filter(|&at| letter_of(at) == letter) {
                entry.item = Item::Place(Place { col: at.col - 26 * letter, ..at });
            }
        }
        Some(Notation::Algebraic.col_label(letter - 1).to_uppercase())
    }

    /// Reads `a1-b3 b3-c5`, perhaps after a lone `a1`, as `a1 b3 c5`.
    fn drop_restated_squares(&mut self) -> Result<()> {
        let (places, lone) = (&self.places, self.places.len() % 2);
        let twins =
            |skip: usize| places.iter().skip(lone + skip).tuples().filter(|(a, b)| a == b).count();
        if 4 * twins(1) < places.len().max(4) - 1 || 2 * twins(0) > twins(1) {
            return Ok(());
        }
        let mut restated = (lone + 2..places.len()).step_by(2);
        if let Some(at) = restated.find(|&at| places[at] != places[at - 1]) {
            let found = format!("a move from {}", self.name(places[at]));
            return Err(unexpected(self.line_of(at), found, self.name(places[at - 1])));
        }
        let starts = places[..=lone].iter().dedup();
        self.places = starts.chain(places[lone + 1..].iter().step_by(2)).copied().collect();
        self.mentions = 2;
        self.notes.push("each pair of squares was read as one move".to_string());
        Ok(())
    }

    pub fn name(&self, Place { row, col }: Place) -> String {
        match self.spelling {
            Spelling::Squares => FileRank { file: col, rank: row }.to_string(),
            _ => format!("{row},{col}"),
        }
    }

    /// The number of the first move. It is 0 if the start has that number, or the next square 1.
    pub fn first_number(&self) -> u32 {
        let rows = self.entries[self.body.clone()].chunk_by(|a, b| a.row == b.row).take(2);
        let numbers = rows.map(|row| row.iter().take_while(|entry| entry.item.place().is_none()));
        let mut numbered =
            numbers.zip(0..).flat_map(|(row, n)| row.map(move |entry| (entry.item, n)));
        u32::from(!numbered.any(|(item, number)| item == Item::Number(number)))
    }

    /// The walk through `places`, on the given board, or else on their extent if that is plausible.
    pub fn walk(&self, places: &[Place], gaps_are_holes: bool) -> Result<Walk> {
        let notation = match self.spelling {
            Spelling::Squares => Notation::Algebraic,
            _ if places.iter().any(|at| at.row.min(at.col) == 0) => Notation::FromZero,
            _ => Notation::FromOne,
        };
        let origin = notation.origin().unwrap_or(1);
        let grown = |board: Board, at: &Place| Board {
            rows: board.rows.max(at.row + 1 - origin),
            cols: board.cols.max(at.col + 1 - origin),
        };
        let least = self.given.unwrap_or(Board { rows: 1, cols: 1 });
        let (board, count) = (places.iter().fold(least, grown), places.len() as u64);
        let refusal = |index: Option<usize>, expected: String| {
            let index = index.unwrap_or(0);
            Err(unexpected(self.line_of(index), self.name(places[index]), expected))
        };
        if self.given.is_some_and(|given| given != board) {
            let index = places.iter().position(|at| grown(least, at) != least);
            return refusal(index, format!("a square of the {least} board"));
        }
        check_size(board)?;
        if self.given.is_none() && board.area() > (16 * count).max(1000) {
            let index = places.iter().position_max_by_key(|at| at.row.max(at.col));
            let advice = format!("if you mean it, give --board {board}");
            return refusal(index, format!("a smaller board for only {count} squares; {advice}"));
        }
        let row = |at: &Place| {
            notation.origin().map_or(board.rows.wrapping_sub(at.row), |_| at.row - origin)
        };
        let indices =
            places.iter().map(|at| board.index(Square::new(row(at), at.col - origin)) as u32);
        Walk::of_list(board, limits::collected(indices)?, notation, gaps_are_holes)
    }
}

/// The words that come with most of the moves.
fn labels(table: &Table, spelling: Spelling) -> Vec<Token> {
    let rows = table.rows_from(if table.words.is_empty() { table.codes.len() } else { 0 });
    let items = rows.clone().flat_map(|row| spelling.items(row, |_| true));
    let moves = items.filter_map(Item::place).dedup().count();
    let words = rows.flat_map(Row::tokens).filter(|token| matches!(token, Token::Word(_)));
    let frequent =
        words.counts().into_iter().filter(|&(_, count)| count >= 2 && 3 * count >= 2 * moves);
    frequent.map(|(word, _)| word).sorted_by_key(|word| word.code()).collect()
}
