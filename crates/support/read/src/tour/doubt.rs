//! Other plausible readings of a file. Where one would change the verdict, there is no verdict.
//!
//! Each check has a tiny file that needs it. There `/` ends a line, and TOUR is a whole tour.

use super::cells::{Cells, Edge, is_dashes};
use super::items::{Item, Place, Spelling};
use super::list::{Entry, List, MOST_RUNS};
use super::table::{EXPECTED, Table, Token};
use crate::error::{Error, Result, unexpected, unsure};
use crate::walk::{LEAST_MARK, Walk};
use itertools::{Itertools, iproduct};
use std::ops::Range;

/// The squares of the smallest tour that has a move.
const LEAST_TOUR: usize = 12;
/// So many rows that look like moves may be titles.
const MOST_TITLES: usize = 3;

/// Refuses a grid on this `line` that is no tour, but may stand for one.
pub fn of_grid(walk: &Walk, line: u32) -> Result<()> {
    let Some(grid) = walk.grid().filter(|_| !walk.is_tour) else { return Ok(()) };
    let (numbers, board, cols) = (grid.numbers(), walk.board, walk.board.cols as usize);
    // `0 6 8 1 / 7 9 2 11 / 5 3 10 4`: each square's index, in the order of the moves.
    let squares = numbers.iter().map(|n| board.square(n.wrapping_sub(walk.first) as usize));
    if grid.is_complete() && squares.tuple_windows().all(|(from, to)| from.attacks(to)) {
        return Err(unexpected(line, "squares in order, by index", "move numbers, a1 or ROW,COL"));
    }
    // `1 4 7 10 / 12 9 2 5 / 3 6 11 8`, twice.
    let distinct = walk.area() - grid.gaps().count();
    if distinct >= 3 && numbers.iter().filter(|&&n| grid.times(n) == Some(2)).count() > distinct {
        return Err(unsure(line, "this is one grid or several: most numbers repeat"));
    }
    // `1,0 4,0 7,0 10,0 / 12,0 9,0 2,0 5,0 / 3,0 6,0 11,0 8,0`
    let zeros = |skip: usize| numbers.iter().skip(skip).step_by(2).filter(|&&n| n == 0).count();
    if cols % 2 == 0 && 2 * zeros(1) == numbers.len() && 2 * zeros(0) < zeros(1) {
        return Err(unsure(line, "every second number is 0, or the commas are decimal"));
    }
    Ok(())
}

/// Refuses a grid on these `lines` that would be a tour without some of its rows or columns.
pub fn of_edges(walk: &Walk, (line, last_line): (u32, u32), has_header: bool) -> Result<()> {
    let Some(grid) = walk.grid().filter(|_| !walk.is_tour) else { return Ok(()) };
    let (numbers, board, cols) = (grid.numbers(), walk.board, walk.board.cols as usize);
    // Cutting lines away cannot fill a gap among the early numbers.
    let well_inside = board.rows.saturating_sub(5) * board.cols.saturating_sub(5);
    if grid.gaps().next() < Some(well_inside) && !numbers.contains(&Token::Dash.code()) {
        return Ok(());
    }
    let whole = Cells::copied(numbers, cols)?;
    let is_tour_after = |cut: &dyn Fn(&mut Cells)| -> Result<bool> {
        let mut rest = Cells::copied(numbers, cols)?;
        cut(&mut rest);
        rest.strip_labels(None)?;
        Ok((2..numbers.len()).contains(&rest.codes.len()) && rest.into_walk(false)?.is_tour)
    };
    // `- 1 4 7 10 / - 12 9 2 5 / - 3 6 11 8`
    let is_rule = |row: usize| is_dashes(whole.row(row));
    let has_rules = has_header || (0..whole.rows()).filter(|&row| is_rule(row)).count() > 1;
    let is_kept = |row: usize| !has_rules || !is_rule(row);
    if is_tour_after(&|rest| rest.retain(is_kept, |col| !is_dashes(whole.column(col))))? {
        return Err(unsure(line, "the dashes are separators or unvisited squares"));
    }
    // `1 4 7 10 22 / 12 9 2 5 28 / 3 6 11 8 28`: an edge may hold sums, or a heading.
    let is_plain = |&edge: &Edge| {
        whole.edge(edge).any(|code| (1..LEAST_MARK).contains(&code))
            && whole.edge(edge).skip(1).all(|code| code < LEAST_MARK)
    };
    for edges in Edge::ALL.into_iter().filter(is_plain).powerset().skip(1) {
        if is_tour_after(&|rest| edges.iter().for_each(|&edge| rest.remove(edge)))? {
            let line = if edges[0] == Edge::LastRow { last_line } else { line };
            return Err(unsure(line, format!("the {} belongs to the tour", edges[0].name())));
        }
    }
    Ok(())
}

