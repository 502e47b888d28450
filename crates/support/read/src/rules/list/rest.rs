//! Rule 7 for the inside of a list: all that is no square must be a label.

use super::{List, Model, Parts, Spelling};
use crate::error::{Result, unexpected};
use crate::rules::header::check_order;
use crate::rules::labels::are_move_numbers;
use crate::rules::layout::{has_pair, has_square, listed};
use crate::rules::text::is_text;
use crate::table::{Cell, Line};
use itertools::Itertools;
use knight_cli::limits;
use std::collections::HashMap;

impl List<'_> {
    /// The numbers must be those of the `moves`. The words must be on every line, or name the list,
    /// or be `harmless`.
    pub fn check_rest(&self, moves: usize, harmless: &[&str]) -> Result<()> {
        let has_pairs = self.lines().any(|line| has_pair(line) || !has_square(line));
        if self.spelling != Spelling::Squares && has_pairs {
            check_order(self.table, self.header.as_ref())?;
        }
        let rest = self.rest()?;
        if let Some(&Found { item, line }) = rest.first_misfit(moves) {
            let expected =
                "only squares, or also the numbers of the moves, counting up from 0 or 1";
            return Err(unexpected(line, format!("the number {item}"), expected));
        }
        for &Found { item, line } in &rest.others {
            let text = self.table.store.show(item).to_lowercase();
            if !harmless.contains(&text.as_str()) && !rest.is_label(item) {
                return Err(unexpected(line, self.table.found(item), "a square"));
            }
        }
        Ok(())
    }

    fn rest(&self) -> Result<Rest> {
        let model = Model::of(self);
        let mut rest = Rest::default();
        self.visit(|line, parts| {
            if parts.places.is_empty() && is_text(line) {
                return model.check_text(line);
            }
            if parts.places.is_empty() && parts.numbers.len() > 1 {
                let found = format!("{} numbers on one line", parts.numbers.len());
                let expected = "ROW,COL, or a header such as step,row,col";
                return Err(unexpected(line.number(), found, expected));
            }
            rest.add(line, parts, line.index == self.body.start)
        })?;
        Ok(rest)
    }
}

/// An item, and its line in the file.
struct Found<T> {
    item: T,
    line: u32,
}

/// All that a list holds besides its squares.
#[derive(Default)]
struct Rest {
    /// How many lines have squares, and how many squares there are.
    lines: usize,
    places: usize,
    numbers: Vec<Found<i32>>,
    /// How many of them are in the list's name, as in `Tour 7: a1 b3`.
    in_name: usize,
    /// Where each word or mark stands for the first or second time, unless that is in the name.
    others: Vec<Found<Cell>>,
    times: HashMap<Cell, usize>,
}

impl Rest {
    fn add(&mut self, line: Line, parts: &Parts, is_first: bool) -> Result<()> {
        self.lines += usize::from(!parts.places.is_empty());
        self.places += parts.places.len();
        for &item in &parts.numbers {
            limits::push(&mut self.numbers, Found { item, line: line.number() })?;
        }
        let has_name = is_first && has_name(line, parts);
        if has_name && parts.places.len() > 1 {
            let name = listed(line).take_while(|cell| !matches!(cell, Cell::Place(_)));
            self.in_name = name.filter(|cell| cell.is_number()).count();
        }
        for (index, &item) in parts.others.iter().enumerate() {
            let times = self.times.entry(item).or_default();
            *times += 1;
            let is_in_name = has_name && index < parts.leading;
            if !is_in_name && *times <= 2 {
                self.others.push(Found { item, line: line.number() });
            }
        }
        Ok(())
    }

    /// A word is a label if it stands on every line. On a single line, it stands between all squares.
    fn is_label(&self, cell: Cell) -> bool {
        let needed = if self.lines > 1 { self.lines } else { self.places.saturating_sub(1).max(2) };
        !matches!(cell, Cell::Odd(_) | Cell::Place(_)) && self.times[&cell] >= needed
    }

    /// The first number that is not a move's, if the numbers are no labels of so many `moves`.
    fn first_misfit(&self, moves: usize) -> Option<&Found<i32>> {
        let numbers = self.numbers.iter().map(|found| found.item).collect_vec();
        if numbers.len() == self.in_name || are_move_numbers(&numbers, moves) {
            return None;
        }
        let due = numbers[0].clamp(0, 1)..;
        let misfit = numbers.iter().zip(due).position(|(&number, due)| number != due);
        self.numbers.get(misfit.unwrap_or(numbers.len() - 1))
    }
}

/// Words before the first square are the list's name, as in `path = [` or `Tour:`. A last word of
/// one or two letters might be a mistyped square, so it is none.
fn has_name(line: Line, parts: &Parts) -> bool {
    match parts.others[..parts.leading].last() {
        Some(&Cell::Word(word)) => line.table.store.text(word).len() > 2,
        Some(Cell::Time) => true,
        _ => false,
    }
}
