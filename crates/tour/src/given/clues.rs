//! Numbers on a board, and the reasons against a tour that two of them show.

use itertools::Itertools;
use knight_cli::error::counted;
use knight_core::board::Square;
use knight_core::holes::Holes;

/// A number, from 1 to the count of squares, and a square that is no hole.
pub type Clue = (u32, Square);

#[derive(Clone, Copy)]
pub struct Clues<'a> {
    pub holes: &'a Holes,
    pub numbers: &'a [Clue],
    /// Whether the tour must close. With no numbers, each cycle is then one tour.
    pub closed: bool,
}

impl Clues<'_> {
    /// Two numbers that no tour can have both of, with squares as `show` writes them.
    pub fn clash(self, show: impl Fn(Square) -> String) -> Option<String> {
        let clues = self.numbers.iter().copied().sorted().dedup().collect_vec();
        if let Some([a, b]) = clues.iter().array_combinations().find(|[a, b]| a.1 == b.1) {
            return Some(format!("{} cannot be both {} and {}", show(a.1), a.0, b.0));
        }
        let area = self.holes.area_left() as u32;
        let onward = clues.iter().tuple_windows().map(|(a, b)| (a, b, b.0 - a.0));
        // On an odd area, no tour closes, whatever its numbers.
        let round = clues.last().zip(clues.first()).filter(|_| self.closed && area % 2 == 0);
        let mut legs = onward.chain(round.map(|(a, b)| (a, b, area + b.0 - a.0)));
        legs.find_map(|(&(first, from), &(second, to), moves)| {
            let cause = match (self.distance(from, to)?, from.is_light() == to.is_light()) {
                _ if moves == 0 => {
                    return Some(format!(
                        "{first} cannot be on both {} and {}",
                        show(from),
                        show(to)
                    ));
                }
                (_, true) if moves % 2 == 1 => {
                    "they have one colour, and each move changes colour".into()
                }
                (_, false) if moves % 2 == 0 => {
                    "they differ in colour, and each move changes colour".into()
                }
                (least, _) if least > moves => format!("the knight needs {least}"),
                _ => return None,
            };
            let (from, to, moves) = (show(from), show(to), counted(moves.into(), "move"));
            Some(format!(
                "{first} on {from} and {second} on {to} must be {moves} apart, but {cause}"
            ))
        })
    }

    /// The least number of moves, if there is a way.
    fn distance(self, from: Square, to: Square) -> Option<u32> {
        let further = |ring: &Vec<Square>| {
            Some(ring.iter().flat_map(|&at| self.holes.moves(at)).unique().collect())
        };
        let rings = (0..self.holes.area_left() as u32)
            .zip(std::iter::successors(Some(vec![from]), further));
        rings.filter(|(_, ring)| ring.contains(&to)).map(|(moves, _)| moves).next()
    }
}