/// Refuses a `walk` if its `list` can be read as another.
pub fn of_list(list: &List, walk: &Walk) -> Result<()> {
    let of_any = [other_tour, stray_inside, stray_beside, loose_square];
    let of_broken = [much_unread, other_end, other_order, other_spelling];
    let mut checks = of_any.iter().chain(of_broken.iter().filter(|_| !walk.is_tour));
    checks.find_map(|check| check(list, walk)).map_or(Ok(()), Err)
}

/// Refuses a walk to finish whose moves or squares may not be those of its `list`. Neither
/// changes whether a walk is a tour, but both change how it goes on.
pub fn of_begun(list: &List) -> Result<()> {
    let has_pairs = list.spelling != Spelling::Squares;
    skipped_number(list)
        .or_else(|| has_pairs.then(|| column_first(list.table))?)
        .map_or(Ok(()), Err)
}

/// `1=a1, 25=c2`: numbers that do not count the moves one by one.
fn skipped_number(list: &List) -> Option<Error> {
    let Range { start, end } = list.body;
    let numbers = (start..end).filter_map(|at| Some((at, list.entries[at].item.number()?)));
    // In `Tour 7: a1 b3 c5`, the number belongs to the title.
    let has_title = list.follows_words() && list.places.len() > 2;
    let (mut counted, mut next, mut other) = (0, None, None);
    for (at, number) in numbers {
        match number == next.unwrap_or(number.min(1)) {
            true => (counted, next) = (counted + 1, Some(number + 1)),
            false if at == start && has_title => {}
            false => other = other.or(Some((at, number))),
        }
    }
    let (at, number) = other.filter(|_| counted + list.mentions <= list.places.len())?;
    let expected = "the moves one after another; to give single numbers, write a grid";
    Some(unexpected(list.row(at).line, format!("the number {number}"), expected))
}

/// `col,row / 2,1 / 4,2`, and `x,y`, which does not say which is the row.
fn column_first(table: &Table) -> Option<Error> {
    let is_row = |token: Token| match table.word(token).to_lowercase().as_str() {
        "r" | "row" | "행" => Some(true),
        "c" | "col" | "column" | "y" | "rank" | "열" => Some(false),
        _ => None,
    };
    let expected = "ROW,COL from the top left, with the row first, or squares such as a1";
    let heading = table.rows_from(0).find_map(|row| {
        let word = row.tokens().find(|&token| is_row(token).is_some())?;
        (!is_row(word)?).then(|| unexpected(row.line, table.show(word), expected))
    });
    heading.or_else(|| column_first(table.comments.as_ref()?))
}

/// `Q1 / 0 0 to 2 2 / 1 2 to 3 3 / 2 0 to 1 1`: few squares, beside much that could not be read.
fn much_unread(list: &List, _: &Walk) -> Option<Error> {
    let own = list.row(list.body.start).start..list.row(list.body.end - 1).end;
    let aside = list.table.rows_from(0).filter(|row| !own.contains(&row.start));
    let unread: usize = aside.clone().map(|row| row.count(Token::is_cell)).sum();
    let longest = aside.max_by_key(|row| row.codes.len())?;
    (unread > list.places.len() + 10).then(|| list.table.refusal(longest, EXPECTED))
}

