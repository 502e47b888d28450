//! What a tour must keep to, and the reasons against one that anyone can check.

use super::reason::Reason;
use crate::obstacle::Obstacle;
use itertools::Itertools;
use knight_core::board::Square;
use knight_core::holes::Holes;

#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub holes: &'a Holes,
    /// Legal moves that the tour begins with. With none, it may start anywhere.
    pub begun: &'a [Square],
    pub to: Option<Square>,
    pub closed: bool,
}

impl Conditions<'_> {
    /// The ends that are given.
    pub fn ends(self) -> impl Iterator<Item = Square> {
        self.begun.first().copied().into_iter().chain(self.to)
    }

    /// How many ends a tour has on light and on dark squares. It has none if it is found as a cycle.
    pub fn ends_by_colour(self) -> Result<[u8; 2], Reason> {
        let light = self.holes.squares_left().filter(|square| square.is_light()).count();
        let counts @ [light, dark] = [light, self.holes.squares_left().count() - light];
        let ends = match self.ends().collect_tuple() {
            _ if light + dark == 0 => return Err(Reason::NoSquares),
            _ if light.abs_diff(dark) > usize::from(!self.closed) => {
                return Err(Reason::Colours(counts));
            }
            Some((from, to)) if from == to && light + dark > 1 => {
                return Err(Reason::Ends(Obstacle::SameSquare));
            }
            Some((from, to)) if self.closed && !from.attacks(to) => {
                return Err(Reason::Ends(Obstacle::EndsApart));
            }
            None if self.closed && light > 1 => return self.check_moves(0).map(|()| [0, 0]),
            _ => [1 + light - dark, 1 + dark - light].map(|ends| ends as u8),
        };
        let given =
            [true, false].map(|light| self.ends().filter(|end| end.is_light() == light).count());
        if (0..2).any(|colour| given[colour] > ends[colour].into()) {
            return Err(Reason::EndColours(counts));
        }
        self.check_moves(2).map(|()| ends)
    }

    /// Looks for plain reasons among the squares that a walk has left, from where the knight is.
    pub fn check_rest(self) -> Result<(), Reason> {
        let (visited, begun) = self.begun.split_at(self.begun.len().saturating_sub(1));
        let gone =
            (!visited.is_empty()).then(|| self.holes.squares().chain(visited.iter().copied()));
        // This check only saves time, so it can do without memory.
        let rest = gone.and_then(|gone| Holes::of(self.holes.board(), gone).ok());
        rest.map_or(Ok(()), |holes| Conditions { holes: &holes, begun, ..self }.check_moves(2))
    }

    /// Looks for a square that is cut off, and for more dead ends than a tour has `ends`.
    fn check_moves(self, ends: usize) -> Result<(), Reason> {
        let first = self
            .holes
            .squares_left()
            .find(|&at| self.holes.moves(at).nth(1).is_some())
            .or(self.holes.squares_left().next());
        let (first, board) = (first.expect("there is a square"), self.holes.board());
        let mut unseen = board.squares().map(|square| !self.holes.contains(square)).collect_vec();
        let (mut queue, mut dead_ends) = (std::collections::VecDeque::from([first]), Vec::new());
        unseen[board.index(first)] = false;
        while let Some(from) = queue.pop_front() {
            let mut neighbours = 0;
            for to in self.holes.moves(from) {
                neighbours += 1;
                if std::mem::take(&mut unseen[board.index(to)]) {
                    queue.push_back(to);
                }
            }
            if neighbours == 1 && (ends == 0 || !self.ends().contains(&from)) {
                dead_ends.push(from);
            }
        }
        let free = ends.saturating_sub(self.ends().count());
        dead_ends.sort();
        match unseen.iter().position(|&is_unseen| is_unseen) {
            Some(index) => Err(Reason::CutOff(board.square(index), first)),
            None if dead_ends.len() > free => Err(Reason::DeadEnds(dead_ends, free)),
            None => Ok(()),
        }
    }
}
