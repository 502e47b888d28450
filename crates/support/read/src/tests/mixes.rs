//! Right and broken tours in random layouts are read as they were written, or refused.

use super::{fixture, read};
use crate::walk::{LEAST_MARK, Walk};
use fastrand::Rng;
use itertools::Itertools;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation::Algebraic;

/// Above a broken list, these could as well be its first moves.
const LOOK_ALIKES: [&str; 3] = ["B2", "6 6", "3 4 1 1"];
const SPELLINGS: [&str; 9] =
    ["Fr", "FR", "NFr", "(r, c)", "r,c", "r/c", "[r,c]", "r c", "row r col c"];
const REMARKS: [&str; 11] =
    ["(start)", "oops", "END", "!", "?!", "*", "+", "(a corner)", "<- here", "then", "끝"];
const TITLES: [&str; 17] = [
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
    "Looking for a tour of the whole board, please wait...",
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
    match random.u8(..10) {
        0 => path.swap(i, j),
        1 => path[i] = path[j],
        2 => drop(path.remove(i)),
        3 => path.truncate(i.max(path.len() / 2)),
        4 => path.insert(i, path[j]),
        _ => {}
    }
    let is_tour = path.len() as u64 == board.area()
        && path.iter().all_unique()
        && path.iter().tuple_windows().all(|(from, &to)| from.attacks(to));
    Sample { board, path, is_tour }
}

fn list(random: &mut Rng, sample: &Sample, spelling: &str, remarks: usize) -> String {
    let Sample { board, path, .. } = sample;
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
    for remark in random.choose_multiple(REMARKS, remarks) {
        let anywhere = random.usize(..moves.len());
        let at = pick(random, &[0, moves.len() - 1, anywhere, anywhere]);
        moves[at] += &format!(" {remark}");
    }
    match pick(random, &["", "", "", "#. ", "Move #: ", "Step #/99: ", "The knight jumps to "]) {
        "" => {
            let (between, wrap) =
                (pick(random, &[" ", ", ", " -> ", "; ", "\n"]), pick(random, &[8, 99]));
            moves.chunks(wrap).map(|line| line.join(between) + "\n").collect()
        }
        words => (1..)
            .zip(moves)
            .map(|(n, at): (u32, _)| {
                let comment = pick(random, &["\n", "\n", " # check\n", "\n#TODO\n", "\n# c4\n"]);
                words.replace('#', &n.to_string()) + &at + comment
            })
            .collect(),
    }
}

