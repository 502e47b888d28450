//! The formula and the routes, held against the search.

use crate::blocked_board::BlockedBoard;
use crate::{Board, Square, distance, route};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use knight_core::holes::Holes;

fn compare_distances(board: Board, from: Square) -> BlockedBoard {
    let mut table = BlockedBoard::new(&Holes::none(board)).unwrap();
    table.search(from, None);
    for to in board.squares() {
        assert_eq!(distance(board, from, to), table.get(to), "{board}: {from:?} to {to:?}");
    }
    table
}

#[test]
fn a_kept_search_gives_the_same_distances_as_a_new_one() {
    let mut random = Rng::with_seed(46);
    let board = Board { rows: 4, cols: 5 };
    for _ in 0..50 {
        let (holes, free): (Vec<_>, Vec<_>) = board.squares().partition(|_| random.u8(..4) == 0);
        let holes = Holes::of(board, holes).unwrap();
        let mut kept = BlockedBoard::new(&holes).unwrap();
        for _ in 0..100 {
            let [from, to] = [(); 2].map(|()| *random.choice(&free).unwrap());
            let mut new = BlockedBoard::new(&holes).unwrap();
            assert_eq!(kept.between(from, to), new.search(from, None).get(to));
        }
    }
}

fn compare_routes(board: Board, from: Square) {
    let table = compare_distances(board, from);
    for to in board.squares() {
        let squares = route(board, from, to).map(Itertools::collect_vec);
        assert_eq!(squares.as_ref().map(|squares| squares.len() as u32 - 1), table.get(to));
        if let Some(squares) = squares {
            assert_eq!((squares[0], squares[squares.len() - 1]), (from, to));
            assert!(
                squares.iter().tuple_windows().all(|(a, &b)| a.attacks(b) && board.contains(b))
            );
        }
    }
}

#[test]
fn all_pairs_of_every_rectangle_up_to_12x12() {
    for board in iproduct!(1..=12, 1..=12).map(|(rows, cols)| Board { rows, cols }) {
        board.squares().for_each(|from| compare_routes(board, from));
    }
}

#[test]
fn long_narrow_boards() {
    for (short, long) in iproduct!(1..=5, [13, 30]) {
        for board in [Board { rows: short, cols: long }, Board { rows: long, cols: short }] {
            board.squares().for_each(|from| compare_routes(board, from));
        }
    }
    for (short, long) in iproduct!(1..=5, 3000..3004) {
        let board = Board { rows: short, cols: long };
        compare_distances(board, Square { row: long % short, col: long % 3 });
    }
}

#[test]
fn seeded_starts_on_sides_up_to_300() {
    let mut random = Rng::with_seed(7562);
    for side in (20..=300).step_by(20) {
        let board = Board { rows: side, cols: side };
        compare_distances(board, Square { row: 0, col: side - 1 });
        compare_distances(board, Square { row: random.u32(..side), col: random.u32(..side) });
    }
}

#[test]
fn on_huge_boards_a_square_is_one_move_further_than_its_nearest_neighbour() {
    let mut random = Rng::with_seed(1);
    for (rows, cols) in iproduct!([2, 3, 4, 1_000_000_000], [1_000_000_000, u32::MAX]) {
        let board = Board { rows, cols };
        let mut line = |side| [0, side - 1, random.u32(..side)][random.usize(..3)];
        for _ in 0..500 {
            let [from, to] = [(); 2].map(|()| Square { row: line(rows), col: line(cols) });
            let nearest = board.moves(to).filter_map(|next| distance(board, from, next)).min();
            let expected = if from == to { Some(0) } else { nearest.map(|moves| moves + 1) };
            assert_eq!(distance(board, from, to), expected);
        }
    }
}

#[test]
fn there_is_no_way_on_or_off_the_board() {
    let (board, inside, outside) =
        (Board { rows: 8, cols: 8 }, Square { row: 7, col: 7 }, Square { row: 8, col: 9 });
    assert_eq!((distance(board, inside, outside), distance(board, outside, inside)), (None, None));
    assert!(route(board, outside, inside).is_none());
}
