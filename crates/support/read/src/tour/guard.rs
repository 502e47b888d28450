//! No answer about a part of a grid: a line that was set aside must not look like one of its rows.

use super::block::Block;
use super::cells::{columns_named, is_count};
use super::table::{Row, Table, Token, is_mark};
use crate::error::{Error, Result, unexpected, unsure};
use itertools::Itertools;
use knight_cli::limits;
use knight_core::board::Board;

/// What the grid says about its rows.
struct Rows<'a> {
    cols: usize,
    /// How many tokens a row has, with its labels and empty cells.
    written: usize,
    is_lacking: Vec<bool>,
    own_mark: &'a str,
    /// Whether a row is missing, if the board or the numbers show that.
    is_short: Option<bool>,
    /// Whether `--  --  --` stands twice, as the frame of a table does.
    is_framed: bool,
}

pub fn check(table: &Table, block: &Block, given: Option<Board>) -> Result<()> {
    let is_aside = |row: &Row| !block.span.contains(&row.start) || row.tokens().all(Token::is_gap);
    let own = table.whole_rows().filter(is_aside).map(|row| (table, row));
    let comments = table.comments.iter().flat_map(|it| it.whole_rows().map(|row| (&**it, row)));
    let lines = own.chain(comments).filter(|&(table, row)| columns_named(table, row).is_none());
    let lines = limits::collected(lines.filter(|(_, row)| !row.tokens().all(Token::is_empty)))?;
    if lines.is_empty() {
        return Ok(());
    }
    let count = |is_wanted: fn(&Table, Row) -> bool| {
        lines.iter().filter(|it| is_wanted(it.0, it.1)).count()
    };
    let written = table.whole_rows().find(|row| !is_aside(row)).map_or(0, |row| row.codes.len());
    let rows = Rows {
        cols: (block.cols - usize::from(table.has_bars)).max(2),
        written,
        is_lacking: lacking(table, block, (block.rows + 1) * written)?,
        own_mark: table.mark.map_or("", |mark| table.text(mark)),
        is_short: given
            .map(|it| it.rows as usize > block.rows)
            .or_else(|| block.lacks_a_row(table).then_some(true)),
        is_framed: count(|table, row| row.tokens().all(|it| table.text(it) == "--")) > 1,
    };
    let has_other_grid = count(|_, row| is_numeric(row)) > 1;
    let is_sound =
        |row: Row| row.count(Token::is_cell) == block.cols && row.count(Token::is_text) == 0;
    let suspects = lines.iter().filter(|&&(table, row)| {
        is_sound(row) || has_other_grid && is_numeric(row) || rows.could_include(table, row)
    });
    // A row with a fault of its own is the likeliest cause.
    let suspect = suspects.min_by_key(|(_, row)| is_sound(*row));
    suspect.map_or(Ok(()), |&(table, row)| Err(refusal(table, row, block, given)))
}

impl Rows<'_> {
    /// Whether `row` is about as long, and has numbers that the grid lacks, or mostly marks.
    fn could_include(&self, table: &Table, row: Row) -> bool {
        let (numbers, filled) = (row.count(Token::is_number), row.count(|it| !it.is_empty()));
        let lacking =
            row.codes.iter().filter(|&&it| self.is_lacking.get(it as usize) == Some(&true));
        let lacking = lacking.dedup().count();
        let words = row.count(|token| match (token, table.text(token)) {
            (Token::File(_), _) => true,
            (Token::Symbol(_), rule) => {
                numbers == 0 && (rule.chars().count() > 2 || self.is_framed)
            }
            (_, word) => word.chars().count() > 1 && !is_mark(word) && word != self.own_mark,
        });
        // A spreadsheet fills up a title's line with empty cells.
        let ends_with_word = row.tokens().rfind(|it| !it.is_empty()).is_some_and(Token::is_text);
        let is_padded = words > 0 && (filled <= words + 1 || ends_with_word);
        let length =
            if is_padded && row.codes.len() != self.written { filled } else { row.codes.len() };
        let cells = length - words;
        match (words, self.is_short) {
            _ if cells >= self.cols.max(words) => lacking > 0 || words == 0 && 2 * numbers < filled,
            (_, Some(false)) => false,
            (0, short) => 2 * cells > self.cols && (short.is_some() || lacking > 0 && cells > 2),
            (_, Some(true)) => cells > 0 && (self.cols..=self.written + 2).contains(&length),
            (_, None) => cells + 1 == self.cols && cells > words && lacking >= words,
        }
    }
}

fn is_numeric(row: Row) -> bool {
    row.count(Token::is_number) > 2 + 2 * row.count(Token::is_text)
}

/// For each number up to the `last`, whether the `block` lacks it, or has it only as a label.
fn lacking(table: &Table, block: &Block, last: usize) -> Result<Vec<bool>> {
    let rows = table.rows_in(block.span.clone());
    let rows = rows.skip_while(|&row| columns_named(table, row).is_some());
    let rows = rows.map(|row| row.tokens().filter(|it| it.is_cell() && !it.is_empty()));
    let firsts = rows.clone().filter_map(|mut cells| cells.next().map(Token::code));
    let (labels, mut is_lacking) = (is_count(firsts, 3), limits::filled(true, last + 1)?);
    for cell in rows.flat_map(|cells| cells.skip(labels.into())) {
        if let Some(is_lacking) = is_lacking.get_mut(cell.code() as usize) {
            *is_lacking = false;
        }
    }
    Ok(is_lacking)
}

fn refusal(table: &Table, row: Row, block: &Block, given: Option<Board>) -> Error {
    let (cells, is_comment) = (row.count(Token::is_cell), table.comments.is_none());
    if row.count(Token::is_text) > 0 && !is_comment {
        table.refusal(row, "a move number")
    } else if is_comment || cells == 0 || cells == block.cols {
        unsure(row.line, "this line is a row of the grid; mend it or remove it")
    } else {
        let mut both = [(row.line, cells), (block.line, block.cols)];
        both.rotate_left(usize::from(given.is_some_and(|it| it.cols as usize == cells)));
        let [(line, found), (other, expected)] = both;
        unexpected(
            line,
            format!("a row of {found}"),
            format!("{expected} numbers as on line {other}"),
        )
    }
}
