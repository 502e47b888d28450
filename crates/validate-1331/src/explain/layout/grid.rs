//! A tour written as the move number of each square.

use super::cells::{Cells, Edge, is_dashes};
use super::table::{Row, TAG, Table, Token};
use super::{Aside, check_size, doubts, labels};
use crate::explain::walk::Walk;
use itertools::Itertools;
use knight_cli::error::on_line;
use knight_core::board::Board;
use std::io;
use std::ops::Range;

/// Rows that follow each other and have one shape.
pub struct Block {
    pub line: u32,
    span: Range<usize>,
    rows: usize,
    cols: usize,
}

impl Block {
    pub fn largest(table: &Table) -> Option<Block> {
        let runs = table.rows().map(|row| (row, 1, row.end()));
        let runs = runs.coalesce(|run, next| match has_same_shape(run.0.codes, next.0.codes) {
            true => Ok((run.0, run.1 + 1, next.2)),
            false => Err((run, next)),
        });
        let blocks = runs.filter_map(|(row, rows, end)| {
            Some(Block { line: row.line, span: row.start..end, rows, cols: width(row)? })
        });
        blocks.min_by_key(|block| std::cmp::Reverse(block.cells()))
    }

    pub fn cells(&self) -> usize {
        self.rows * self.cols
    }

    /// Whether this is the tour, in a file that also names so many `squares`.
    pub fn outweighs(&self, table: &Table, squares: usize) -> bool {
        let below = table.rows_in(self.span.end..table.codes.len()).next();
        let is_labelled = below.is_some_and(|row| labels::columns_named(table, row).is_some());
        self.rows >= 2 && self.cols >= 3 || is_labelled || self.cells() > 2 * squares
    }
}

#[inline]
fn has_same_shape(row: &[u32], other: &[u32]) -> bool {
    let kind = |code: u32| match Token::of(code) {
        token if token.is_cell() => Token::Dot,
        Token::Word(_) => Token::Word(0),
        Token::File(_) => Token::File(0),
        token => token,
    };
    row.len() == other.len()
        && row.iter().zip(other).all(|(&a, &b)| a | b < TAG || kind(a) == kind(b))
}

/// How many cells `row` has, if it is cells with perhaps some words at either end.
fn width(row: Row) -> Option<usize> {
    let mut inside = row.tokens().skip_while(|token| !token.is_cell());
    let cells =
        inside.by_ref().take_while(|token| !token.is_text()).filter(|t| t.is_cell()).count();
    // `row1 1 4 7 10` is a row of a grid, and `a1 1` is not.
    let least = if row.tokens().any(|token| matches!(token, Token::File(_))) { 4 } else { 1 };
    (cells >= least && !inside.any(Token::is_cell)).then_some(cells)
}

pub fn read(table: Table, mut block: Block, given: Option<Board>) -> io::Result<Walk> {
    let mut notes = take_in_titled_row(&table, &mut block);
    let aside = Aside::of(&table, block.span.clone())?;
    check_aside(&table, &block, &aside)?;
    let named = |row: Row| labels::columns_named(&table, row);
    notes.splice(..0, aside.notes(|row| named(row).is_some()));
    let is_under_labels = aside.above.last().is_some_and(|&row| named(row).is_some());
    let (named, has_header) = (aside.rows().filter_map(named).last(), !aside.above.is_empty());
    let last = table.rows_in(block.span.clone()).last().expect("a block has a row");
    if let Some(word) = last.tokens().find(|token| token.is_text()) {
        // Labels differ, but a column of `x` or `?` may be a part of the board.
        let is_mark =
            matches!(word, Token::Word(index) if table.words[index as usize].chars().count() == 1);
        if is_mark
            && block.rows > 1
            && table.rows_in(block.span.clone()).all(|row| row.tokens().contains(&word))
        {
            return Err(table.unexpected(last, "a move number"));
        }
        notes.push("the words beside the rows were read as labels".to_string());
    }
    let (line, last_line) = (block.line, last.line);
    let refusal = |problem: &str| on_line(line, problem);

    let mut cells = Cells { codes: table.codes, cols: block.cols };
    cells.codes.truncate(block.span.end);
    cells.codes.drain(..block.span.start);
    cells.codes.retain(|&code| code < TAG || Token::of(code).is_cell());
    let is_joined_by_dashes =
        |cells: &Cells| (1..cells.cols).step_by(2).all(|col| is_dashes(cells.column(col)));
    if cells.cols > 3 && cells.cols % 2 == 1 && is_joined_by_dashes(&cells) {
        cells.retain(|_| true, |col| col % 2 == 0);
    }
    if is_under_labels && is_dashes(cells.edge(Edge::FirstRow)) {
        cells.remove(Edge::FirstRow);
        notes.push(format!("line {line} was read as a ruled line"));
    }
    let stripped = labels::strip(&mut cells, named)?;
    notes.extend(stripped.iter().map(|edge| format!("the {} was read as labels", edge.name())));
    if is_under_its_input(&cells) {
        cells.remove(Edge::FirstRow);
        notes.push(format!("line {line} was read as a heading"));
    }
    if named != Some(cells.cols) || stripped.is_empty() {
        settle_shape(&mut cells, given).map_err(|problem| refusal(&problem))?;
    }
    let (board, first) = (cells.board(), cells.first_number());
    check_size(board)?;
    let walk = Walk::of_grid(board, cells.into_numbering()?, first, notes);
    if let Some(grid) = walk.grid().filter(|_| !walk.is_tour) {
        let has_header = has_header || stripped.contains(&Edge::FirstRow);
        if let Some((edge, doubt)) = doubts::of_grid(grid, board, first, has_header)? {
            return Err(on_line(if edge == Edge::LastRow { last_line } else { line }, doubt));
        }
    }
    match given.filter(|&given| given != board) {
        Some(given) => Err(refusal(&format!("the grid is {board}, but --board says {given}"))),
        None => Ok(walk),
    }
}

