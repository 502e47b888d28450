//! The pruning loses no tour, and the table of starts is true.

use super::{plain, starts};
use crate::obstacle::Obstacle;
use crate::solution::search::for_tours;
use crate::solution::starts::has_tour;
use crate::solution::warnsdorff;
use crate::{Board, Square};
use itertools::Itertools;

fn all_tours(board: Board, start: Square) -> Vec<Vec<Square>> {
    let mut tours = Vec::new();
    for_tours(board, start, |path| {
        tours.push(path.to_vec());
        false
    });
    tours
}

#[test]
fn enumeration_gives_the_published_counts() {
    // Directed tours from all starts: OEIS A118067, A165134, and A079137 and A083386 doubled.
    let counts = [
        (3, 4, 16),
        (3, 7, 104),
        (3, 8, 792),
        (4, 5, 164),
        (4, 6, 1488),
        (4, 7, 12_756),
        (5, 5, 1728),
        (5, 6, 37_568),
    ];
    for (short, long, count) in counts {
        for board in [Board { rows: short, cols: long }, Board { rows: long, cols: short }] {
            let found: usize = board.squares().map(|start| all_tours(board, start).len()).sum();
            assert_eq!(found, count, "{board}");
        }
    }
}

#[test]
fn enumeration_matches_plain_backtracking_tour_for_tour() {
    for (board, start) in starts(8, 8).filter(|(board, _)| board.area() <= 21) {
        let mut tours = Vec::new();
        let mut numbers = vec![0; board.area() as usize];
        plain::extend(board, &mut numbers, &mut Vec::new(), start, &mut |path| {
            tours.push(path.to_vec());
            false
        });
        assert_eq!(all_tours(board, start), tours, "{board} from {start:?}");
    }
}

#[test]
fn the_table_of_starts_matches_exhaustive_search() {
    // Only parity refutes the other starts of 7x7, and no search of ours counts colours.
    for (board, start) in
        starts(8, 8).filter(|&(board, start)| board.area() != 49 || start.is_light())
    {
        let mut found = false;
        for_tours(board, start, |_| {
            found = true;
            true
        });
        assert_eq!(has_tour(board, start), found, "{board} from {start:?}");
    }
}

#[test]
fn the_checker_has_a_reason_exactly_where_the_table_has_no_tour() {
    for (board, start) in starts(16, 16) {
        let obstacle = Obstacle::to_open_tour(board, start);
        assert_eq!(has_tour(board, start), obstacle.is_none(), "{board} from {start:?}");
    }
}

#[test]
fn warnsdorff_s_order_finds_a_tour_from_every_start_that_has_one() {
    for (board, start) in starts(8, 8).filter(|&(board, start)| has_tour(board, start)) {
        let tour = warnsdorff::find_tour(board, start);
        assert!(tour[0] == start && tour.iter().tuple_windows().all(|(a, &b)| a.attacks(b)));
        assert!(tour.into_iter().sorted().eq(board.squares()), "{board} from {start:?}");
    }
}
