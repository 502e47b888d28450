//! Tours between two squares. The README says why these tests cover all boards.

use super::starts;
use super::tiling::{check, check_fully, sample};
use crate::count::sweep;
use crate::ends::Ends;
use crate::solution::search::for_tours;
use crate::solution::starts::has_tour;
use crate::tiling::{Goal, Solver, Tiling};
use crate::{Board, Obstacle, Square, Tour};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use knight_core::holes::Holes;
use std::collections::BTreeSet;

/// Where the tours from `start` end, each checked in full.
fn ends_built(board: Board, start: Square) -> BTreeSet<Square> {
    let tours =
        board.squares().filter_map(|end| Some((end, Tour::between(board, start, end).ok()?)));
    let checked = tours.map(|(end, tour)| {
        check_fully(&tour, start);
        assert_eq!(tour.square(board.area()), Some(end));
        end
    });
    checked.collect()
}

#[test]
fn the_rule_matches_the_judge_s_exhaustive_search() {
    for (board, start) in starts(8, 8).filter(|(board, _)| board.area() <= 32) {
        let mut ends = BTreeSet::new();
        for_tours(board, start, |path| {
            ends.extend(path.last());
            false
        });
        assert_eq!(ends_built(board, start), ends, "{board} from {start:?}");
    }
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn the_rule_matches_the_counting_sweep_on_narrow_boards() {
    for (rows, cols) in (9..=17).map(|cols| (3, cols)).chain([(4, 9), (4, 10), (5, 7)]) {
        let board = Board { rows, cols };
        for start in board.squares().filter(|start| 2 * start.row < rows && 2 * start.col < cols) {
            let ends = |to: Square| Ends { from: Some(start), to: Some(to), closed: false };
            let counted = board
                .squares()
                .filter(|&end| end != start && sweep(&Holes::none(board), ends(end)).bits() > 0);
            assert_eq!(ends_built(board, start), counted.collect(), "{board} from {start:?}");
        }
    }
}

/// A line is `ROWS COLS ROW COL MASK`: a start from 0, and a 1 for each end, row by row.
#[test]
#[ignore = "needs TOUR_ENDS, which scripts/check-outside sets"]
fn the_rule_matches_another_solver() {
    let text = std::fs::read_to_string(std::env::var_os("TOUR_ENDS").expect("TOUR_ENDS")).unwrap();
    assert!(!text.is_empty());
    for line in text.lines() {
        let (numbers, mask) = line.rsplit_once(' ').unwrap();
        let (rows, cols, row, col) =
            numbers.split(' ').map(|n| n.parse().unwrap()).collect_tuple().unwrap();
        let board = Board { rows, cols };
        let ends = mask.bytes().positions(|bit| bit == b'1').map(|index| board.square(index));
        assert_eq!(ends_built(board, Square::new(row, col)), ends.collect(), "{line}");
    }
}

#[test]
fn a_free_start_and_advice_are_found_wherever_a_tour_exists() {
    for (board, to) in starts(7, 14) {
        for closed in [false, true] {
            let tour = Ends { from: None, to: Some(to), closed }.tour(board).ok();
            let exists = if closed { Tour::closed(board, to).is_ok() } else { has_tour(board, to) };
            assert_eq!(tour.and_then(|tour| tour.square(board.area())), exists.then_some(to));
        }
        let from = board.square(board.index(to) * 7 % board.area() as usize);
        let advice = Ends { from: Some(from), to: Some(to), closed: false }.advice(board);
        assert_eq!(advice.is_some(), has_tour(board, board.square(0)), "{board}");
        assert!(!has_tour(board, from) || advice.unwrap().from == Some(from), "{board}");
    }
}

/// The tour of a board of over 30 squares, which must exist if the rule allows it.
fn build(board: Board, start: Square, end: Square, solver: &mut Solver) -> Option<Tour> {
    let is_allowed = Obstacle::to_tour_between(board, start, end).is_none();
    let tour = is_allowed.then(|| Tour::build(board, start, Goal::At(end), solver).ok())?;
    assert_eq!(
        tour.as_ref().and_then(|tour| tour.square(board.area())),
        Some(end),
        "{board} from {start:?}"
    );
    tour
}

fn check_samples(
    rounds: usize,
    short: impl Fn(&mut Rng) -> u32,
    longest: u32,
    solver: &mut Solver,
) {
    let random = &mut Rng::with_seed(12);
    for _ in 0..rounds {
        let mut sides = [short(random), random.u32(11..=longest)];
        random.shuffle(&mut sides);
        let [(board, start), (_, end)] = [(); 2].map(|()| sample(random, sides[0], sides[1]));
        build(board, start, end, solver).inspect(|tour| check_fully(tour, start));
    }
}

#[test]
fn samples_of_every_width() {
    check_samples(400, |random| random.u32(3..=5), 200, &mut Solver::default());
    check_samples(400, |random| random.u32(6..=50), 70, &mut Solver::default());
}

/// Shows that larger boards need no search that `solver` has not done.
fn assert_complete(solver: &mut Solver, short: impl Fn(&mut Rng) -> u32) {
    let searches = solver.0.len();
    check_samples(3000, short, 300, solver);
    assert_eq!(solver.0.len(), searches);
}

fn prove_narrow(short: u32, longest: u32) {
    let solver = &mut Solver::default();
    for long in 30 / short + 1..=longest {
        for board in [Board { rows: short, cols: long }, Board { rows: long, cols: short }] {
            for (start, end) in iproduct!(board.squares(), board.squares().collect_vec()) {
                build(board, start, end, solver).map(|tour| check(&tour, start));
            }
        }
    }
    // Shorter boards are one tile, and have been compared with an exhaustive search.
    assert_complete(solver, |_| short);
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn every_pair_up_to_3x61_4x29_and_5x45() {
    for (short, longest) in [(3, 61), (4, 29), (5, 45)] {
        prove_narrow(short, longest);
    }
}

/// A length, a start and an end for each way that one side of a wide board can bear on the search
/// of the root, or else on those of the later legs.
fn classes_of_side(is_for_root: bool) -> Vec<(u32, u32, u32)> {
    let sides = (6..=35).flat_map(|length| iproduct!([length], 0..length, 0..length));
    let class = |&(length, start, end): &(u32, u32, u32)| {
        let axis = Tiling::axis(6, length, start, Some(end));
        let (root, last) = (&axis.root, &axis.last);
        let around_root =
            (root.len(), root.start > 0, root.end < length, last.start.cmp(&root.start));
        let in_root = (start - root.start, if root == last { end - root.start } else { end % 2 });
        let later =
            (start % 2, end - last.start, axis.way().count(), last.start > 0, last.end < length);
        (around_root, if is_for_root { Ok(in_root) } else { Err(later) })
    };
    sides.unique_by(class).collect()
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn every_search_of_the_wide_boards() {
    let solver = &mut Solver::default();
    for classes in [true, false].map(classes_of_side) {
        for (&(rows, row, end_row), &(cols, col, end_col)) in iproduct!(&classes, &classes) {
            let (start, searches) = (Square::new(row, col), solver.0.len());
            let tour = build(Board { rows, cols }, start, Square::new(end_row, end_col), solver);
            tour.filter(|_| solver.0.len() > searches).map(|tour| check(&tour, start));
        }
    }
    assert_complete(solver, |random| random.u32(6..=60));
}
