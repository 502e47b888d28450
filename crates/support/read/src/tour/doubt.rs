//! Other plausible readings of a file. Where one would change the verdict, there is no verdict.

use super::aside::Aside;
use super::cells::{Cells, Edge, is_dashes};
use super::items::{Item, Place, Spelling};
use super::list::{Entry, List, MOST_RUNS};
use super::table::{EXPECTED, Token};
use crate::error::{Error, Result, unexpected, unsure};
use crate::walk::{LEAST_MARK, Walk};
use itertools::{Itertools, iproduct};
use knight_core::board::Board;

/// The squares of the smallest tour that has a move.
const LEAST_TOUR: usize = 12;
/// So many rows that look like moves may be titles.
const MOST_TITLES: usize = 3;
/// A slip in a list spoils at most four steps in a row.
const MOST_SPOILED: usize = 4;

/// Refuses `numbers` that are the indices of a path's squares, on a board of any width.
pub fn of_indices(numbers: &[u32], line: u32) -> Result<()> {
    let first = numbers.iter().min().map_or(0, |&least| least.min(1));
    let is_path = |cols: u32| {
        let squares = numbers.iter().map(|n| Board { rows: 1, cols }.square((n - first) as usize));
        squares.tuple_windows().all(|(from, to)| from.attacks(to))
    };
    // The first move tells the width, near enough.
    let gap = if numbers.len() >= LEAST_TOUR { numbers[0].abs_diff(numbers[1]) } else { 0 };
    match [gap.saturating_sub(2), gap + 2, gap / 2, gap.div_ceil(2)]
        .into_iter()
        .any(|cols| cols > 2 && is_path(cols))
    {
        true => Err(unexpected(line, "squares in order, by index", "move numbers, a1 or ROW,COL")),
        false => Ok(()),
    }
}

