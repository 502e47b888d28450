use super::{fixture, starts};
use crate::count::count;
use crate::cover::{self, Conditions, MOST_WORK, Outcome};
use crate::ends::Ends;
use crate::gave_up::GaveUp;
use crate::given::{Clue, Clues, MOST_TRIES, Tours, make_puzzle, stir};
use crate::{Board, Square, Tour};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use knight_core::holes::Holes;

fn fits(Clues { holes, numbers, closed }: Clues, tour: &[Square]) -> bool {
    tour.iter().copied().sorted().eq(holes.squares_left())
        && tour.iter().tuple_windows().all(|(from, &to)| from.attacks(to))
        && numbers.iter().all(|&(number, square)| tour[number as usize - 1] == square)
        && (!closed || tour[0].attacks(tour[tour.len() - 1]))
}

/// How many tours the search finds. Each is checked, and a clash must leave none.
fn counted(clues: Clues) -> usize {
    let tours: Vec<_> = Tours::of(clues, MOST_TRIES).try_collect().unwrap();
    assert!(tours.iter().all(|tour| fits(clues, tour)) && tours.iter().all_unique());
    assert!(tours.is_empty() || clues.clash(|_| String::new()).is_none());
    tours.len()
}

fn backtracked(clues: Clues, path: &[Square]) -> usize {
    if path.len() as u64 == clues.holes.area_left() {
        return usize::from(!path.is_empty() && fits(clues, path));
    }
    let moves = match path.last() {
        Some(&at) => clues.holes.moves(at).filter(|next| !path.contains(next)).collect_vec(),
        None => clues.holes.squares_left().collect(),
    };
    moves.into_iter().map(|next| backtracked(clues, &[path, &[next]].concat())).sum()
}

#[test]
fn the_counts_of_the_reference_puzzles_agree() {
    for line in fixture("puzzles/reference.txt").lines() {
        let words = line.split(' ').collect_vec();
        let board: Board = words[..2].join("x").parse().unwrap();
        let cells = || words[3..].iter().zip(board.squares());
        let holes =
            &Holes::of(board, cells().filter(|cell| *cell.0 == "#").map(|cell| cell.1)).unwrap();
        let numbers =
            &cells().filter_map(|(word, at)| Some((word.parse().ok()?, at))).collect_vec();
        assert_eq!(
            counted(Clues { holes, numbers, closed: false }).to_string(),
            words[2],
            "{line}"
        );
    }
}

#[test]
fn count_agrees_on_small_empty_boards() {
    let boards =
        starts(10, 10).filter(|(board, _)| board.area() <= 25 || board.area() == 30).collect_vec();
    for ((board, start), closed) in iproduct!(boards, [false, true]) {
        let (holes, corner) = (&Holes::none(board), Square::new(0, 0));
        let free = (start == corner).then_some((None, None));
        let both = (board.area() > 1).then_some((Some(corner), Some(start)));
        for (from, to) in [(None, Some(start))]
            .into_iter()
            .chain(free)
            .chain(both)
            .filter(|_| closed || board.area() < 30)
        {
            let ends = [from.map(|at| (1, at)), to.map(|at| (board.area() as u32, at))];
            let clues = Clues { holes, numbers: &ends.into_iter().flatten().collect_vec(), closed };
            let expected = count(holes, Ends { from, to, closed }).unwrap();
            assert_eq!(expected, counted(clues).into(), "{board} {from:?} {to:?} {closed}");
        }
    }
}

#[test]
fn count_agrees_round_seeded_holes() {
    let (random, mut solvable) = (&mut Rng::with_seed(2), [0; 2]);
    for _ in 0..1500 {
        let board = Board { rows: random.u32(1..=6), cols: random.u32(1..=7) };
        let walk = random_walk(board, random.usize(..22), random);
        let holes = &Holes::of(board, board.squares().filter(|at| !walk.contains(at))).unwrap();
        let last = walk.len() - 1;
        let [from, to] = [0, last].map(|index| Some(walk[index]).filter(|_| random.u8(..3) == 0));
        let ends = [from.map(|at| (1, at)), to.map(|at| (last as u32 + 1, at))];
        let numbers = &ends.into_iter().flatten().collect_vec();
        for closed in [false, true] {
            if let Some(count) = count(holes, Ends { from, to, closed }) {
                let expected = counted(Clues { holes, numbers, closed });
                assert_eq!(count, expected.into(), "{board} {walk:?} {numbers:?} {closed}");
                solvable[usize::from(closed)] += u32::from(expected > 0 && last > 3);
            }
        }
    }
    assert!(solvable[0] > 300 && solvable[1] > 30, "{solvable:?}");
}

/// Its squares have a tour.
fn random_walk(board: Board, moves: usize, random: &mut Rng) -> Vec<Square> {
    let mut walk = vec![board.square(random.usize(..board.area() as usize))];
    for _ in 0..moves {
        let moves = board.moves(walk[walk.len() - 1]).filter(|at| !walk.contains(at));
        walk.extend(random.choice(moves.collect_vec()));
    }
    walk
}

