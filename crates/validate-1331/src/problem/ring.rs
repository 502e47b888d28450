//! A random closed walk of 36 squares, with chosen steps and a chosen repeat.

use crate::solution::BOARD;
use fastrand::Rng;
use itertools::Itertools;
use knight_core::board::{MOVES, Square};

/// A (row, column) step.
pub type Step = (i32, i32);

/// The index of the last square.
pub const LAST: usize = 35;
/// A search that has tried so many squares starts afresh, which is quicker than going on.
const PATIENCE: u32 = 150;

/// Unless it says otherwise, all steps are knight's moves and all squares differ.
pub struct Plan {
    pub start: Option<Square>,
    /// Steps, each with the index of the square that it leaves.
    pub steps: Vec<(usize, Step)>,
    /// The index at which the first square is visited again.
    pub revisit: Option<usize>,
}

impl Plan {
    pub fn find(&self, random: &mut Rng) -> Vec<Square> {
        loop {
            let anywhere = BOARD.square(random.u32(..=LAST as u32) as usize);
            let mut path = vec![self.start.unwrap_or(anywhere)];
            if self.extend(&mut path, random, &mut { PATIENCE }) {
                return path;
            }
        }
    }

    /// The steps that may leave the square at `index`.
    fn steps_from(&self, index: usize) -> &[Step] {
        let chosen = self.steps.iter().find(|&&(at, _)| at == index);
        chosen.map_or(&MOVES, |(_, step)| std::slice::from_ref(step))
    }

    /// Depth-first search that goes first where the fewest ways lead on, as Warnsdorff advised.
    fn extend(&self, path: &mut Vec<Square>, random: &mut Rng, patience: &mut u32) -> bool {
        let (start, here) = (path[0], path[path.len() - 1]);
        let mut targets =
            self.steps_from(path.len() - 1).iter().filter_map(|&step| BOARD.offset(here, step));
        if path.len() > LAST {
            return targets.any(|square| square == start);
        }
        let visited = path.iter().fold(0_u64, |set, &square| set | 1 << BOARD.index(square));
        let is_free = |square: &Square| visited >> BOARD.index(*square) & 1 == 0;
        let homeward = self.steps_from(LAST).iter();
        if !homeward
            .filter_map(|step| BOARD.offset(start, (-step.0, -step.1)))
            .any(|last| is_free(&last))
        {
            return false;
        }
        let is_revisit = self.revisit == Some(path.len());
        let allowed =
            targets.filter(|square| if is_revisit { *square == start } else { is_free(square) });
        // Some rings break the advice, so now and then a square is put last.
        let exits = |square: &Square| BOARD.moves(*square).filter(is_free).count() as u32;
        let rank = |square: &Square| {
            let noise = random.u32(..16);
            (noise == 0, exits(square), noise)
        };
        for square in allowed.sorted_by_cached_key(rank) {
            let Some(left) = patience.checked_sub(1) else { break };
            *patience = left;
            path.push(square);
            if self.extend(path, random, patience) {
                return true;
            }
            path.pop();
        }
        false
    }
}

/// A closed walk with repeats, whose rows and columns add up to a tour's. Its second half is its
/// first, turned half round.
pub fn balanced(random: &mut Rng) -> Vec<Square> {
    let opposite = |square: &Square| BOARD.square(LAST - BOARD.index(*square));
    loop {
        let mut path = Plan { start: None, steps: Vec::new(), revisit: None }.find(random);
        path.truncate(path.len() / 2);
        path.extend(path.iter().map(opposite).collect_vec());
        if path[LAST].attacks(path[0]) && !path.iter().all_unique() {
            return path;
        }
    }
}