/// Whether the grid holds so many numbers past its own area that a row must be missing.
fn lacks_a_row(table: &Table, block: &Block) -> bool {
    let beyond = block.cells() as u32 + 1..TAG;
    table.codes[block.span.clone()].iter().filter(|code| beyond.contains(code)).count()
        >= (block.cols / 2).max(1)
}

/// Adds the first row of `Tour: 1 4 7 10` to a `block` that needs it.
fn take_in_titled_row(table: &Table, block: &mut Block) -> Vec<String> {
    let Some(row) = table.rows_in(0..block.span.start).last() else { return Vec::new() };
    let is_titled =
        matches!(row.tokens().next(), Some(Token::Word(_))) && width(row) == Some(block.cols);
    if !is_titled || !lacks_a_row(table, block) {
        return Vec::new();
    }
    (block.line, block.span.start, block.rows) = (row.line, row.start, block.rows + 1);
    vec![format!("the words on line {} were read as a title", row.line)]
}

/// Refuses to set aside what may be a damaged row of this grid, or another grid.
fn check_aside(table: &Table, block: &Block, aside: &Aside) -> io::Result<()> {
    let cols = block.cols;
    let count = |row: Row, wanted: fn(Token) -> bool| row.tokens().filter(|&t| wanted(t)).count();
    let cells = |row: Row| count(row, Token::is_cell);
    let is_numeric =
        |row: Row| cells(row) >= cols.min(3) && cells(row) > 2 * count(row, Token::is_text);
    let is_labels = |row: Row| labels::columns_named(table, row).is_some();
    let numeric = aside.rows().filter(|&row| is_numeric(row) && !is_labels(row)).collect_vec();
    // Beside a whole tour, a further row can only hold marks, zeros or larger numbers.
    let is_unused = |code: &u32| !(1..=block.cells() as u32).contains(code);
    let may_be_row = |row: Row| {
        let is_long = (cols / 2 + 1..=cols + 2).contains(&count(row, |token| token != Token::Gap));
        let is_blank = !row.has_text() && row.codes.iter().all(is_unused);
        // As in `? ? ? ?`, a word may stand for an unvisited square.
        let is_one_word = cols > 1
            && matches!(row.tokens().filter(|&t| t != Token::Gap).dedup_with_count().exactly_one(), Ok((times, Token::Word(_))) if times == cols);
        is_numeric(row) && (cells(row) == cols || is_blank)
            || is_long && lacks_a_row(table, block)
            || is_one_word
    };
    let mut suspects =
        aside.neighbours().chain(numeric.iter().copied()).filter(|&row| !is_labels(row));
    let is_among_rows =
        |row: Row| numeric.len() > 1 && (is_numeric(row) || 2 * cells(row) >= cols.max(3));
    let Some(row) = suspects.find(|&row| may_be_row(row) || is_among_rows(row)) else {
        return Ok(());
    };
    Err(if row.has_text() {
        table.unexpected(row, "a move number")
    } else if cells(row) != cols {
        let problem = format!(
            "found a row of {}, expected {cols} numbers as on line {}",
            cells(row),
            block.line
        );
        on_line(row.line, problem)
    } else if row.end() == block.span.start || row.start == block.span.end {
        on_line(row.line, "found an empty cell or a stray mark; write . for an unvisited square")
    } else {
        on_line(row.line, "found several grids; give only one")
    })
}

/// Whether the first row is the judge's `m n s t` for a grid that happens to be four wide.
fn is_under_its_input(cells: &Cells) -> bool {
    cells.cols == 4
        && cells.rows() > 3
        && cells.codes[..2] == [cells.rows() as u32 - 1, 4]
        && cells.codes.iter().all(|&code| code as usize <= cells.codes.len() - 4)
}

/// Gives numbers that stand in one row or column the `given` shape, and refuses two columns.
fn settle_shape(cells: &mut Cells, given: Option<Board>) -> Result<(), String> {
    let count = cells.codes.len();
    if cells.rows() > 1 && cells.cols > 1 {
        let is_grid = cells.cols > 2 || cells.codes.iter().all_unique();
        return is_grid.then_some(()).ok_or(super::places::NOT_PAIRS.into());
    }
    cells.cols = match given {
        Some(board) if board.area() == count as u64 => board.cols as usize,
        Some(board) => return Err(format!("{count} numbers do not fill the {board} board")),
        None if cells.codes == [1] => 1,
        None => {
            let run = format!("a single row or column of numbers ({count})");
            return Err(format!("{run} has no shape; give one with --board"));
        }
    };
    Ok(())
}