#[test]
fn plain_backtracking_agrees_on_seeded_puzzles() {
    let (random, mut solvable) = (&mut Rng::with_seed(1), [0; 2]);
    for _ in 0..3000 {
        let board = Board { rows: random.u32(1..=6), cols: random.u32(1..=6) };
        let walk = random_walk(board, random.usize(..16), random);
        let holes = &Holes::of(board, board.squares().filter(|at| !walk.contains(at))).unwrap();
        let mut numbers = (1..).zip(walk.clone()).filter(|_| random.u8(..6) == 0).collect_vec();
        // One clue may be spoiled.
        if let Some(clue) = numbers.last_mut().filter(|_| random.bool()) {
            clue.1 = *random.choice(&walk).unwrap();
        }
        let clues = Clues { holes, numbers: &numbers, closed: random.bool() };
        let copies = match walk.len() {
            length if clues.closed && numbers.is_empty() => {
                if length > 2 {
                    2 * length
                } else {
                    2
                }
            }
            _ => 1,
        };
        let expected = backtracked(clues, &[]);
        assert_eq!(counted(clues) * copies, expected, "{board} {walk:?} {numbers:?}");
        solvable[usize::from(clues.closed)] += u32::from(expected > 0 && walk.len() > 3);
    }
    assert!(solvable[0] > 300 && solvable[1] > 50, "{solvable:?}");
}

#[test]
fn the_longest_boards_fit_in_the_bits() {
    for (rows, cols) in [(10, 10), (3, 33), (33, 3), (4, 25), (20, 5), (7, 14), (11, 9), (6, 16)] {
        let (holes, corner) = (&Holes::none(Board { rows, cols }), Square::new(0, 0));
        let tour = Tour::open(holes.board(), corner).unwrap();
        let numbers = &(1..).zip(tour.squares()).step_by(3).collect_vec();
        assert!(counted(Clues { holes, numbers, closed: false }) > 0);
    }
    for (rows, cols) in [(1, 100), (100, 1), (2, 50), (50, 2)] {
        assert_eq!(
            counted(Clues {
                holes: &Holes::none(Board { rows, cols }),
                numbers: &[],
                closed: false
            }),
            0
        );
    }
}

#[test]
fn a_small_budget_gives_up_once() {
    let clues =
        Clues { holes: &Holes::none(Board { rows: 8, cols: 8 }), numbers: &[], closed: false };
    assert_eq!(Tours::of(clues, 3).collect_vec(), [Err(GaveUp)]);
}

fn any_tour(holes: &Holes) -> Vec<Square> {
    match cover::solve(Conditions { holes, begun: &[], to: None, closed: false }, MOST_WORK) {
        Outcome::Tour(tour) => tour,
        other => panic!("{other:?}"),
    }
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn a_puzzle_of_a_chessboard_has_one_solution_and_few_numbers() {
    let holes = &Holes::none(Board { rows: 8, cols: 8 });
    let sizes = (1..=100).map(|seed| {
        let numbers = &make_puzzle(holes, any_tour(holes), false, seed).clues;
        assert_eq!(counted(Clues { holes, numbers, closed: false }), 1);
        numbers.len()
    });
    let sizes = sizes.counts().into_iter().sorted().collect_vec();
    println!("numbers, and puzzles with so many: {sizes:?}");
    assert!(sizes.iter().all(|&(numbers, _)| numbers <= 18));
}

/// Asks for so many `solutions` of some numbers of a `tour`, and of a copy with a slip.
fn solve_some_numbers(
    holes: &Holes,
    tour: &[Square],
    size: usize,
    solutions: usize,
    random: &mut Rng,
) {
    let mut numbers: Vec<Clue> = random.choose_multiple((1..).zip(tour.to_vec()), size);
    for is_sound in [true, false] {
        let clues = Clues { holes, numbers: &numbers, closed: false };
        let tours: Result<Vec<_>, _> = Tours::of(clues, MOST_TRIES).take(solutions).collect();
        let tours = tours.unwrap_or_else(|_| panic!("{} {numbers:?}", holes.board()));
        assert!(tours.iter().all(|tour| fits(clues, tour)) && (!is_sound || !tours.is_empty()));
        // The number keeps its colour, or the slip would be plain.
        if let Some((number, _)) = numbers.first_mut() {
            *number = (*number + 1) % (tour.len() as u32 / 2 * 2) + 1;
        }
    }
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn no_seeded_puzzle_gives_up() {
    let random = &mut Rng::with_seed(8);
    for (side, sizes) in [(8, 6..=14), (10, 1..=30)] {
        let holes = &Holes::none(Board { rows: side, cols: side });
        let mut tour = any_tour(holes);
        for _ in 0..1000 {
            (0..2000).for_each(|_| stir(&mut tour, false, random));
            solve_some_numbers(holes, &tour, random.usize(sizes.clone()), 2, random);
        }
    }
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn no_seeded_narrow_puzzle_gives_up() {
    let random = &mut Rng::with_seed(9);
    for (short, size, _) in iproduct!(3..=5, 0..=4, 0..200) {
        let long = random.u32(8..=100 / short);
        let [rows, cols] = if random.bool() { [short, long] } else { [long, short] };
        let holes = &Holes::none(Board { rows, cols });
        let mut tour = any_tour(holes);
        (0..20_000).for_each(|_| stir(&mut tour, false, random));
        solve_some_numbers(holes, &tour, size, 2, random);
    }
}
