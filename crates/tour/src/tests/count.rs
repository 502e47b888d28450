//! The counts, against published figures, other programs and the judge's search.

use super::fixture;
use crate::count::{count, count_after, sweep};
use crate::ends::Ends;
use crate::solution::search::for_tours;
use crate::{Board, Square};
use itertools::{Itertools, iproduct};
use knight_core::holes::Holes;

fn assert_published(closed: bool, from: Option<Square>, counts: &[(&str, u64)]) {
    for (board, published) in counts {
        let counted =
            count(&Holes::none(board.parse().unwrap()), Ends { from, to: None, closed }).unwrap();
        assert_eq!(counted, (*published).into(), "{board}");
    }
}

#[test]
fn the_quick_published_counts() {
    // OEIS A118067 and A165134, and A079137, A083386 and A390833 doubled.
    let open = [
        ("3x4", 16),
        ("3x7", 104),
        ("8x3", 792),
        ("3x12", 114_496),
        ("4x5", 164),
        ("6x4", 1488),
        ("4x7", 12_756),
        ("4x10", 2_426_224),
        ("5x5", 1728),
        ("5x6", 37_568),
        ("5x7", 1_245_736),
    ];
    assert_published(false, None, &open);
    assert_published(false, Some(Square::new(0, 0)), &[("5x5", 304), ("6x6", 524_486)]);
    // OEIS A392000, A383660 and A383661.
    let closed = [
        ("3x10", 16),
        ("12x3", 176),
        ("3x20", 1_448_416),
        ("5x6", 8),
        ("5x8", 44_202),
        ("5x10", 13_311_268),
        ("6x6", 9862),
    ];
    assert_published(true, None, &closed);
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn the_slow_published_counts() {
    assert_published(false, None, &[("5x8", 36_122_108), ("6x6", 6_637_920)]);
    assert_published(true, None, &[("6x7", 1_067_638)]);
}

#[test]
fn a_walk_counts_the_tours_that_begin_with_it() {
    let mut random = fastrand::Rng::with_seed(46);
    for board in ["3x4", "4x5", "5x6"] {
        let board: Board = board.parse().unwrap();
        let mut tours = Vec::new();
        for_tours(board, Square::new(0, 0), |path| {
            tours.push(path.to_vec());
            false
        });
        let end = |tour: &[Square]| tour[tour.len() - 1];
        for (length, closed) in iproduct!(1..=board.area() as usize, [false, true]) {
            let walk = &random.choice(&tours).unwrap()[..length];
            for to in [None, Some(end(random.choice(&tours).unwrap())), Some(end(walk))] {
                let is_wanted = |tour: &&Vec<Square>| {
                    tour.starts_with(walk)
                        && to.is_none_or(|to| to == end(tour))
                        && (!closed || end(tour).attacks(tour[0]))
                };
                let ends = Ends { from: Some(walk[0]), to, closed };
                let counted = count_after(walk, &Holes::none(board), ends).unwrap();
                let found = tours.iter().filter(is_wanted).count();
                assert_eq!(counted, Some(found.into()), "{board}: {walk:?}, {ends:?}");
            }
        }
    }
}

/// Every choice of ends, open and closed.
fn compare_with_the_search(board: &str) {
    let board: Board = board.parse().unwrap();
    let mut tours = Vec::new();
    for start in board.squares() {
        for_tours(board, start, |path| {
            tours.push((start, path[path.len() - 1]));
            false
        });
    }
    let tours = tours.into_iter().counts();
    let choices = board.squares().map(Some).chain([None]).collect_vec();
    for (&from, &to, closed) in iproduct!(&choices, &choices, [false, true]) {
        let is_wanted = |(start, end): (Square, Square)| {
            from.is_none_or(|from| from == start)
                && to.is_none_or(|to| to == end)
                && (!closed || start.attacks(end))
        };
        let found: usize =
            tours.iter().filter(|&(&ends, _)| is_wanted(ends)).map(|(_, tours)| tours).sum();
        let numberings =
            if closed && from.or(to).is_none() { 2 * board.area() as usize } else { 1 };
        let (ends, found) = (Ends { from, to, closed }, (found / numberings).into());
        assert_eq!(count(&Holes::none(board), ends).unwrap(), found, "{board}: {ends:?}");
        // The sweep finds the zeros too, which `count` leaves to the rules.
        assert!(
            closed || board.area() > 30 || sweep(&Holes::none(board), ends) == found,
            "{board}: {ends:?}"
        );
    }
}

#[test]
fn every_pair_of_ends_on_small_boards() {
    ["3x3", "3x4", "7x3", "3x8", "4x4", "4x5", "6x4"].into_iter().for_each(compare_with_the_search);
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn every_pair_of_ends_on_larger_boards() {
    ["4x7", "4x8", "5x5", "6x5"].into_iter().for_each(compare_with_the_search);
}

#[test]
fn the_search_and_the_sweep_agree_on_the_closed_tours_of_6x6() {
    let (board, from) = (Board { rows: 6, cols: 6 }, Square::new(2, 2));
    let mut ends: Vec<Square> = Vec::new();
    for_tours(board, from, |path| {
        ends.extend(path.last());
        false
    });
    for to in [Square::new(0, 1), Square::new(4, 3), Square::new(5, 0)] {
        let found = ends.iter().filter(|&&end| end == to).count();
        assert_eq!(
            count(&Holes::none(board), Ends { from: Some(from), to: Some(to), closed: false })
                .unwrap(),
            found.into()
        );
    }
    assert_eq!(
        count(&Holes::none(board), Ends { from: None, to: Some(from), closed: false }).unwrap(),
        ends.len().into()
    );
}

fn compare_with_the_reference(is_wanted: impl Fn(Board) -> bool) {
    for line in fixture("holes/counts.txt").lines() {
        let (rows, cols, mask, from, to, closed, answer) = line.split(' ').collect_tuple().unwrap();
        let board: Board = format!("{rows}x{cols}").parse().unwrap();
        let [from, to] = [from, to].map(|index| Some(board.square(index.parse().ok()?)));
        let holes = mask.chars().positions(|c| c == '#').map(|index| board.square(index));
        if is_wanted(board) {
            let ends = Ends { from, to, closed: closed == "1" };
            let counted = count(&Holes::of(board, holes).unwrap(), ends).unwrap();
            assert_eq!(counted.to_string(), answer, "{line}");
        }
    }
}

#[test]
fn other_programs_agree_round_holes_on_three_rows() {
    compare_with_the_reference(|board| board.rows == 3);
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn other_programs_agree_round_holes_on_more_rows() {
    compare_with_the_reference(|board| board.rows > 3);
}