fn grid(random: &mut Rng, Sample { board, path, .. }: &Sample, has_sums: bool) -> String {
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
    if has_sums {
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

/// Whether `walk` is the sample. A grid keeps only a square's first number.
fn is_as_written(walk: &Walk, Sample { board, path, .. }: &Sample) -> bool {
    if let Some(grid) = walk.grid() {
        let written = |at: Square| path.iter().position(|&visited| visited == at);
        let is_from = |first: u32| {
            grid.visits().all(|(n, at)| match written(at) {
                Some(index) => n == index as u32 + first,
                None => n == 0 || n >= LEAST_MARK,
            })
        };
        return walk.board == *board && (is_from(0) || is_from(1));
    }
    // A list that misses a whole edge has a smaller board, so only its steps can be compared.
    let mut read = walk.squares();
    read.extend(read[0].filter(|_| path.len() == read.len() + 1).map(Some));
    let step = |(a, b): (Square, Square)| (a.row.wrapping_sub(b.row), a.col.wrapping_sub(b.col));
    let steps = read.into_iter().flatten().tuple_windows().map(step);
    steps.eq(path.iter().copied().tuple_windows().map(step))
}

#[test]
fn a_walk_is_read_as_it_was_written_or_refused() {
    // How many broken and how many right tours there are, and how many of each are refused.
    let (random, mut all, mut refused) = (&mut Rng::with_seed(11), [0; 2], [0; 2]);
    let mut wrong = Vec::new();
    for round in 0..20_000 {
        let (sample, is_plain) = (sample(random), round % 4 == 0);
        let [remarks, titles] = [(); 2].map(|()| if is_plain { 0 } else { random.usize(..4) });
        let has_sums = round % 20 == 1;
        let is_grid = has_sums || random.bool();
        let spelling = pick(random, &SPELLINGS);
        // A run of bare numbers is never cut into pairs.
        let is_bare = !is_grid && spelling.ends_with(" c");
        let mut text = match is_grid {
            true => grid(random, &sample, has_sums),
            false => list(random, &sample, spelling, remarks),
        };
        let titles = random.choose_multiple(TITLES, titles);
        for title in &titles {
            match random.u8(..3) {
                0 => text += &format!("{}\n", pick(random, &FOOTERS)),
                _ => text = format!("{title}\n{text}"),
            }
        }
        let has_look_alike = has_sums || titles.iter().any(|title| LOOK_ALIKES.contains(title));
        // A remark can make a title or a footer of an end that stands twice.
        let is_twice = |end: Option<&[Square; 2]>| remarks > 0 && end.is_some_and(|[a, b]| a == b);
        if is_twice(sample.path.first_chunk()) || is_twice(sample.path.last_chunk()) {
            continue;
        }
        // A slip can make a column of three count 1, 2, 3, as labels do.
        let is_narrow = is_grid && sample.board.rows == 3;
        let may_differ = !sample.is_tour && (has_look_alike || is_narrow);
        all[usize::from(sample.is_tour)] += u32::from(!has_look_alike && !is_bare);
        let may_be_refused =
            !is_plain || is_bare || may_differ || sample.path.len() as u64 > sample.board.area();
        match read(&text, None) {
            Ok(walk) if is_as_written(&walk, &sample) || may_differ && !walk.is_tour => {}
            Ok(walk) => wrong.push(format!("{text}{:?}", walk.notes)),
            Err(refusal) => {
                let mut quoted = refusal.split('"').skip(1).step_by(2);
                let is_clear = refusal.starts_with("line ") && quoted.all(|it| text.contains(it));
                if !(may_be_refused && is_clear) {
                    wrong.push(format!("{text}{refusal}"));
                }
                refused[usize::from(sample.is_tour)] += u32::from(!has_look_alike && !is_bare);
            }
        }
    }
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.iter().take(12).join("\n\n"));
    assert!(refused[0] < all[0] / 2 && refused[1] < all[1] / 12, "{refused:?} of {all:?}");
}

#[test]
fn a_mistyped_square_is_never_set_aside() {
    let squares = fixture("sample.in").to_lowercase().lines().map(String::from).collect_vec();
    for (at, slip, between) in itertools::iproduct!(0..36, ["l", "O", "?", "0", ""], [" ", "\n"]) {
        let mut squares = squares.clone();
        squares[at].replace_range(1.., slip);
        let refusal = read(&squares.join(between), None).err().unwrap_or_default();
        let found = format!("found {:?}", squares[at].trim_end_matches('?'));
        assert!(refusal.contains(&found), "{squares:?}\n{refusal}");
    }
}

#[test]
fn a_few_moves_among_many_marks_are_a_grid() {
    let random = &mut Rng::with_seed(5);
    for _ in 0..5000 {
        let board = Board { rows: random.u32(3..9), cols: random.u32(3..9) };
        let mut path = vec![board.square(random.usize(..board.area() as usize))];
        for _ in 0..random.usize(..10) {
            let moves = board.moves(path[path.len() - 1]).filter(|at| !path.contains(at));
            path.extend(random.choice(moves.collect_vec()));
        }
        let mark = pick(random, &["#", ".", "-", "-1"]);
        let cell = |at| {
            path.iter()
                .position(|&visited| visited == at)
                .map_or(mark.into(), |n| (n + 1).to_string())
        };
        let text = board
            .squares()
            .map(cell)
            .chunks(board.cols as usize)
            .into_iter()
            .map(|mut row| row.join(" "))
            .join("\n");
        let walk = read(&text, None).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
        let is_tour = mark == "#";
        assert!(
            walk.is_tour == is_tour && is_as_written(&walk, &Sample { board, path, is_tour }),
            "{text}"
        );
    }
}
