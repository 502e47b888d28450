//! The reader's promise: change or remove any one number or square of a file, and the result is
//! right for the changed file, or a refusal.

use super::fixture;
use crate::walk::Walk;
use crate::{blocked, pairs, tour};
use fastrand::Rng;
use itertools::Itertools;
use knight_core::board::{Board, Square};
use knight_core::notation::Notation::{Algebraic, FromOne};

const BOARD: Board = Board { rows: 6, cols: 6 };

/// A layout: the text above, each entry, the text between entries, and the text below. In an entry,
/// `N` is its number, `S` a square, `R` a row, `C` a column, `V` a cell, and `L` a row's label.
type Layout = [&'static str; 4];

const WALKS: [Layout; 11] = [
    ["", "S", " ", ""],
    ["Tour:\n", "S", "\n", "\nDone"],
    ["", "N. S", " ", ""],
    ["", "Move N: S", "\n", ""],
    ["", "R C", "\n", ""],
    ["", "R,C", "\n", ""],
    ["path = [", "(R, C)", ", ", "]"],
    ["{", "(R, C): N", ", ", "}"],
    ["step,row,col\n", "N,R,C", "\n", ""],
    ["col,row,step\n", "C,R,N", "\n", ""],
    ["[", r#"{"row": R, "col": C}"#, ",\n", "]"],
];
const GRIDS: [Layout; 7] = [
    ["", "V V V V V V", "\n", ""],
    ["My tour\n", "V,V,V,V,V,V", "\n", ""],
    ["[", "[V, V, V, V, V, V]", ", ", "]"],
    ["", "| V | V | V | V | V | V |", "\n", ""],
    ["", "V | V | V | V | V | V", "\n", ""],
    ["  a b c d e f\n", "L V V V V V V", "\n", ""],
    ["", "08:15:42 INFO V V V V V V", "\n", ""],
];
const BLOCKED: [Layout; 6] = [
    ["", "S", " ", ""],
    ["", "R C", "\n", ""],
    ["", "R,C", "\n", ""],
    ["blocked = [", "(R, C)", ", ", "]"],
    ["col,row\n", "C,R", "\n", ""],
    ["id,row,col\n", "N,R,C", "\n", ""],
];
const PAIRS: [Layout; 5] = [
    ["", "S S", "\n", ""],
    ["", "R C R C", "\n", ""],
    ["", "(R, C) -> (R, C)", "\n", ""],
    ["r1,c1,r2,c2\n", "R,C,R,C", "\n", ""],
    ["[", "[[R, C], [R, C]]", ",\n", "]"],
];

/// A number or a square in a file. It is `None` once it is removed.
#[derive(Clone, Copy)]
struct Slot {
    kind: char,
    value: Option<u32>,
}

/// A file, as the slots of each entry.
#[derive(Clone)]
struct File {
    layout: Layout,
    entries: Vec<Vec<Slot>>,
}

impl File {
    /// `values` are the squares' indices, or the cells.
    fn new(layout: Layout, values: &[u32]) -> File {
        let kinds = layout[1].replace("INFO", "").chars().filter(is_slot).collect_vec();
        let each = kinds.iter().filter(|kind| "SRV".contains(**kind)).count();
        let entry = |(number, values): (u32, &[u32])| {
            let mut plain = values.iter().copied();
            let mut rows = values.iter().map(|index| index / 6 + 1);
            let mut cols = values.iter().map(|index| index % 6 + 1);
            let slot = |&kind: &char| match kind {
                'N' | 'L' => Slot { kind, value: Some(number) },
                'R' => Slot { kind, value: rows.next() },
                'C' => Slot { kind, value: cols.next() },
                _ => Slot { kind, value: plain.next() },
            };
            kinds.iter().map(slot).collect()
        };
        File { layout, entries: (1..).zip(values.chunks(each)).map(entry).collect() }
    }

    fn with_slip(&self, random: &mut Rng) -> File {
        let mut file = self.clone();
        let entry = random.choice(&mut file.entries).unwrap();
        let slot = random.choice(entry).unwrap();
        let other = match slot.kind {
            'S' => random.u32(..36),
            'R' | 'C' => random.u32(1..=6),
            _ => random.u32(1..=40),
        };
        slot.value = random.bool().then_some(other);
        file
    }

    fn text(&self) -> String {
        let [above, entry, between, below] = self.layout;
        let show = |slots: &Vec<Slot>| {
            let mut slots = slots.iter();
            let mut text = String::new();
            for c in entry.replace("INFO", "%").chars() {
                let slot = if is_slot(&c) { slots.next() } else { None };
                text += &match slot {
                    None => c.to_string().replace('%', "INFO"),
                    Some(Slot { value: None, .. }) => String::new(),
                    Some(&Slot { kind: 'S', value: Some(it) }) => Algebraic.show(BOARD, square(it)),
                    Some(Slot { value: Some(number), .. }) => number.to_string(),
                };
            }
            text
        };
        format!("{above}{}{below}\n", self.entries.iter().map(show).join(between))
    }

    fn values(&self, kind: char) -> Vec<Option<u32>> {
        self.entries.iter().flatten().filter(|it| it.kind == kind).map(|it| it.value).collect()
    }

    /// There are none if a square has lost its row or its column.
    fn squares(&self) -> Option<Vec<Square>> {
        let named = self.values('S').into_iter().flatten().map(|index| Some(square(index)));
        let pairs = self.values('R').into_iter().zip(self.values('C'));
        named.chain(pairs.map(|(row, col)| Some(Square::new(row? - 1, col? - 1)))).collect()
    }
}

fn is_slot(c: &char) -> bool {
    "NSRCVL".contains(*c)
}

fn square(index: u32) -> Square {
    BOARD.square(index as usize)
}

fn tour() -> Vec<u32> {
    let index = |name| BOARD.index(Algebraic.parse(BOARD, name).unwrap()) as u32;
    fixture("sample.in").split_whitespace().map(index).collect()
}

/// `read` gives what a text means, and `due` what a file should mean.
fn assert_promise<T: PartialEq + std::fmt::Debug>(
    layouts: &[Layout],
    values: &[u32],
    read: impl Fn(&[u8]) -> std::io::Result<T>,
    due: impl Fn(&File) -> Option<T>,
) {
    let random = &mut Rng::with_seed(46);
    let mut answered = 0;
    for &layout in layouts {
        let file = File::new(layout, values);
        let clean = read(file.text().as_bytes()).map_err(|error| error.to_string());
        assert_eq!(clean, Ok(due(&file).unwrap()), "\n{}", file.text());
        for _ in 0..300 {
            let changed = file.with_slip(random);
            let Ok(result) = read(changed.text().as_bytes()) else { continue };
            assert_eq!(Some(result), due(&changed), "\n{}", changed.text());
            answered += 1;
        }
    }
    assert!(answered > 50 * layouts.len(), "only {answered} files were answered");
}

fn path_of(walk: Walk) -> Vec<Square> {
    walk.squares().into_iter().flatten().collect()
}

fn cells_of(walk: Walk) -> Vec<Option<u32>> {
    let cells = walk.grid().map_or(&[][..], |grid| grid.numbers());
    cells.iter().map(|&cell| walk.is_move(cell).then_some(cell)).collect()
}

#[test]
fn a_slip_in_a_list_of_moves() {
    let whole = |text: &[u8]| tour::read(text, None, false).map(path_of);
    assert_promise(&WALKS, &tour(), whole, File::squares);
    let begun = |text: &[u8]| tour::read_begun(text, BOARD).map(path_of);
    assert_promise(&WALKS, &tour()[..9], begun, File::squares);
}

#[test]
fn a_slip_in_a_grid() {
    let tour = tour();
    let cells = (0..36).map(|at| tour.iter().position(|&it| it == at).unwrap() as u32 + 1);
    for board in [None, Some(BOARD)] {
        let read = |text: &[u8]| tour::read(text, board, false).map(cells_of);
        assert_promise(&GRIDS, &cells.clone().collect_vec(), read, |file| Some(file.values('V')));
    }
}

#[test]
fn a_slip_in_a_list_of_blocked_squares() {
    let read = |text: &[u8]| {
        let blocked = blocked::read(text, BOARD, FromOne)?;
        Ok(blocked.squares.into_iter().map(|(square, _)| square).collect_vec())
    };
    assert_promise(&BLOCKED, &tour()[..5], read, File::squares);
}

#[test]
fn a_slip_in_pairs() {
    let read = |text: &[u8]| {
        let mut squares = Vec::new();
        let parse = |name: &str| FromOne.parse(BOARD, name).ok();
        pairs::read(text, "a square", parse, |from, to| {
            squares.extend([from, to]);
            Ok(())
        })?;
        Ok(squares)
    };
    let due = |file: &File| file.squares().filter(|squares| squares.len() == 8);
    assert_promise(&PAIRS, &tour()[..8], read, due);
}
