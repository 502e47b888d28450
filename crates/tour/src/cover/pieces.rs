//! The cycles, and the one path, that the links in use fall into.

use super::graph::{Graph, Link, Node};

const UNSEEN: u32 = u32::MAX;

#[derive(Default)]
pub struct Pieces {
    /// Each square's piece before the joining, and the piece that each piece has joined.
    labels: Vec<u32>,
    parents: Vec<u32>,
    pub count: usize,
    /// The spare moves between different pieces.
    exits: Vec<Link>,
}

impl Pieces {
    /// Finds the pieces, and joins all that can be joined by swapping two links for two others.
    pub fn join(&mut self, graph: &mut Graph) {
        self.label(graph);
        self.exits.clear();
        for from in graph.squares().step_by(2) {
            for to in graph.spare_moves(from) {
                if self.labels[from as usize] != self.labels[to as usize]
                    && !self.swap(graph, (from, to))
                {
                    self.exits.push((from, to));
                }
            }
        }
        let (mut exits, mut before) = (std::mem::take(&mut self.exits), usize::MAX);
        while self.count < before {
            before = self.count;
            exits.retain(|&exit| !self.swap(graph, exit));
        }
        self.exits = exits;
        graph.short.clear();
    }

    /// For each piece, how many exits it has, and one of them at random.
    pub fn exits(&mut self, random: &mut fastrand::Rng) -> Vec<(u32, Link)> {
        let mut choices = vec![(0, (0, 0)); self.parents.len()];
        for index in 0..self.exits.len() {
            let exit @ (from, to) = self.exits[index];
            for side in [from, to] {
                let (count, choice) = &mut choices[self.piece(side) as usize];
                *count += 1;
                if random.u32(..*count) == 0 {
                    *choice = exit;
                }
            }
        }
        let pieces = (0..).zip(&self.parents).zip(choices);
        pieces.filter(|&((piece, &parent), _)| piece == parent).map(|(_, choice)| choice).collect()
    }

    fn label(&mut self, graph: &Graph) {
        self.labels.clear();
        self.labels.resize(graph.size(), UNSEEN);
        self.count = 0;
        for first in graph.squares() {
            if self.labels[first as usize] != UNSEEN || graph.mates(first).next().is_none() {
                continue;
            }
            self.labels[first as usize] = self.count as u32;
            for mate in graph.mates(first) {
                let mut step = Some((first, mate));
                while let Some((before, at)) =
                    step.filter(|&(_, at)| self.labels[at as usize] == UNSEEN)
                {
                    self.labels[at as usize] = self.count as u32;
                    step = graph.mates(at).find(|&next| next != before).map(|next| (at, next));
                }
            }
            self.count += 1;
        }
        self.parents.clear();
        self.parents.extend(0..self.count as u32);
    }

    fn piece(&mut self, square: Node) -> u32 {
        let mut piece = self.labels[square as usize];
        while self.parents[piece as usize] != piece {
            self.parents[piece as usize] = self.parents[self.parents[piece as usize] as usize];
            piece = self.parents[piece as usize];
        }
        piece
    }

    /// Swaps a-b and c-d for a-c and b-d. False if a and c stay in different pieces.
    #[inline(always)]
    fn swap(&mut self, graph: &mut Graph, (a, c): Link) -> bool {
        let (one, other) = (self.piece(a), self.piece(c));
        if one == other {
            return true;
        }
        let partner =
            |b: Node| graph.free(c, true).map(|d| (b, d)).find(|&link| graph.is_spare(link));
        let Some((b, d)) = graph.free(a, true).find_map(partner) else { return false };
        for (link, used) in [((a, b), false), ((c, d), false), ((a, c), true), ((b, d), true)] {
            graph.set(link, used);
        }
        self.parents[one.max(other) as usize] = one.min(other);
        self.count -= 1;
        true
    }
}
