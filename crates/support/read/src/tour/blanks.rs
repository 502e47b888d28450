//! Cells that are not written at all: blanks between aligned numbers, and trimmed tabs.

use super::table::{BLANK, EMPTY, Row, Table, Token};
use crate::error::{Error, Result};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;

const MOST_CELLS: usize = 20_000_000;
const MOST_COLUMNS: usize = 1_000_000;

/// Cells that line up on one `side`. That side is at `first`, and then at every `step`.
struct Alignment {
    side: usize,
    first: u32,
    step: u32,
    cols: usize,
}

/// The codes of `table`, with a cell for each blank. With `has_empty_rows`, an empty line is a row.
pub fn filled_in(table: &Table, given: Option<Board>, has_empty_rows: bool) -> Result<Vec<u32>> {
    // Only a letter may label a row here.
    let label = |row: Row| usize::from(table.word(Token::of(row.codes[0])).len() == 1);
    let cells = |row: Row| row.start + label(row)..row.end - 1;
    let is_plain = |row: &Row| row.tokens().skip(label(*row)).all(Token::is_cell);
    let plain = table.whole_rows().filter(is_plain);
    let alignment = Alignment::of(table, plain.clone().flat_map(cells));
    let is_trimmed =
        table.has_tabs && plain.clone().all(|row| !row.codes.ends_with(&[BLANK.code()]));
    let lengths = plain.clone().map(|row| row.codes.len());
    // One more column has room for labels.
    let room =
        given.filter(|_| is_trimmed).map(|it| lengths.fold(it.cols as usize + 1, usize::max));
    let cols = alignment.as_ref().map(|it| it.cols).or(room);
    let (top, bottom) = plain.map(|row| row.line).minmax().into_option().unwrap_or_default();

    let mut codes = Vec::new();
    for row in table.whole_rows() {
        let (start, length) = (codes.len() + label(row), row.codes.len());
        if row.tokens().all(|token| token == EMPTY) {
            let is_row = has_empty_rows && (given.is_some() || (top..bottom).contains(&row.line));
            match cols.or((length > 1).then_some(length)).filter(|_| is_row) {
                Some(cols) => fill(&mut codes, start + cols)?,
                None => continue,
            }
        } else {
            let is_plain = is_plain(&row);
            for at in row.start..row.end - 1 {
                let aligned = alignment.as_ref().filter(|_| is_plain && cells(row).contains(&at));
                fill(&mut codes, aligned.map_or(0, |it| start + it.column(table.edges[at])))?;
                limits::push(&mut codes, table.codes[at])?;
            }
            fill(&mut codes, cols.filter(|_| is_plain).map_or(0, |cols| start + cols))?;
        }
        limits::push(&mut codes, Token::End(row.line).code())?;
    }
    Ok(codes)
}

fn fill(codes: &mut Vec<u32>, length: usize) -> Result<()> {
    if length > MOST_CELLS {
        return Err(Error::other(format!("blanks may make at most {MOST_CELLS} cells")));
    }
    (codes.len()..length).try_for_each(|_| limits::push(codes, BLANK.code()))
}

impl Alignment {
    /// How these `cells` line up, if they do. Those between tabs never need to.
    fn of(table: &Table, cells: impl Iterator<Item = usize> + Clone) -> Option<Alignment> {
        let edges = cells.filter_map(|at| table.edges.get(at).filter(|_| !table.has_tabs));
        let widest = edges.clone().map(|[start, end]| end - start).max()?;
        [1, 0].into_iter().find_map(|side| {
            let places = edges.clone().map(|edge| edge[side]).unique().take(MOST_COLUMNS);
            let places = places.sorted().collect_vec();
            let step = places.iter().tuple_windows().map(|(left, right)| right - left).min()?;
            let (first, cols) = (places[0], ((places.last()? - places[0]) / step + 1) as usize);
            let is_even = step > widest && places.iter().all(|at| (at - first) % step == 0);
            (is_even && places.len() < MOST_COLUMNS).then_some(Alignment {
                side,
                first,
                step,
                cols,
            })
        })
    }

    fn column(&self, edges: [u32; 2]) -> usize {
        ((edges[self.side] - self.first) / self.step) as usize
    }
}
