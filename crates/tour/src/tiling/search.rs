//! A path through one tile.
//!
//! Depth-first search in Warnsdorff's order either succeeds quickly or flounders, so it starts
//! afresh with other tie-breaks whenever it has run for long. The tiles are finitely many and
//! the search is deterministic, so the tests see every case that can arise.

use super::task::{Set, Task};
use knight_core::board::Square;
use std::collections::BTreeMap;

/// More than any tile needs, so that a broken task fails a test and does not hang it.
const MOST_ATTEMPTS: u32 = 200;

/// Searches for paths, and remembers them.
#[derive(Default)]
pub struct Solver(pub BTreeMap<Task, Option<Vec<Square>>>);

impl Solver {
    pub fn solve(&mut self, task: Task) -> Option<&Vec<Square>> {
        self.0.entry(task).or_insert_with_key(find_path).as_ref()
    }
}

/// The squares of a path that does `task`, unless there is none or the search gives up.
fn find_path(task: &Task) -> Option<Vec<Square>> {
    let tile = task.tile();
    let neighbours = |from: Square| -> Set {
        tile.moves(from).map(|to| 1 << tile.index(to)).sum::<Set>() & task.squares
    };
    let neighbours: Vec<Set> = tile.squares().map(neighbours).collect();
    let exits = neighbours.iter().map(|set| set.count_ones() as u8).collect();
    let mut search =
        Search { task, exits, neighbours, attempt: 0, steps_left: 0, path: Vec::new() };
    // An attempt that fails with steps to spare has tried every path.
    while search.steps_left == 0 && search.attempt < MOST_ATTEMPTS {
        search.steps_left = (2 + search.attempt) * tile.area() as u32;
        if search.visit_any(task.starts, task.squares, task.ends) {
            return Some(search.path.iter().map(|&index| tile.square(index)).collect());
        }
        search.attempt += 1;
    }
    None
}

struct Search<'a> {
    task: &'a Task,
    neighbours: Vec<Set>,
    /// How many unvisited neighbours each square has.
    exits: Vec<u8>,
    attempt: u32,
    steps_left: u32,
    path: Vec<usize>,
}

impl Search<'_> {
    /// Tries to finish the path from each of `choices` in turn.
    fn visit_any(&mut self, choices: Set, free: Set, ends: Set) -> bool {
        let early = free & self.task.early;
        let mut untried = if early == 0 { choices } else { choices & early };
        // Passed over now, a square with one exit can only be the last.
        let dead_ends: Set = members(choices).filter(|&i| self.exits[i] <= 1).map(|i| 1 << i).sum();
        while let Some(next) = members(untried).min_by_key(|&i| self.rank(i)) {
            untried &= !(1 << next);
            let passed_over = if self.path.is_empty() { 0 } else { dead_ends & !(1 << next) };
            let ends = match passed_over {
                0 => ends,
                one if one.is_power_of_two() && self.exits[one.ilog2() as usize] == 1 => ends & one,
                _ => 0,
            };
            if self.visit(next, free & !(1 << next), ends) {
                return true;
            }
        }
        false
    }

    /// Fewest exits first, with ties broken by a hash that differs between attempts.
    fn rank(&self, square: usize) -> (u8, u32) {
        let noise = (square as u32 + Set::BITS * self.attempt).wrapping_mul(0x9e37_79b9);
        (self.exits[square], (noise ^ noise >> 15).wrapping_mul(0x85eb_ca6b) >> 24)
    }

    fn visit(&mut self, square: usize, free: Set, ends: Set) -> bool {
        let is_too_soon =
            |(first, second): (usize, usize)| square == second && free >> first & 1 == 1;
        let can_end = if free == 0 { ends >> square & 1 == 1 } else { ends & free != 0 };
        if !can_end || self.steps_left == 0 || self.task.order.is_some_and(is_too_soon) {
            return false;
        }
        self.steps_left -= 1;
        self.path.push(square);
        let choices = self.neighbours[square] & free;
        members(choices).for_each(|i| self.exits[i] -= 1);
        if free == 0 || self.visit_any(choices, free, ends) {
            return true;
        }
        members(choices).for_each(|i| self.exits[i] += 1);
        self.path.pop();
        false
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
