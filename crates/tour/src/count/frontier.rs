//! What a sweep remembers of the links that it has chosen, packed into one number.

/// The squares that a link can reach take turns in a ring of at most 14 slots.
pub type Slot = u32;

/// What a square is to the pieces of path so far. Any other value is one more than the slot at the
/// far end of the piece that ends here.
const UNTOUCHED: u64 = 0;
const FINISHED: u64 = 15;
/// The far end is an end of the tour. Open tours need only 12 slots, so no slot has this value.
const TAIL: u64 = 14;

/// The lowest bit of every slot.
const LOW_BITS: u64 = 0x0011_1111_1111_1111;
/// Two bits above the slots say which of the tour's ends have been placed.
const ENDS_SHIFT: u32 = 56;

/// Four bits a slot.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frontier(u64);

/// The result of adding a link.
pub enum Linked {
    Partly(Frontier),
    /// The path is now a cycle, or has both its ends.
    Wholly(Frontier),
}

/// The bit that stands for `slot` in a set of slots.
pub fn bit(slot: Slot) -> u64 {
    1 << (4 * slot)
}

impl Frontier {
    fn get(self, slot: Slot) -> u64 {
        self.0 >> (4 * slot) & 15
    }

    fn with(self, slot: Slot, value: u64) -> Frontier {
        Frontier(self.0 & !(15 << (4 * slot)) | value << (4 * slot))
    }

    /// Frees `slot` for a new square.
    pub fn without(self, slot: Slot) -> Frontier {
        self.with(slot, UNTOUCHED)
    }

    /// How many more links the square in `slot` needs.
    pub fn needs(self, slot: Slot) -> u32 {
        u32::from(self.get(slot) == UNTOUCHED) + u32::from(self.get(slot) != FINISHED)
    }

    /// The set of slots that can take another link.
    pub fn unfinished(self) -> u64 {
        let pairs = self.0 & self.0 >> 2;
        !(pairs & pairs >> 1) & LOW_BITS
    }

    /// The set of the tour's two ends that are still to be placed.
    pub fn free_ends(self) -> u8 {
        !(self.0 >> ENDS_SHIFT) as u8 & 3
    }

    /// Joins two unfinished squares. A cycle is allowed only if the tour `closes`.
    pub fn link(self, a: Slot, b: Slot, closes: bool) -> Option<Linked> {
        let (frontier, far_a) = self.extend(a);
        let (frontier, far_b) = frontier.extend(b);
        if far_a == u64::from(b) + 1 {
            return closes.then_some(Linked::Wholly(frontier));
        }
        Some(frontier.join(far_a, far_b, closes))
    }

    /// Makes an unfinished square the `end` of the tour that has this bit.
    pub fn end_at(self, slot: Slot, end: u8) -> Linked {
        let (frontier, far) = Frontier(self.0 | u64::from(end) << ENDS_SHIFT).extend(slot);
        frontier.join(far, TAIL, false)
    }

    /// Gives `slot` one more link, and returns the far end of its piece.
    fn extend(self, slot: Slot) -> (Frontier, u64) {
        match self.get(slot) {
            UNTOUCHED => (self, u64::from(slot) + 1),
            far => (self.with(slot, FINISHED), far),
        }
    }

    /// Makes `a` and `b` the two ends of one piece.
    fn join(self, a: u64, b: u64, closes: bool) -> Linked {
        let point = |frontier: Frontier, from: u64, to: u64| {
            if from == TAIL && !closes { frontier } else { frontier.with(from as Slot - 1, to) }
        };
        let frontier = point(point(self, a, b), b, a);
        if a == b { Linked::Wholly(frontier) } else { Linked::Partly(frontier) }
    }

    /// Moves each slot to its image in `images`, and perhaps swaps the tour's two ends.
    pub fn mirrored(self, images: &[Slot], swaps_ends: bool) -> Frontier {
        let ends = self.0 >> ENDS_SHIFT;
        let ends = if swaps_ends { (ends << 1 | ends >> 1) & 3 } else { ends };
        let moved = (0..).zip(images).map(|(slot, &image)| {
            let value = self.get(slot);
            let far = images.get((value as usize).wrapping_sub(1));
            far.map_or(value, |&far| u64::from(far) + 1) << (4 * image)
        });
        Frontier(moved.sum::<u64>() | ends << ENDS_SHIFT)
    }
}
