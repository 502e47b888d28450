//! Cells that are not written at all: blanks between aligned numbers, and trimmed tabs.

use super::table::{BLANK, EMPTY, Row, Table, Token};
use crate::error::{Error, Result};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;

const MOST_CELLS: usize = 20_000_000;
const MOST_COLUMNS: usize = 1_000_000;

/// The codes of `table`, with a cell for each blank. With `has_empty_rows`, an empty line is a row.
pub fn filled_in(table: &Table, given: Option<Board>, has_empty_rows: bool) -> Result<Vec<u32>> {
    // Only a letter may label a row here.
    let label = |row: Row| usize::from(table.word(Token::of(row.codes[0])).len() == 1);
    let is_plain = |row: &Row| row.tokens().skip(label(*row)).all(Token::is_cell);
    let plain = table.whole_rows().filter(is_plain);
    let cells = |row: Row| row.start + label(row)..row.end - 1;
    let columns = match given.filter(|_| table.has_tabs) {
        // One more column has room for labels.
        Some(board) => {
            (plain.clone().all(|row| row.codes.last() != Some(&BLANK.code()))).then(|| {
                (
                    plain
                        .clone()
                        .map(|row| row.codes.len())
                        .fold(board.cols as usize + 1, usize::max),
                    None,
                )
            })
        }
        None => {
            aligned(table, plain.clone().flat_map(cells)).map(|(width, grid)| (width, Some(grid)))
        }
    };
    let (first, last) = plain.map(|row| row.line).minmax().into_option().unwrap_or_default();
    let mut codes = Vec::new();
    for row in table.whole_rows() {
        let is_inside = given.is_some() || (first..last).contains(&row.line);
        let is_empty_row = has_empty_rows && is_inside && row.tokens().all(|it| it == EMPTY);
        let own = (row.codes.len() > 1).then_some((row.codes.len(), None));
        let columns =
            if is_empty_row { columns.or(own) } else { columns.filter(|_| is_plain(&row)) };
        let start = codes.len() + label(row);
        for at in (row.start..row.end)
            .filter(|&at| !(columns.is_some() && is_empty_row) || at + 1 == row.end)
        {
            let col = match columns {
                Some((width, _)) if at + 1 == row.end => start + width,
                Some((_, Some((side, least, step)))) if cells(row).contains(&at) => {
                    start + ((table.edges[at][side] - least) / step) as usize
                }
                _ => 0,
            };
            if col > MOST_CELLS {
                return Err(Error::other(format!("blanks may make at most {MOST_CELLS} cells")));
            }
            (codes.len()..col).try_for_each(|_| limits::push(&mut codes, BLANK.code()))?;
            limits::push(&mut codes, table.codes[at])?;
        }
    }
    Ok(codes)
}

/// The number of columns in which `cells` line up. With it come the side of a cell that lines up,
/// where the first column has that side, and the step to the next.
fn aligned(
    table: &Table,
    cells: impl Iterator<Item = usize> + Clone,
) -> Option<(usize, (usize, u32, u32))> {
    let edges = cells.filter_map(|at| table.edges.get(at));
    let widest = edges.clone().map(|[start, end]| end - start).max()?;
    [1, 0].into_iter().find_map(|side| {
        let places =
            edges.clone().map(|edge| edge[side]).unique().take(MOST_COLUMNS).sorted().collect_vec();
        let step = places.iter().tuple_windows().map(|(left, right)| right - left).min()?;
        let width = (places.last()? - places[0]) / step + 1;
        let is_even = step > widest && places.iter().all(|at| (at - places[0]) % step == 0);
        (is_even && places.len() < MOST_COLUMNS)
            .then_some((width as usize, (side, places[0], step)))
    })
}
