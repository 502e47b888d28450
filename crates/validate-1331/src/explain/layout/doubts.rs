//! Other plausible readings of a file, which would give the other verdict.

use super::cells::{Cells, Edge, is_dashes};
use super::list::List;
use super::places::{Item, NOT_PAIRS, Place, Spelling};
use super::table::{Row, TAG, Token};
use super::{Aside, EXPECTED, labels};
use crate::explain::walk::Walk;
use itertools::{Itertools, iproduct};
use knight_cli::error::on_line;
use knight_cli::numbering::Numbering;
use knight_core::board::Board;
use std::io;

/// The squares of the smallest tour that has a move.
const LEAST_TOUR: usize = 12;
/// So many rows that look like moves may be titles.
const MOST_TITLES: usize = 3;
/// A slip in a list spoils at most four steps in a row.
const MOST_SPOILED: usize = 4;

/// Why a `grid` that is no tour may still stand for one, and the edge to point at.
pub fn of_grid(
    grid: &Numbering,
    board: Board,
    first: u32,
    has_header: bool,
) -> io::Result<Option<(Edge, String)>> {
    let doubt = |doubt: &str| Ok(Some((Edge::FirstRow, doubt.to_string())));
    let (numbers, cols) = (grid.numbers(), board.cols as usize);
    let squares = numbers.iter().map(|&index| board.square(index.wrapping_sub(first) as usize));
    if grid.is_complete() {
        let is_path = squares.tuple_windows().all(|(from, to)| from.attacks(to));
        return if is_path {
            doubt("the numbers look like squares in order, not like move numbers")
        } else {
            Ok(None)
        };
    }
    let distinct = numbers.len() - grid.gaps().count();
    if distinct >= 3 && numbers.iter().filter(|&&n| grid.times(n) == Some(2)).count() > distinct {
        return doubt("most numbers repeat, as if there were several grids");
    }
    if cols % 2 == 0 && numbers.iter().skip(1).step_by(2).all(|&number| number == 0) {
        return doubt("every second number is 0, as if they had decimal commas");
    }
    // The readings below cut lines away, which cannot fill a gap among the early numbers.
    let well_inside = board.rows.saturating_sub(5) * board.cols.saturating_sub(5);
    if grid.gaps().next() < Some(well_inside) && !numbers.contains(&Token::Dash.code()) {
        return Ok(None);
    }
    let whole = Cells::copied(numbers, cols)?;
    let mut undashed = Cells::copied(numbers, cols)?;
    let is_rule = |row: usize| is_dashes(numbers[row * cols..][..cols].iter().copied());
    let has_rules = has_header || (0..whole.rows()).filter(|&row| is_rule(row)).count() > 1;
    undashed.retain(|row| !has_rules || !is_rule(row), |col| !is_dashes(whole.column(col)));
    if undashed.codes.len() < numbers.len() {
        labels::strip(&mut undashed, None)?;
        if undashed.into_numbering()?.is_tour() {
            return doubt("cannot tell whether the dashes are separators or unvisited squares");
        }
    }
    // An edge of plain numbers may hold sums, or a heading.
    let is_plain = |edge: &Edge| {
        whole.edge(*edge).any(|code| (1..TAG).contains(&code))
            && whole.edge(*edge).skip(1).all(|code| code < TAG)
    };
    for edges in Edge::ALL.into_iter().filter(is_plain).powerset().skip(1) {
        let mut inside = Cells::copied(numbers, cols)?;
        edges.iter().for_each(|&edge| inside.remove(edge));
        labels::strip(&mut inside, None)?;
        if inside.codes.len() > 1 && inside.into_numbering()?.is_tour() {
            return Ok(Some((
                edges[0],
                format!("cannot tell whether the {} belongs to the tour", edges[0].name()),
            )));
        }
    }
    Ok(None)
}

/// Refuses a `walk` if its list can be read for the other verdict.
pub fn of_list<'a>(list: &List<'a>, walk: &Walk, aside: &Aside<'a>) -> io::Result<()> {
    let named = |row: &Row| {
        let files = row.tokens().filter(|token| matches!(token, Token::File(_)));
        files.count().max(list.spelling.places(*row).count())
    };
    let several = |line: u32| on_line(line, "found several tours; give only one");
    let in_doubt = |line: u32| on_line(line, "cannot tell whether a square here is title or tour");
    let numbers_aside = aside.rows().flat_map(Row::tokens).filter(|token| token.is_cell());
    let doubt = if aside.rows().map(|row| named(&row)).sum::<usize>()
        >= LEAST_TOUR.max(list.places.len() / 2)
    {
        aside.rows().max_by_key(named).map(|row| several(row.line))
    } else if walk.is_tour {
        remarked_move(list, walk, aside).map(in_doubt)
    } else if numbers_aside.count() > list.places.len() + 10 {
        // A few stray squares are no tour, beside so much that could not be read.
        aside.rows().max_by_key(|row| row.codes.len()).map(|row| list.unexpected(row, EXPECTED))
    } else {
        (tour_among_others(list, walk).map(several))
            .or_else(|| damaged_row(list, aside))
            .or_else(|| {
                missing_square(list, walk, aside)
                    .or_else(|| other_end(list, walk, aside))
                    .map(in_doubt)
            })
            .or_else(|| other_spelling(list))
    };
    doubt.map_or(Ok(()), Err)
}

