use super::{fixture, starts};
use crate::cover::{self, Conditions, LastChance, MOST_WORK, Outcome};
use crate::ends::Ends;
use crate::{Board, Square};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use knight_core::holes::Holes;

/// Conditions that own their parts.
#[derive(Debug)]
struct Sample {
    board: Board,
    holes: Holes,
    begun: Vec<Square>,
    to: Option<Square>,
    closed: bool,
}

impl Sample {
    fn full(board: Board) -> Sample {
        Sample { board, holes: Holes::none(board), begun: vec![], to: None, closed: false }
    }

    fn conditions(&self) -> Conditions<'_> {
        let Sample { ref holes, ref begun, to, closed, .. } = *self;
        Conditions { holes, begun, to, closed }
    }

    fn accepts(&self, tour: &[Square]) -> bool {
        let (first, last) = (tour[0], tour[tour.len() - 1]);
        tour.iter().copied().sorted().eq(self.holes.squares_left())
            && tour.iter().tuple_windows().all(|(from, &to)| from.attacks(to))
            && tour.starts_with(&self.begun)
            && self.to.is_none_or(|to| to == last)
            && (!self.closed || last.attacks(first))
    }

    /// Whether it has a tour, if the search settles that. A tour is checked.
    fn has_tour(&self) -> Option<bool> {
        match cover::solve(self.conditions(), MOST_WORK) {
            Outcome::Tour(tour) => {
                assert!(self.accepts(&tour), "{self:?}\n{tour:?}");
                Some(true)
            }
            Outcome::NoTour(_) => Some(false),
            Outcome::GaveUp => None,
        }
    }

    fn free_moves(&self, path: &[Square]) -> Vec<Square> {
        let moves = path
            .last()
            .map_or(self.board.squares().collect(), |&at| self.board.moves(at).collect_vec());
        moves.into_iter().filter(|at| !self.holes.contains(*at) && !path.contains(at)).collect()
    }

    fn backtracks(&self, path: &[Square]) -> bool {
        path.len() == self.holes.squares_left().count() && !path.is_empty() && self.accepts(path)
            || self
                .free_moves(path)
                .into_iter()
                .any(|next| self.backtracks(&[path, &[next]].concat()))
    }

    /// Random holes that leave the colours in balance, so that counting seldom settles it.
    fn with_holes(mut self, random: &mut Rng, holes: u64) -> Sample {
        let mut squares = self.board.squares().collect_vec();
        random.shuffle(&mut squares);
        squares.retain(|&square| !self.holes.contains(square));
        let (mut light, mut dark): (Vec<Square>, Vec<Square>) =
            squares.iter().partition(|at| at.is_light());
        for count in 0.. {
            if count >= holes && light.len().abs_diff(dark.len()) < 2 {
                break;
            }
            let is_light = light.len() + usize::from(random.bool()) > dark.len();
            if let Some(hole) = if is_light { light.pop() } else { dark.pop() } {
                self.holes.insert(hole).unwrap();
            }
        }
        self.closed = light.len() == dark.len() && random.u8(..3) == 0;
        let (first, last) = if light.len() == dark.len() {
            (&light, &dark)
        } else if light.len() > dark.len() {
            (&light, &light)
        } else {
            (&dark, &dark)
        };
        self.begun = first.first().copied().filter(|_| random.bool()).into_iter().collect();
        self.to = last.last().copied().filter(|_| random.u8(..4) == 0);
        self
    }

    /// Walks on for up to so many `moves`, mostly by Warnsdorff's rule.
    fn walked(mut self, random: &mut Rng, moves: usize) -> Sample {
        for _ in 0..moves {
            let mut options = self.free_moves(&self.begun);
            random.shuffle(&mut options);
            if random.u8(..4) > 0 {
                options.sort_by_key(|&next| {
                    self.free_moves(&[&self.begun[..], &[next]].concat()).len()
                });
            }
            self.begun.extend(options.first());
        }
        self
    }
}

#[test]
fn another_solver_agrees_on_boards_with_holes() {
    for line in fixture("holes/reference.txt").lines() {
        let (rows, cols, mask, from, to, closed, answer) = line.split(' ').collect_tuple().unwrap();
        let board: Board = format!("{rows}x{cols}").parse().unwrap();
        let [from, to] =
            [from, to].map(|index| index.parse().ok().map(|index| board.square(index)));
        let holes = mask.chars().positions(|c| c == '#').map(|index| board.square(index));
        let (holes, begun) = (Holes::of(board, holes).unwrap(), from.into_iter().collect());
        let sample = Sample { board, holes, begun, to, closed: closed == "1" };
        assert_eq!(sample.has_tour(), Some(answer == "yes"), "{line}");
    }
}