/// Refuses a grid on these `lines` that is no tour, but may stand for one.
pub fn of_grid(walk: &Walk, (line, last_line): (u32, u32), has_header: bool) -> Result<()> {
    let Some(grid) = walk.grid().filter(|_| !walk.is_tour) else { return Ok(()) };
    if grid.is_complete() {
        return of_indices(grid.numbers(), line);
    }
    let (numbers, board, cols) = (grid.numbers(), walk.board, walk.board.cols as usize);
    let distinct = walk.area() - grid.gaps().count();
    if distinct >= 3 && numbers.iter().filter(|&&n| grid.times(n) == Some(2)).count() > distinct {
        return Err(unsure(line, "this is one grid or several: most numbers repeat"));
    }
    let zeros = |skip: usize| numbers.iter().skip(skip).step_by(2).filter(|&&n| n == 0).count();
    if cols % 2 == 0 && 2 * zeros(1) == numbers.len() && 2 * zeros(0) < zeros(1) {
        return Err(unsure(line, "every second number is 0, or the commas are decimal"));
    }
    // The readings below cut lines away, which cannot fill a gap among the early numbers.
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
    let is_rule = |row: usize| is_dashes(whole.row(row));
    let has_rules = has_header || (0..whole.rows()).filter(|&row| is_rule(row)).count() > 1;
    let is_kept = |row: usize| !has_rules || !is_rule(row);
    if is_tour_after(&|rest| rest.retain(is_kept, |col| !is_dashes(whole.column(col))))? {
        return Err(unsure(line, "the dashes are separators or unvisited squares"));
    }
    // An edge of plain numbers may hold sums, or a heading.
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
pub fn of_list(list: &List, walk: &Walk, aside: &Aside) -> Result<()> {
    let if_no_tour = || {
        let numbers_aside = aside.rows().map(|row| row.count(Token::is_cell)).sum::<usize>();
        // A few stray squares are no tour, beside so much that could not be read.
        let unread = aside.rows().max_by_key(|row| row.codes.len());
        let unread = unread.filter(|_| numbers_aside > list.places.len() + 10);
        (unread.map(|row| list.table.refusal(row, EXPECTED)))
            .or_else(|| other_end(list, walk))
            .or_else(|| other_order(list))
            .or_else(|| other_spelling(list))
    };
    let doubt = other_tour(list, walk)
        .or_else(|| stray_inside(list, walk))
        .or_else(|| stray_beside(list).filter(|_| !walk.is_tour))
        .or_else(|| loose_square(list, walk))
        .or_else(|| (!walk.is_tour).then(if_no_tour)?);
    doubt.map_or(Ok(()), Err)
}

/// A second walk, among what is set aside, or before or after a whole tour.
fn other_tour(list: &List, walk: &Walk) -> Option<Error> {
    let is_square =
        |&at: &usize| matches!(list.entries[at].item, Item::Place(_) | Item::Word(Token::File(_)));
    let mut outside =
        (0..list.body.start).chain(list.body.end..list.entries.len()).filter(is_square);
    let (places, area) = (&list.places, walk.area());
    if let Some(entry) = outside.nth((places.len() / 2).clamp(LEAST_TOUR, MOST_RUNS) - 1) {
        return Some(unsure(
            list.row(entry).line,
            "these squares are a part of the tour, or another",
        ));
    }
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

/// Something among the squares that looks like one, or stands where the walk lacks one.
fn stray_inside(list: &List, walk: &Walk) -> Option<Error> {
    let (table, body) = (list.table, &list.body);
    let spoils = |at: usize| {
        let (before, after) =
            (list.places_in(body.start..at).next_back(), list.places_in(at..body.end).next());
        !walk.is_tour && before.zip(after).is_some_and(|(from, to)| from != to && !from.attacks(to))
    };
    let is_word = |at: usize| list.entries[at].item.word().is_some();
    let is_square = |at: usize, word: &str| {
        let is_letter = word.len() == 1
            && word.starts_with(char::is_alphabetic)
            && !is_word(at - 1)
            && !is_word(at + 1);
        is_slip(word)
            || is_letter && !walk.is_tour
            || list.spelling != Spelling::Squares && word.parse::<f64>().is_ok()
    };
    let has_move_numbers = list.numbers().nth(2).is_some();
    body.clone().find_map(|at| {
        let (token, is_suspect) = match list.entries[at].item {
            Item::Word(word) => {
                (word, is_square(at, table.word(word)) || !is_word(at - 1) && spoils(at))
            }
            Item::Number(number) => (Token::Number(number), !has_move_numbers && spoils(at)),
            Item::Place(_) => return None,
        };
        is_suspect
            .then(|| unexpected(list.row(at).line, table.show(token), list.spelling.example()))
    })
}

/// A word just before or after the squares that may be one more.
fn stray_beside(list: &List) -> Option<Error> {
    let (table, body) = (list.table, &list.body);
    let sides = [(body.start.wrapping_sub(1), body.start), (body.end, body.end - 1)];
    sides.into_iter().find_map(|(at, end)| {
        let (entry, row) = (list.entries.get(at)?, list.row(at));
        let entries = list.entries.iter().filter(|other| other.row == entry.row);
        let mut words = entries.filter_map(|other| other.item.word());
        let word = entry.item.word().or(words.clone().next())?;
        let is_short = |word: Token, most: usize| {
            is_slip(table.word(word))
                || table.word(word).len() <= most
                    && table.word(word).starts_with(char::is_alphabetic)
        };
        let is_half_a_pair = list.spelling != Spelling::Squares
            && row.codes.len() == 2
            && row.count(Token::is_cell) > 0;
        let is_suspect = match entry.row == list.entries[end].row {
            true => is_short(word, 1),
            false => is_half_a_pair || words.all(|word| is_short(word, 2)),
        };
        is_suspect.then(|| unexpected(row.line, table.show(word), list.spelling.example()))
    })
}

fn title_or_tour(list: &List, line: u32, place: Place) -> Error {
    unsure(line, format!("{} belongs to the tour", list.name(place)))
}

/// A square among the words outside, which the walk lacks, or which stands where a move would.
fn loose_square(list: &List, walk: &Walk) -> Option<Error> {
    let (body, places) = (&list.body, &list.places);
    let (first, last) = (places[0], places[places.len() - 1]);
    let runs = list.runs(0..body.start).chain(list.runs(body.end..list.entries.len()));
    runs.take(MOST_RUNS).find_map(|run| {
        let (row, is_above) = (list.row(run.span.start), run.span.start < body.start);
        let is_beside = match is_above {
            true => row.start == list.row(body.start).start,
            false => row.line == list.row(body.end - 1).line,
        };
        // As in `b4 is the end`, words may name an end again.
        let is_bare = run.span.len() == 1 && !matches!(row.tokens().next(), Some(Token::Word(_)));
        let is_end = |at: Place| match run.leads {
            true => {
                is_bare
                    && (at == if is_above { first } else { last } || at == first && walk.closes())
            }
            false => at == first || at == last,
        };
        let is_like_a_move = run.leads || is_beside;
        let is_doubtful = |at: &Place| match places.contains(at) {
            true => is_like_a_move && !is_end(*at),
            false if is_beside && !is_above => true,
            false => !walk.is_tour && at.row <= walk.board.rows && at.col <= walk.board.cols,
        };
        let place = list.places_in(run.span.clone()).take(MOST_RUNS).find(is_doubtful)?;
        Some(title_or_tour(list, row.line, place))
    })
}

/// A first or last row, or square, that may be a title or a footer.
fn other_end(list: &List, walk: &Walk) -> Option<Error> {
    let (places, body) = (&list.places, &list.body);
    let rows = || list.entries[body.clone()].chunk_by(|a, b| a.row == b.row);
    let count = |row: &[Entry]| row.iter().filter_map(|entry| entry.item.place()).count();
    let titles = rows().map(count).take(MOST_TITLES).scan(0, |sum, count| {
        *sum += count;
        Some((*sum).div_ceil(list.mentions))
    });
    let titles = titles.collect_vec();
    let follows_words =
        body.start > 0 && list.entries[body.start - 1].row == list.entries[body.start].row;
    let is_legal = places.iter().tuple_windows().all(|(from, &to)| from.attacks(to));
    let heads = [0, 1].into_iter().chain(titles.iter().copied()).unique();
    iproduct!(heads, [0, 1, count(rows().next_back()?)]).skip(1).find_map(|(head, tail)| {
        let middle =
            places.get(head..places.len().checked_sub(tail)?).filter(|rest| rest.len() > 1)?;
        let rest = list.walk(middle, false).ok()?;
        // One move too many is a common fault, so a square on the board must look like a title.
        let is_title = tail == 0 && (follows_words || titles.contains(&head));
        let is_far_out = !is_legal
            && 2 * rest.area() < walk.area()
            && 3 * middle.len() > rest.area().max(LEAST_TOUR)
            && head + tail <= MOST_TITLES;
        let index = if head > 0 { 0 } else { places.len() - 1 };
        (rest.is_tour && (is_title || rest.board != walk.board) || is_far_out)
            .then(|| title_or_tour(list, list.line_of(index), places[index]))
    })
}

/// Move numbers that give the squares another order than the file does.
fn other_order(list: &List) -> Option<Error> {
    // In `Step 7/36`, the total is no move number.
    let numbers = list.numbers().collect_vec();
    let total = numbers.iter().map(|&(_, number)| number).max();
    let numbers = numbers.into_iter().filter(|&(_, number)| Some(number) != total).collect_vec();
    let (_, &(entry, _)) = numbers.iter().tuple_windows().find(|(a, b)| a.1 >= b.1)?;
    let moves = list.places.iter().tuple_windows().filter(|&(from, &to)| from.attacks(to)).count();
    (numbers.iter().map(|&(_, number)| number).all_unique() || 2 * moves < list.places.len())
        .then(|| unsure(list.row(entry).line, "the numbers give the order of the squares"))
}

/// Places that are not written as they were read.
fn other_spelling(list: &List) -> Option<Error> {
    let (places, line) = (&list.places, list.line_of(0));
    if list.spelling == Spelling::Squares {
        let is_spelled = |letters: &[u8; 2]| {
            places
                .iter()
                .zip(letters.iter().cycle())
                .all(|(at, letter)| at.col == u32::from(letter % 32))
        };
        return (places.len() > 1 && [b"rc", b"xy"].into_iter().any(is_spelled))
            .then(|| unexpected(line, "letters before rows and columns", "ROW,COL"));
    }
    let is_lost = |run: &[Place]| run.iter().tuple_windows().all(|(from, &to)| !from.attacks(to));
    if let Some(index) = places.windows(MOST_SPOILED + 2).position(is_lost) {
        return Some(unsure(list.line_of(index + 1), "these numbers are ROW,COL pairs"));
    }
    let (top, left) =
        (places.iter().map(|at| at.row).min()?, places.iter().map(|at| at.col).min()?);
    let shifted = places.iter().map(|at| Place::new(at.row - top, at.col - left)).collect_vec();
    (list.walk(&shifted, false).ok()?.is_tour && places.len() > 1)
        .then(|| unsure(line, "the rows and columns count from 0 or from 1"))
}