fn tour_through(list: &List, places: &[Place]) -> Option<Walk> {
    list.walk(places.iter().copied()).ok().filter(|walk| walk.is_tour)
}

/// The line of a move such as `c5 (the end)` that would spoil the tour above it.
fn remarked_move<'a>(list: &List<'a>, tour: &Walk, aside: &Aside<'a>) -> Option<u32> {
    let row = *aside.below.first()?;
    let next = list.items(row).find(|item| !matches!(item, Item::MoveNumber(_)))?.place()?;
    let longer = list.walk(list.places.iter().copied().chain([next])).ok()?;
    (Some(&next) != list.places.last() && longer.board == tour.board && !longer.is_tour)
        .then_some(row.line)
}

/// The line at which a whole tour meets another walk.
fn tour_among_others(list: &List, walk: &Walk) -> Option<u32> {
    let (places, area) = (&list.places, walk.board.area() as usize);
    let rest = places.len().checked_sub(area).filter(|&rest| rest >= LEAST_TOUR)?;
    let ends = [(&places[..area], area), (&places[rest..], rest)];
    let (_, index) = ends.into_iter().find(|(part, _)| tour_through(list, part).is_some())?;
    Some(list.line_of(index))
}

/// The line of a title or footer that names a square which the list lacks.
fn missing_square(list: &List, walk: &Walk, aside: &Aside) -> Option<u32> {
    let Board { rows, cols } = walk.board;
    let is_missing = |at: Place| {
        // It may have a piece's letter.
        let at = if at.col > cols && list.spelling == Spelling::Squares {
            Place::new(at.row, (at.col - 1) % 26 + 1)
        } else {
            at
        };
        at.row <= rows && at.col <= cols && !list.places.contains(&at)
    };
    let named =
        aside.rows().flat_map(|row| list.spelling.places(row).map(move |at| (row.line, at)));
    named.take(100).find(|&(_, at)| is_missing(at)).map(|(line, _)| line)
}

/// The error that a row next to the list looks like one of its own, with a slip of the pen.
fn damaged_row<'a>(list: &List<'a>, aside: &Aside<'a>) -> Option<io::Error> {
    let is_damaged = |row: &Row<'a>| {
        let mut items =
            list.items(*row).filter(|item| !matches!(item, Item::MoveNumber(_))).peekable();
        let is_short = |item: Item| {
            item.other().is_none_or(|word| list.table.show(word).len() <= "\"a?\"".len())
        };
        let is_half_a_pair = list.spelling == Spelling::Pairs
            && row.codes.len() == 2
            && row.tokens().any(Token::is_cell);
        is_half_a_pair || items.peek().is_some() && items.all(is_short)
    };
    let row = aside.neighbours().find(is_damaged)?;
    Some(list.unexpected(row, list.spelling.example()))
}

/// The line of a first or last row that may be a title or a footer.
fn other_end(list: &List, walk: &Walk, aside: &Aside) -> Option<u32> {
    let (first, last) = (list.rows().next()?, list.rows().last()?);
    let count = |row: Row| list.spelling.places(row).count();
    let follows_words = aside.above.last().map_or(0, |row| row.end()) != first.start;
    let titles = list.rows().take(MOST_TITLES).scan(0, |skipped, row| {
        *skipped += count(row);
        Some(skipped.div_ceil(list.mentions))
    });
    let heads = [0].into_iter().chain(follows_words.then_some(1)).chain(titles);
    iproduct!(heads, [0, count(last)]).skip(1).find_map(|(skipped, dropped)| {
        let middle = list.places.get(skipped..list.places.len().checked_sub(dropped)?)?;
        let tour = tour_through(list, middle).filter(|_| middle.len() > 1)?;
        // One move too many is a common fault, so a last row is in doubt only off the board.
        (dropped == 0 || tour.board != walk.board).then_some(if skipped > 0 {
            first.line
        } else {
            last.line
        })
    })
}

/// The error that the places are not written as they were read.
fn other_spelling(list: &List) -> Option<io::Error> {
    let places = &list.places;
    if list.spelling == Spelling::Squares {
        let is_spelled = |letters: &&[u8; 2]| {
            places
                .iter()
                .zip(letters.iter().cycle())
                .all(|(at, letter)| at.col == u32::from(letter % 32))
        };
        let found = [b"rc", b"xy"].iter().find(|letters| places.len() > 1 && is_spelled(letters));
        return found.map(|_| {
            on_line(list.line_of(0), "found letters before rows and columns; write ROW,COL")
        });
    }
    let is_lost = |run: &[Place]| run.iter().tuple_windows().all(|(from, &to)| !from.attacks(to));
    if let Some(index) = places.windows(MOST_SPOILED + 2).position(is_lost) {
        return Some(on_line(list.line_of(index + 1), NOT_PAIRS));
    }
    let (top, left) =
        (places.iter().map(|at| at.row).min()?, places.iter().map(|at| at.col).min()?);
    let shifted =
        list.walk(places.iter().map(|at| Place::new(at.row - top, at.col - left))).ok()?;
    shifted.is_tour.then(|| {
        on_line(list.line_of(0), "the rows and columns must both count from 0, or both from 1")
    })
}
