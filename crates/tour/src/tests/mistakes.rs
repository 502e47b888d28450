//! The fixtures catch each known mistake, and pass the same solution without it.

use super::{fixture, plain, verdict};
use crate::checker::Verdict;
use crate::{Board, Square};
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    RowsAndColumnsSwapped,
    BoardNotCleared,
    WarnsdorffWithoutBacktracking,
    ClosedTourDemanded,
    NumberedFromZero,
}
use Mistake::*;

fn solve(input: &str, mistake: Option<Mistake>) -> String {
    let numbers = input.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap());
    let mut grid = [0; 64];
    let answer = |(m, n, s, t)| {
        let (rows, cols) = if mistake == Some(RowsAndColumnsSwapped) { (n, m) } else { (m, n) };
        let (board, start) = (Board { rows, cols }, Square { row: s - 1, col: t - 1 });
        let grid = &mut grid[..board.area() as usize];
        if mistake != Some(BoardNotCleared) {
            grid.fill(0);
        }
        let found = match mistake {
            Some(WarnsdorffWithoutBacktracking) => warnsdorff(board, grid, start),
            _ => plain::extend(board, grid, &mut Vec::new(), start, &mut |path| {
                mistake != Some(ClosedTourDemanded) || path[path.len() - 1].attacks(start)
            }),
        };
        if found && mistake == Some(NumberedFromZero) {
            grid.iter_mut().for_each(|number| *number -= 1);
        }
        plain::answer(board, found.then_some(grid))
    };
    numbers.tuples().map(answer).collect()
}

fn warnsdorff(board: Board, grid: &mut [usize], start: Square) -> bool {
    let mut next = Some(start);
    for number in 1..=grid.len() {
        let Some(square) = next else { return false };
        grid[board.index(square)] = number;
        let exits = |from| board.moves(from).filter(|&to| grid[board.index(to)] == 0);
        next = exits(square).min_by_key(|&to| exits(to).count());
    }
    true
}

#[test]
fn each_mistake_fails_its_fixture() {
    for (mistake, name) in [
        (RowsAndColumnsSwapped, "rows-before-columns"),
        (BoardNotCleared, "same-board-twice"),
        (WarnsdorffWithoutBacktracking, "warnsdorff-dead-end"),
        (ClosedTourDemanded, "open-tour-only"),
        (NumberedFromZero, "numbers-from-one"),
    ] {
        let input = fixture(&format!("{name}.in"));
        assert_eq!(solve(&input, None), fixture(&format!("{name}.out")), "{name}");
        let judged = verdict(&input, solve(&input, Some(mistake)));
        assert!(matches!(judged, Verdict::Rejected(..)), "{mistake:?}: {judged}");
    }
}