/// A second walk, among what is set aside, or before or after a whole tour.
fn other_tour(list: &List, walk: &Walk) -> Option<Error> {
    let (places, body, area) = (&list.places, &list.body, walk.area());
    // `Q1 / a3 (start) c2 a1 b3 d2`
    let is_square = |item: Item| matches!(item, Item::Place(_) | Item::Word(Token::File(_)));
    let outside = (0..body.start).chain(body.end..list.entries.len());
    let many = (places.len() / 2).clamp(LEAST_TOUR, MOST_RUNS).min(places.len() + 3);
    if let Some(at) = outside.filter(|&at| is_square(list.entries[at].item)).nth(many - 1) {
        return Some(unsure(list.row(at).line, "these squares are a part of the tour, or another"));
    }
    // `TOUR / TOUR`
    let rest = places.len().checked_sub(area).filter(|&rest| rest >= LEAST_TOUR)?;
    let is_tour = |part: &[Place]| list.walk(part, false).is_ok_and(|walk| walk.is_tour);
    let ends = [(&places[..area], area), (&places[rest..], rest)];
    let (_, index) = ends.into_iter().find(|(part, _)| is_tour(part))?;
    Some(unexpected(list.line_of(index), "several tours", "one"))
}

/// Whether a word is a square with a slip of the pen, a negative number, or `...`.
fn is_slip(word: &str) -> bool {
    matches!(word.as_bytes(), [] | [_, b'0'..=b'9' | b'l' | b'I' | b'O' | b'?'] | [b'0'..=b'9', _])
        || word.contains("...")
        || word.contains('…')
}

fn is_letter(word: &str) -> bool {
    word.len() == 1 && word.starts_with(char::is_alphabetic)
}

/// Something among the squares that looks like one, or stands where the walk lacks one.
fn stray_inside(list: &List, walk: &Walk) -> Option<Error> {
    let (table, body) = (list.table, &list.body);
    let spoils = |at: usize| {
        let step =
            list.places_in(body.start..at).next_back().zip(list.places_in(at..body.end).next());
        !walk.is_tour && step.is_some_and(|(from, to)| from != to && !from.attacks(to))
    };
    let is_word = |at: usize| list.entries[at].item.word().is_some();
    let has_move_numbers = list.numbers().nth(2).is_some();
    let stray = |at: usize| match list.entries[at].item {
        // `a1 b3 al d2 b1`
        Item::Word(word) if is_slip(table.word(word)) => Some(word),
        Item::Word(_) if walk.is_tour || is_word(at - 1) => None,
        // `a1 / b3 / c / d2 / b1`
        Item::Word(word) if is_letter(table.word(word)) && !is_word(at + 1) => Some(word),
        // `a1 / b3 / ｃ５ / d3`
        Item::Word(word) if spoils(at) => Some(word),
        // `a1 b3 5 d3`
        Item::Number(number) if !has_move_numbers && spoils(at) => Some(Token::Number(number)),
        _ => None,
    };
    let (at, token) = body.clone().find_map(|at| Some((at, stray(at)?)))?;
    Some(unexpected(list.row(at).line, table.show(token), list.spelling.example()))
}

/// A mistyped square just before or after the others.
fn stray_beside(list: &List, walk: &Walk) -> Option<Error> {
    let (table, body, has_pairs) = (list.table, &list.body, list.spelling != Spelling::Squares);
    let sides = [(body.start.wrapping_sub(1), body.start), (body.end, body.end - 1)];
    sides.into_iter().find_map(|(at, end)| {
        let (entry, row) = (list.entries.get(at)?, list.row(at));
        let is_in_line = entry.row == list.entries[end].row || row.count(Token::is_text) == 1;
        let word = match row.tokens().collect_tuple().filter(|_| has_pairs) {
            Some((Token::Number(_), half) | (half, Token::Number(_))) => half,
            _ => entry.item.word().filter(|_| is_in_line && !has_pairs)?,
        };
        let is_stray = match table.word(word) {
            // `TOUR / -1,2`: a move off the board, even after a whole tour.
            "" => has_pairs && word == Token::MinusOne,
            text if has_pairs => text.starts_with('-') || text == "NaN",
            // `TOUR / a0`, and so is this.
            text if matches!(text.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'0']) => true,
            // `a1 b3 c5 dl`
            text => !walk.is_tour && (is_slip(text) || is_letter(text)),
        };
        is_stray.then(|| unexpected(row.line, table.show(word), list.spelling.example()))
    })
}

