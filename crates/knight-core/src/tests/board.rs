use crate::board::{Board, MOVES, Square};
use itertools::{Itertools, iproduct};

#[test]
fn moves_go_clockwise_from_just_right_of_up() {
    let bearing = |(down, right): (i32, i32)| {
        f64::from(right).atan2(f64::from(-down)).rem_euclid(std::f64::consts::TAU)
    };
    let steps = iproduct!(-2..=2, -2..=2).filter(|(down, right)| down * down + right * right == 5);
    let clockwise = steps.sorted_by(|&a, &b| bearing(a).total_cmp(&bearing(b))).collect_vec();
    assert_eq!(clockwise, MOVES);
}

#[test]
fn moves_are_exactly_the_attacked_squares_and_change_colour() {
    let board = Board { rows: 5, cols: 7 };
    for (from, to) in board.squares().cartesian_product(board.squares().collect_vec()) {
        assert_eq!(board.moves(from).contains(&to), from.attacks(to));
        assert!(!from.attacks(to) || from.is_light() != to.is_light());
    }
}

#[test]
fn a_chessboard_has_336_moves_and_a_light_top_left_corner() {
    let board = Board { rows: 8, cols: 8 };
    assert_eq!(board.squares().flat_map(|square| board.moves(square)).count(), 336);
    assert!(board.square(0).is_light());
}

#[test]
fn a_step_goes_down_and_right() {
    let board = Board { rows: 8, cols: 8 };
    assert_eq!(board.offset(Square { row: 3, col: 3 }, (2, 1)), Some(Square { row: 5, col: 4 }));
}

#[test]
fn bounds_hold_at_the_end_of_the_integers() {
    let board = Board { rows: u32::MAX, cols: u32::MAX };
    assert_eq!(board.moves(Square { row: u32::MAX - 1, col: u32::MAX - 1 }).count(), 2);
    assert_eq!(board.area(), u64::from(u32::MAX).pow(2));
}

#[test]
fn indices_follow_the_order_of_squares() {
    let board = Board { rows: 3, cols: 5 };
    assert!(board.squares().map(|square| board.index(square)).eq(0..15));
    assert!((0..15).map(|index| board.square(index)).eq(board.squares()));
}
