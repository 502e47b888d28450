//! How one side of the board is cut: equal tiles, the root, more equal tiles.

use std::ops::Range;

/// The cuts along the rows or along the columns.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The length of every tile but the root.
    pub period: u32,
    /// The number of tiles before the root.
    pub before: u32,
    /// The root's length, which absorbs the remainder.
    pub root: u32,
    /// The number of tiles after the root.
    pub after: u32,
}

impl Axis {
    /// Cuts `length` lines so that `start` lies as near the middle of the root as it can.
    pub(super) fn new(length: u32, start: u32, period: u32, least_root: u32) -> Axis {
        let tiles = length.saturating_sub(least_root) / period;
        let root = length - tiles * period;
        let margin = root.saturating_sub(period) / 2;
        let before = (start.saturating_sub(margin) / period).min(tiles);
        Axis { period, before, root, after: tiles - before }
    }

    pub(super) fn root_start(self) -> u32 {
        self.before * self.period
    }

    /// Splits `lines` into blocks, each with how many times it stands in a row. From one time
    /// to the next, the number of each square in a block changes by a constant of its own.
    pub fn blocks(self, lines: Range<u32>) -> impl Iterator<Item = (Range<u32>, u32)> {
        let clamp = |line: u32| line.clamp(lines.start, lines.end);
        let root = clamp(self.root_start())..clamp(self.root_start() + self.root);
        let tiled = |zone: Range<u32>| {
            let times = (zone.end - zone.start) / self.period;
            let rest = zone.start + times * self.period..zone.end;
            [(zone.start..rest.start.min(zone.start.saturating_add(self.period)), times), (rest, 1)]
        };
        let (before, after) = (tiled(lines.start..root.start), tiled(root.end..lines.end));
        before.into_iter().chain([(root, 1)]).chain(after).filter(|(block, _)| !block.is_empty())
    }
}