/// A square among the words outside, which the walk lacks, or which stands where a move would.
fn loose_square(list: &List, walk: &Walk) -> Option<Error> {
    let (body, places) = (&list.body, &list.places);
    let (first, last) = (places[0], places[places.len() - 1]);
    let runs = list.runs(0..body.start).chain(list.runs(body.end..list.entries.len()));
    runs.take(MOST_RUNS).find_map(|run| {
        let (row, is_above) = (list.row(run.span.start), run.span.start < body.start);
        let (end, near) = if is_above { (body.start, first) } else { (body.end - 1, last) };
        let is_beside =
            row.line == list.row(end).line && (!is_above || row.start == list.row(end).start);
        // As in `b4 is the end`, words may name an end again.
        let is_bare = run.span.len() == 1 && !matches!(row.tokens().next(), Some(Token::Word(_)));
        let is_end = |at: Place| match run.leads {
            true => is_bare && (at == near || at == first && walk.closes()),
            false => at == first || at == last,
        };
        let is_doubtful = |at: &Place| match places.contains(at) {
            // `TOUR / b2 (the end)`
            true => (run.leads || is_beside) && !is_end(*at),
            // `a1 b3 c5 oops h8`
            false if is_beside && !is_above => true,
            // `First: a3 / c2 / a1 / b3`
            false => !walk.is_tour && at.row <= walk.board.rows && at.col <= walk.board.cols,
        };
        let place = list.places_in(run.span.clone()).take(MOST_RUNS).find(is_doubtful)?;
        Some(unsure(row.line, format!("{} belongs to the tour", list.name(place))))
    })
}

/// A first or last row, or square, that may be a title or a footer.
fn other_end(list: &List, walk: &Walk) -> Option<Error> {
    let (places, body) = (&list.places, &list.body);
    let rows = || list.entries[body.clone()].chunk_by(|a, b| a.row == b.row);
    let count = |row: &[Entry]| row.iter().filter_map(|entry| entry.item.place()).count();
    let title = |lines: usize| rows().take(lines).map(count).sum::<usize>().div_ceil(list.mentions);
    let titles = (1..=MOST_TITLES).map(title).collect_vec();
    let is_legal = places.iter().tuple_windows().all(|(from, &to)| from.attacks(to));
    let heads = [0, 1].into_iter().chain(titles.iter().copied()).unique();
    iproduct!(heads, [0, 1, count(rows().next_back()?)]).skip(1).find_map(|(head, tail)| {
        let middle = places.get(head..places.len().checked_sub(tail)?)?;
        let rest = list.walk(middle, false).ok().filter(|_| middle.len() > 1)?;
        // `B2 / TOUR`. One move too many is a common fault, so it must look like a title.
        let is_title =
            rest.is_tour && tail == 0 && (list.follows_words() || titles.contains(&head));
        // `TOUR / E2`
        let is_outside = rest.is_tour && rest.board != walk.board;
        // `Q1 / a3 / c2 / a1 / b3 / d2`
        let is_far_out = !is_legal
            && 2 * rest.area() < walk.area()
            && 3 * middle.len() > rest.area().max(LEAST_TOUR)
            && head + tail <= MOST_TITLES;
        let index = if head > 0 { 0 } else { places.len() - 1 };
        let question = format!("{} belongs to the tour", list.name(places[index]));
        (is_title || is_outside || is_far_out).then(|| unsure(list.line_of(index), question))
    })
}

/// `a1 3 / a2 12 / a3 1`: move numbers that give the squares another order than the file does.
fn other_order(list: &List, _: &Walk) -> Option<Error> {
    // In `Step 7/36`, the total is no move number.
    let total = list.numbers().map(|(_, number)| number).max();
    let numbers = list.numbers().filter(|&(_, number)| Some(number) != total);
    let (_, (entry, _)) = numbers.clone().tuple_windows().find(|(a, b)| a.1 >= b.1)?;
    let doubt = unsure(list.row(entry).line, "the numbers give the order of the squares");
    numbers.map(|(_, number)| number).all_unique().then_some(doubt)
}

/// `r1c1 r2c3 r3c1`: letters that name the row and the column, and are no files.
fn other_spelling(list: &List, _: &Walk) -> Option<Error> {
    let letters = || list.places.iter().map(|at| at.col);
    let spells =
        |two: &[u8]| letters().zip(two.iter().cycle()).all(|(a, b)| a == u32::from(b % 32));
    (list.places.len() > 1 && (spells(b"rc") || spells(b"xy")))
        .then(|| unexpected(list.line_of(0), "letters before rows and columns", "ROW,COL"))
}