#[test]
fn plain_backtracking_agrees_on_small_boards() {
    let (random, mut tours) = (&mut Rng::with_seed(1), 0);
    for _ in 0..4000 {
        let board = Board { rows: random.u32(1..=5), cols: random.u32(2..=5) };
        let (holes, moves) = (board.area().saturating_sub(18) + random.u64(..6), random.usize(..8));
        let sample =
            Sample::full(board).with_holes(random, holes).walked(random, moves / 2 * (moves % 2));
        assert_eq!(sample.has_tour(), Some(sample.backtracks(&sample.begun)), "{sample:?}");
        tours += u32::from(sample.has_tour() == Some(true));
    }
    assert!(tours > 200, "{tours}");
}

#[test]
fn the_rules_agree_on_boards_without_holes() {
    for ((board, from), closed) in iproduct!(starts(8, 8).collect_vec(), [false, true]) {
        let ends = board.squares().filter(|_| board.area() <= 32).map(Some);
        for to in ends.chain([None]) {
            let sample = Sample { begun: vec![from], to, closed, ..Sample::full(board) };
            let by_rule = Ends { from: Some(from), to, closed }.tour(board).is_ok();
            assert_eq!(sample.has_tour(), Some(by_rule), "{sample:?}");
        }
    }
}

#[test]
fn a_small_budget_gives_up_and_proves_nothing() {
    let sample = Sample { closed: true, ..Sample::full(Board { rows: 3, cols: 8 }) };
    assert_eq!(cover::solve(sample.conditions(), 10), Outcome::GaveUp);
    assert_eq!(sample.has_tour(), Some(false));
}

#[test]
fn a_lost_walk_stays_lost_when_the_bisection_gives_up() {
    let start =
        || Sample { begun: vec![Square::new(0, 0)], ..Sample::full(Board { rows: 8, cols: 8 }) };
    let Outcome::Tour(tour) = cover::solve(start().conditions(), MOST_WORK) else { panic!() };
    let mut walks = (0..).map(|seed| start().walked(&mut Rng::with_seed(seed), 63));
    let lost = walks.find(|walk| walk.begun.len() < 64).unwrap();
    assert!(matches!(cover::solve(lost.conditions(), 1), Outcome::NoTour(_)));
    let [rough, exact] =
        [1, MOST_WORK].map(|budget| cover::last_chance(lost.conditions(), tour.clone(), budget));
    let (LastChance::Among(moves), LastChance::At(number, _)) = (rough, exact) else { panic!() };
    assert!(moves.contains(&number), "{moves:?} {number}");
}

/// Tries so many boards of a `kind`, and returns how many gave up.
fn hunt(kind: &str, boards: u32) -> usize {
    let random = &mut Rng::with_seed(7);
    let sample = |_| {
        let (rows, cols, percent) = match kind {
            "random" => (random.u32(3..=30), random.u32(3..=30), random.u64(..20)),
            "walks" => (8, 8, 0),
            "narrow" => (3 + 2 * random.u32(..2), random.u32(10..=200), random.u64(..4)),
            "a side of 4" => (4, random.u32(5..=100), random.u64(..6)),
            "many holes" => (random.u32(8..=30), random.u32(8..=30), random.u64(20..40)),
            _ => (random.u32(6..=20), random.u32(12..=40), random.u64(..3)),
        };
        let mut sample = Sample::full(Board { rows, cols });
        if kind == "two regions" {
            let wall = sample.board.squares().filter(|at| at.col / 2 == cols / 4);
            sample.holes =
                Holes::of(sample.board, wall.filter(|_| random.u32(..rows) != 0)).unwrap();
        }
        let holes = sample.board.area() * percent / 100;
        let moves = if kind == "walks" { random.usize(1..64) } else { 0 };
        sample.with_holes(random, holes).walked(random, moves)
    };
    let answers = (0..boards).map(sample).map(|sample| sample.has_tour()).counts();
    let count = |answer| answers.get(&answer).copied().unwrap_or(0);
    println!(
        "{kind}: {} tours, {} without, {} gave up",
        count(Some(true)),
        count(Some(false)),
        count(None)
    );
    count(None)
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn no_common_board_gives_up() {
    assert_eq!([hunt("random", 10_000), hunt("walks", 10_000)], [0, 0]);
}

#[test]
#[ignore = "slow: scripts/check-slow runs it"]
fn no_hard_board_gives_up() {
    for kind in ["narrow", "a side of 4", "many holes", "two regions"] {
        assert_eq!(hunt(kind, 2500), 0, "{kind}");
    }
}
