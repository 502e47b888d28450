//! The moves between squares, and which of them are in use.
//!
//! Every square needs two links. To be an end of the tour counts as a link, to the hub that serves
//! the square's colour. Rows have an odd length here, so every link joins an even node to an odd one.

use itertools::Either;
use knight_core::board::{MOVES, Square};
use knight_core::holes::Holes;

pub type Node = u32;
pub type Link = (Node, Node);

/// The bit of the link to a hub. The lower bits are those of [`MOVES`].
const END: u16 = 1 << 8;

#[derive(Clone, Copy, Default)]
struct Links {
    used: u16,
    /// The links that may still be taken or dropped.
    free: u16,
    /// How many more it needs.
    need: u8,
}

pub struct Graph {
    width: u32,
    steps: [u32; 8],
    /// The squares row by row, and then the two hubs.
    nodes: Vec<Links>,
    hubs: Node,
    /// Every even node that needs a link is among these.
    pub short: Vec<Node>,
}

impl Graph {
    /// The squares that `holes` leave, with room for so many `ends` on light and on dark squares.
    pub fn new(holes: &Holes, ends: [u8; 2]) -> Graph {
        let board = holes.board();
        // In narrower rows, two moves would take the same step.
        let width = (board.cols | 1).max(5);
        let steps = MOVES.map(|(down, right)| (down * width as i32 + right) as u32);
        let hubs = (board.rows * width).next_multiple_of(2);
        let nodes = vec![Links::default(); hubs as usize + 2];
        let mut graph = Graph { width, steps, nodes, hubs, short: vec![hubs] };
        for square in holes.squares_left() {
            let is_open = |step| board.offset(square, step).is_some_and(|to| !holes.contains(to));
            let moves = MOVES.iter().rfold(0, |bits, &step| bits << 1 | u16::from(is_open(step)));
            let node = graph.node(square) as usize;
            let end = if ends[node % 2] > 0 { END } else { 0 };
            graph.nodes[node] = Links { used: 0, free: moves | end, need: 2 };
        }
        [graph.nodes[hubs as usize + 1].need, graph.nodes[hubs as usize].need] = ends;
        graph
    }

    /// Takes links greedily, row by row. Each goes to the first square below that needs one.
    pub fn fill(&mut self) {
        for from in 0..self.hubs {
            // The four moves down the board, in the order of the rows.
            for direction in [5, 2, 4, 3] {
                let to = from.wrapping_add(self.steps[direction]);
                if self.choices(from, false) >> direction & 1 == 1
                    && self.is_short(from)
                    && self.is_short(to)
                {
                    self.set((from, to), true);
                }
            }
            if from % 2 == 0 && self.is_short(from) {
                self.short.push(from);
            }
        }
    }

    /// How many nodes there are.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// The nodes of the squares, with some that stand for nothing.
    pub fn squares(&self) -> std::ops::Range<Node> {
        0..self.hubs
    }

    pub fn node(&self, square: Square) -> Node {
        square.row * self.width + square.col
    }

    pub fn square(&self, node: Node) -> Square {
        Square::new(node / self.width, node % self.width)
    }

    /// The link that makes `node` an end.
    pub fn end(&self, node: Node) -> Link {
        (node, self.hubs + 1 - node % 2)
    }

    pub fn is_end(&self, node: Node) -> bool {
        self.nodes[node as usize].used & END != 0
    }

    pub fn is_short(&self, node: Node) -> bool {
        self.nodes[node as usize].need > 0
    }

    /// Where the free links of `node` lead that are `used`, or else those that are not.
    #[inline(always)]
    pub fn free(&self, node: Node, used: bool) -> impl Iterator<Item = Node> {
        if node < self.hubs {
            return Either::Left(self.along(node, self.choices(node, used)));
        }
        let served = (1 - node % 2..self.hubs).step_by(2);
        Either::Right(served.filter(move |&square| self.choices(square, used) & END != 0))
    }

    /// Where the free moves of a square lead that are not in use.
    #[inline(always)]
    pub fn spare_moves(&self, square: Node) -> impl Iterator<Item = Node> + use<> {
        self.along(square, self.choices(square, false) & !END)
    }

    /// The squares before and after a square.
    #[inline(always)]
    pub fn mates(&self, square: Node) -> impl Iterator<Item = Node> + use<> {
        self.along(square, self.nodes[square as usize].used & !END)
    }

    /// Whether `link` exists, is free, and is not in use.
    pub fn is_spare(&self, link: Link) -> bool {
        self.sides(link)
            .next()
            .is_some_and(|(square, bit)| self.choices(square as Node, false) & bit != 0)
    }

    /// Takes a link whose nodes are short, or drops one that is in use.
    #[inline(always)]
    pub fn set(&mut self, link @ (a, b): Link, used: bool) {
        self.sides(link).for_each(|(square, bit)| self.nodes[square].used ^= bit);
        for node in [a, b] {
            let need = &mut self.nodes[node as usize].need;
            *need = if used { *need - 1 } else { *need + 1 };
        }
        if !used {
            self.short.push(if a % 2 == 0 { a } else { b });
        }
    }

    /// Takes a free link for good, and drops others to make room. False if there is no room.
    pub fn fix(&mut self, link @ (a, b): Link) -> bool {
        if self.is_spare(link) {
            for node in [a, b] {
                if !self.is_short(node) {
                    let Some(other) = self.free(node, true).next() else { return false };
                    self.set((node, other), false);
                }
            }
            self.set(link, true);
        }
        self.set_free(link, false);
        self.is_used(link)
    }

    pub fn set_free(&mut self, link: Link, free: bool) {
        for (square, bit) in self.sides(link) {
            let bits = &mut self.nodes[square].free;
            *bits = if free { *bits | bit } else { *bits & !bit };
        }
    }

    /// Leaves a link out for good.
    pub fn ban(&mut self, link: Link) {
        if self.is_used(link) {
            self.set(link, false);
        }
        self.set_free(link, false);
    }

    fn is_used(&self, link: Link) -> bool {
        self.sides(link).any(|(square, bit)| self.nodes[square].used & bit != 0)
    }

    #[inline(always)]
    fn choices(&self, square: Node, used: bool) -> u16 {
        let links = self.nodes[square as usize];
        links.free & if used { links.used } else { !links.used }
    }

    #[inline(always)]
    fn along(&self, square: Node, mut bits: u16) -> impl Iterator<Item = Node> + use<> {
        let (steps, (_, hub)) = (self.steps, self.end(square));
        std::iter::from_fn(move || {
            let direction = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(steps.get(direction).map_or(hub, |&step| square.wrapping_add(step)))
        })
    }

    /// The squares that record a link, each with its bit. The move back is `direction ^ 4`.
    #[inline(always)]
    fn sides(&self, (a, b): Link) -> impl Iterator<Item = (usize, u16)> + use<> {
        let (low, high) = (a.min(b), a.max(b));
        let sides = match (2..6).find(|&direction| self.steps[direction] == high - low) {
            _ if low >= self.hubs => [None, None],
            _ if high >= self.hubs => [Some((low as usize, END)), None],
            Some(direction) => [(low, direction), (high, direction ^ 4)]
                .map(|(node, bit)| Some((node as usize, 1 << bit))),
            None => [None, None],
        };
        sides.into_iter().flatten()
    }
}
