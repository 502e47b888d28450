//! A tour written as the move number of each square.

use super::aside::Aside;
use super::block::{Block, width};
use super::cells::{Cells, Edge, columns_named, is_dashes};
use super::guard;
use super::table::{BLANK, Row, Table, Token, is_mark};
use crate::error::{Result, unexpected};
use crate::walk::{HOLE, LEAST_MARK};
use itertools::Itertools;
use knight_core::board::Board;

/// A block without its labels.
pub struct Grid {
    pub cells: Cells,
    /// Its first line and its last.
    pub lines: (u32, u32),
    pub has_header: bool,
    /// Whether both its rows and its columns have labels, which leaves its shape in no doubt.
    is_framed: bool,
    pub notes: Vec<String>,
}

impl Grid {
    /// Takes the `block` out of its `table`. Dashes are cells if they make it the `given` board.
    pub fn read(
        mut block: Block,
        table: &mut Table,
        given: Option<Board>,
        has_spare_blanks: bool,
    ) -> Result<Grid> {
        let mut notes = Vec::new();
        // In `Tour: 1 4 7 10`, the first row stands after a title.
        let above = table.rows_in(0..block.span.start).last().filter(|&row| {
            matches!(row.tokens().next(), Some(Token::Word(_))) && width(row) == Some(block.cols)
        });
        if let Some(row) = above.filter(|_| block.lacks_a_row(table)) {
            (block.line, block.span.start, block.rows) = (row.line, row.start, block.rows + 1);
            notes.push(format!("the words on line {} were read as a title", row.line));
        }
        let (line, aside) = (block.line, Aside::of(table, block.span.clone())?);
        let named = |row: Row| columns_named(table, row);
        notes.splice(..0, aside.notes(|row| named(row).is_some()));
        let (named, has_title) = (aside.rows().filter_map(named).last(), !aside.above.is_empty());
        let last = table.rows_in(block.span.clone()).last().expect("a block has a row");
        for word in last.tokens().filter(|token| matches!(token, Token::Word(_))) {
            let text = table.word(word);
            let is_cell = text.chars().count() == 1 || is_mark(text);
            let mut rows = table.rows_in(block.span.clone());
            if is_cell && block.rows > 1 && rows.all(|row| row.tokens().contains(&word)) {
                return Err(unexpected(line, table.show(word), "a move number"));
            }
        }
        guard::check(table, &block, given)?;
        if last.count(Token::is_text) > 0 {
            notes.push("the words beside the rows were read as labels".to_string());
        }
        let lines = (line, last.line);
        let has_footer = !aside.below.is_empty() || table.first_comment().is_some();

        let mut cells = Cells { codes: std::mem::take(&mut table.codes), cols: block.cols };
        cells.codes.truncate(block.span.end);
        cells.codes.drain(..block.span.start);
        cells.codes.retain(|&code| code < LEAST_MARK || Token::of(code).is_cell());
        if is_joined_by_dashes(&cells) && given != Some(cells.board()) {
            cells.retain(|_| true, |col| col % 2 == 0);
        }
        // No cells stand beyond a table's outer bars, and Markdown asks for a row of headings.
        for edge in [Edge::FirstColumn, Edge::LastColumn, Edge::FirstRow] {
            let is_spare = match edge {
                Edge::FirstRow => table.is_markdown && (has_footer || given != Some(cells.board())),
                Edge::LastColumn if has_spare_blanks && named != Some(cells.cols - 1) => true,
                _ => table.has_bars,
            };
            if is_spare && cells.edge(edge).all(|code| code == BLANK.code()) {
                cells.remove(edge);
            }
        }
        let mut labels = given.map_or(Ok(Vec::new()), |board| cells.cut_to(board, line))?;
        labels.extend(cells.strip_labels(named)?);
        notes.extend(labels.iter().map(|edge| format!("the {} was read as labels", edge.name())));
        if is_under_its_input(&cells) {
            cells.remove(Edge::FirstRow);
            notes.push(format!("line {line} was read as a heading"));
        }
        let is_framed = named == Some(cells.cols) && !labels.is_empty();
        let has_header = has_title || labels.contains(&Edge::FirstRow);
        Ok(Grid { cells, lines, has_header, is_framed, notes })
    }

    /// Gives a single row or column the `given` shape, and refuses any other shape.
    pub fn settle_shape(&mut self, given: Option<Board>) -> Result<()> {
        let (board, codes) = (self.cells.board(), &self.cells.codes);
        let is_flat = board.rows.min(board.cols) == 1 && !self.is_framed;
        let mut moves = codes.iter().filter(|&&code| code < LEAST_MARK);
        let expected = match given {
            Some(given) if is_flat && given.area() == board.area() => {
                self.cells.cols = given.cols as usize;
                return Ok(());
            }
            None if board.cols == 2 && !is_flat && !self.is_framed && !moves.all_unique() => {
                "ROW,COL pairs a knight's move apart".to_string()
            }
            Some(given) if given != board => format!("the {given} board"),
            None if is_flat && !codes.iter().filter(|&&code| code != HOLE).eq(&[1]) => {
                "a grid; give its shape with --board".to_string()
            }
            _ => return Ok(()),
        };
        Err(unexpected(self.lines.0, format!("{board} numbers"), expected))
    }
}

/// Whether every second column is dashes, between columns that are mostly not.
fn is_joined_by_dashes(cells: &Cells) -> bool {
    let dashes = || cells.codes.iter().filter(|&&code| code == Token::Dash.code()).count();
    cells.cols > 3
        && cells.cols % 2 == 1
        && (1..cells.cols).step_by(2).all(|col| is_dashes(cells.column(col)))
        && 3 * dashes() < 2 * cells.codes.len()
}

/// Whether the first row is the judge's `m n s t` for a grid that happens to be four wide.
fn is_under_its_input(cells: &Cells) -> bool {
    cells.cols == 4
        && cells.rows() > 3
        && cells.codes[..2] == [cells.rows() as u32 - 1, 4]
        && cells.codes.iter().all(|&code| code as usize <= cells.codes.len() - 4)
}
