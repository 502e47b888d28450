//! Right and broken tours in random layouts get the true verdict or a refusal, never the other.

use super::{explain, fixture};
use crate::{Board, Square};
use fastrand::Rng;
use itertools::Itertools;
use knight_core::notation::Notation::Algebraic;

const TITLES: [&str; 16] = [
    "Knight's tour",
    "Solution 1:",
    "# 기사의 여행 (2026-12-25)",
    "Board 6 x 6, start 1 1",
    "1",
    "6 6",
    "6x6",
    "Q1",
    "B2",
    "Sheet1",
    "From a1 to b3",
    "==========",
    "Searching ...",
    "Time: 0.25 s",
    "Backtracks: 212",
    "3 4 1 1",
];
const FOOTERS: [&str; 8] = [
    "Done.",
    "Backtracks: 212",
    "It ends on b3",
    "0.25",
    "212",
    "-----",
    "Z99",
    "25 moves in 3 ms",
];

fn pick<T: Copy>(random: &mut Rng, options: &[T]) -> T {
    *random.choice(options).unwrap()
}

struct Sample {
    board: Board,
    path: Vec<Square>,
    is_tour: bool,
}

fn sample(random: &mut Rng) -> Sample {
    let (board, text) = match random.u8(..3) {
        0 => ("3x4", "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2".to_string()),
        _ => ("6x6", fixture(pick(random, &["sample.in", "start-not-a1.in", "not-closed.in"]))),
    };
    let board: Board = board.parse().unwrap();
    let mut path =
        text.split_whitespace().map(|name| Algebraic.parse(board, name).unwrap()).collect_vec();
    let (i, j) = (random.usize(..path.len()), random.usize(..path.len()));
    match random.u8(..8) {
        0 => path.swap(i, j),
        1 => path[i] = path[j],
        2 => drop(path.remove(i)),
        3 => path.truncate(path.len() - 2),
        _ => {}
    }
    let is_tour = path.len() as u64 == board.area()
        && path.iter().all_unique()
        && path.iter().tuple_windows().all(|(from, &to)| from.attacks(to));
    Sample { board, path, is_tour }
}

fn list(random: &mut Rng, Sample { board, path, .. }: &Sample) -> String {
    let spelling =
        pick(random, &["Fr", "FR", "NFr", "(r, c)", "r,c", "r/c", "[r,c]", "r c", "row r col c"]);
    let origin = random.u32(..2);
    let name = |at: Square| match spelling {
        "Fr" => Algebraic.show(*board, at),
        "FR" => Algebraic.show(*board, at).to_uppercase(),
        "NFr" => format!("N{}", Algebraic.show(*board, at)),
        "row r col c" => format!("row {} col {}", at.row + origin, at.col + origin),
        _ => spelling
            .replace('r', &(at.row + origin).to_string())
            .replace('c', &(at.col + origin).to_string()),
    };
    let mut moves = path.iter().map(|&at| name(at)).collect_vec();
    if random.u8(..5) == 0 {
        moves = moves.iter().tuple_windows().map(|(from, to)| format!("{from} -> {to}")).collect();
    }
    match pick(random, &["", "", "#. ", "Move #: ", "The knight jumps to "]) {
        "" => {
            let (between, wrap) =
                (pick(random, &[" ", ", ", " -> ", "; ", "\n"]), pick(random, &[8, 99]));
            moves.chunks(wrap).map(|line| line.join(between) + "\n").collect()
        }
        words => (1..)
            .zip(moves)
            .map(|(n, at): (u32, _)| words.replace('#', &n.to_string()) + &at + "\n")
            .collect(),
    }
}

fn grid(random: &mut Rng, Sample { board, path, .. }: &Sample, is_plain: bool) -> String {
    let (first, style) = (random.usize(..2), random.u8(..6));
    // With one square left, a 0 could make the very text of a right tour counted from 0.
    let allows_zero = first == 1 && path.iter().unique().count() + 1 != board.area() as usize;
    let mark = pick(random, &[".", "_", "-", "-1", "0"][..4 + usize::from(allows_zero)]);
    let cell = |at: Square| match (
        path.iter().position(|&visited| visited == at).map(|i| i + first),
        style,
    ) {
        (None, _) => mark.to_string(),
        (Some(number), 0) => format!("{number:03}"),
        (Some(number), 1) => format!("{:.3e}", number as f64),
        (Some(number), 2) => format!("\x1b[1;42m{number:3}\x1b[0m"),
        (Some(number), _) => format!("{number:2}"),
    };
    let mut rows = (0..board.rows)
        .map(|row| (0..board.cols).map(|col| cell(Square::new(row, col))).collect_vec())
        .collect_vec();
    let labels = |kind: u8, count: u32| -> Vec<String> {
        let label = |i: u32| {
            [(i + 1).to_string(), (count - i).to_string(), i.to_string(), Algebraic.col_label(i)]
                [usize::from(kind)]
            .clone()
        };
        (0..count).map(label).collect()
    };
    for is_last in [false, true] {
        if random.u8(..3) == 0 {
            let labels = labels(random.u8(..4), board.rows);
            rows.iter_mut()
                .zip(labels)
                .for_each(|(row, label)| row.insert(if is_last { row.len() } else { 0 }, label));
        }
    }
    if !is_plain && random.u8(..8) == 0 {
        rows.iter_mut().for_each(|row| row.push(random.u32(40..200).to_string()));
    }
    for is_last in [false, true] {
        if random.u8(..4) == 0 {
            rows.insert(
                if is_last { rows.len() } else { 0 },
                labels(pick(random, &[0, 2, 3]), board.cols),
            );
        }
    }
    let (before, between, after) = pick(
        random,
        &[
            ("", " ", ""),
            ("", ",", ""),
            ("", "\t", "\t"),
            ("| ", " | ", " |\n+--+--+"),
            ("[", ", ", "],"),
        ],
    );
    rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect()
}

#[test]
fn no_mix_of_layouts_gets_the_wrong_verdict() {
    let (random, mut answered) = (&mut Rng::with_seed(11), 0);
    for round in 0..20_000 {
        let (sample, is_plain) = (sample(random), round % 2 == 0);
        let mut text =
            if random.bool() { list(random, &sample) } else { grid(random, &sample, is_plain) };
        let count = if is_plain { 0 } else { random.usize(1..4) };
        for title in random.choose_multiple(TITLES, count) {
            match random.u8(..3) {
                0 => text += &format!("{}\n", pick(random, &FOOTERS)),
                _ => text = format!("{title}\n{text}"),
            }
        }
        match explain(&text, None, true) {
            Ok(report) => {
                assert_eq!(report.starts_with("Valid"), sample.is_tour, "{text}\n{report}");
                answered += 1;
            }
            Err(refusal) => assert!(!is_plain && refusal.starts_with("line "), "{text}\n{refusal}"),
        }
    }
    assert!(answered > 17_000, "{answered}");
}
