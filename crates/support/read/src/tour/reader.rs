//! One reading of a table: as a list, or as a grid.

use super::block::Block;
use super::doubt;
use super::grid::Grid;
use super::items::Spelling;
use super::list::List;
use super::table::{BLANK, Table, Token};
use crate::error::{Result, unexpected, unsure};
use crate::walk::{HOLE, Walk, check_size};
use itertools::Itertools;
use itertools::MinMaxResult::{MinMax, OneElement};
use knight_core::board::Board;

/// What a square with no number is.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    Unvisited,
    Holes,
    /// Free for the rest of the tour.
    Free,
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub board: Option<Board>,
    pub gaps: Gaps,
}

impl Reader {
    /// Whether an empty row, or an empty last column, is likelier to be spare than to be holes.
    pub fn has_spare_blanks(self) -> bool {
        self.gaps == Gaps::Holes && self.board.is_none()
    }

    /// Only the usual marks are cells.
    pub fn plain(self, table: Table) -> Result<Walk> {
        match (Spelling::of_pairs(&table, self.board), Block::find(&table)) {
            (Some(pairs), _) => self.list(&table, pairs),
            (None, Some(block)) => self.grid(table, block, false),
            (None, None) => self.list(&table, Spelling::Squares),
        }
    }

    fn list(self, table: &Table, spelling: Spelling) -> Result<Walk> {
        let list = List::read(table, spelling, self.board)?;
        if self.gaps == Gaps::Free {
            doubt::of_begun(&list)?;
        }
        let walk = list.walk(&list.places, self.gaps == Gaps::Holes)?;
        doubt::of_list(&list, &walk)?;
        Ok(Walk { first: list.first_number(), notes: with_comment(list.notes, table), ..walk })
    }

    pub fn grid(self, mut table: Table, block: Block, has_own_mark: bool) -> Result<Walk> {
        let is_list_a_tour = (2 * table.squares > block.cells())
            .then(|| self.list(&table, Spelling::Squares).is_ok_and(|list| list.is_tour));
        let mut grid = Grid::read(block, &mut table, self.board, self.has_spare_blanks())?;
        grid.settle_shape(self.board)?;
        let Grid { cells, lines, has_header, mut notes, .. } = grid;
        check_size(cells.board())?;
        let mut walk = cells.into_walk(self.gaps == Gaps::Holes)?;
        if walk.area() == 0 {
            return Err(unexpected(lines.0, "only holes", "move numbers"));
        }
        if self.gaps == Gaps::Free || has_own_mark {
            walk.mark = one_mark(&walk, &table, lines.0)?;
        }
        doubt::of_grid(&walk, lines.0)?;
        // A puzzle has its board's shape, so no edge of it is spare.
        if self.gaps != Gaps::Free {
            doubt::of_edges(&walk, lines, has_header)?;
        }
        if is_list_a_tour.is_some_and(|is_tour| is_tour != walk.is_tour) {
            return Err(unsure(lines.0, "the grid or the list of squares is meant; give only one"));
        }
        if let Some(mark) = walk.mark.as_ref().filter(|_| self.gaps == Gaps::Unvisited) {
            notes.push(format!("{mark} was read as an unvisited square; for a hole, add --holes"));
        }
        Ok(Walk { notes: with_comment(notes, &table), ..walk })
    }
}

/// The mark of a grid's squares with no number, unless it is a dot or an empty cell. Of two marks,
/// one may stand for a hole, so they are refused.
fn one_mark(walk: &Walk, table: &Table, line: u32) -> Result<Option<String>> {
    let visits = || walk.grid().into_iter().flat_map(|grid| grid.visits());
    let marks = visits().map(|(code, _)| code).filter(|&code| !walk.is_move(code) && code != HOLE);
    let show = |code: u32| table.show(Token::of(code));
    match marks.counts().into_iter().minmax_by_key(|&(code, count)| (count, code)) {
        MinMax((rare, _), (usual, _)) => {
            let (_, at) = visits().find(|&(code, _)| code == rare).expect("it was counted");
            let (row, col, rare, usual) = (at.row + 1, at.col + 1, show(rare), show(usual));
            let found =
                format!("a grid with {rare} in row {row}, column {col}, and elsewhere {usual}");
            Err(unexpected(line, found, "one mark for all free squares; a hole is #"))
        }
        OneElement((code, _)) if code != BLANK.code() && table.text(Token::of(code)) != "." => {
            Ok(Some(show(code)))
        }
        _ => Ok(None),
    }
}

fn with_comment(mut notes: Vec<String>, table: &Table) -> Vec<String> {
    let line = table.first_comment();
    notes.extend(line.map(|line| format!("comments were set aside, from line {line} on")));
    notes
}
