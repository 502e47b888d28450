//! How one side of the board is cut: into the root, the end's tile, and equal tiles around them.

use std::ops::Range;

/// The cuts along the rows or along the columns.
#[derive(Clone, Debug)]
pub struct Axis {
    pub length: u32,
    /// The length of every repeated tile.
    pub period: u32,
    /// The lines of the tile that holds the start. It absorbs the remainder.
    pub root: Range<u32>,
    /// The lines of the tile that holds the end, which may be the root.
    pub last: Range<u32>,
}

impl Axis {
    /// Cuts `length` lines so that `start` lies as near the middle of the root as it can.
    pub fn new(length: u32, start: u32, period: u32, least_root: u32) -> Axis {
        let tiles = length.saturating_sub(least_root) / period;
        let size = length - tiles * period;
        let margin = size.saturating_sub(period) / 2;
        let first = (start.saturating_sub(margin) / period).min(tiles) * period;
        Axis { length, period, root: first..first + size, last: first..first + size }
    }

    /// Moves the last tile to `end`. A narrow board is too cramped for an end beside a cut, so
    /// there the tile is joined to its nearer neighbour.
    pub fn ending_at(self, end: u32, is_narrow: bool) -> Axis {
        let mut last = self.tile_at(end);
        if is_narrow && last != (0..self.length) {
            let is_early = last.start > 0 && end - last.start < last.end - end;
            if is_early || last.end == self.length {
                last.start = self.tile_at(last.start - 1).start;
            } else {
                last.end = self.tile_at(last.end).end;
            }
        }
        let root = if last.contains(&self.root.start) { last.clone() } else { self.root };
        Axis { root, last, ..self }
    }

    fn tile_at(&self, line: u32) -> Range<u32> {
        if self.root.contains(&line) {
            return self.root.clone();
        }
        let first = line - line.checked_sub(self.root.end).unwrap_or(line) % self.period;
        first..first + self.period
    }

    /// The way on from the root to the last tile, as runs of tiles: each one's first tile, and
    /// how many it has.
    pub fn way(&self) -> impl Iterator<Item = (Range<u32>, u32)> {
        let Axis { period, root, last, .. } = self;
        let (next, gap) = match last.start.checked_sub(root.end) {
            Some(gap) => (root.end, gap),
            None => (root.start.saturating_sub(*period), root.start.saturating_sub(last.end)),
        };
        let runs = [(next..next + period, gap / period), (last.clone(), u32::from(root != last))];
        runs.into_iter().filter(|&(_, tiles)| tiles > 0)
    }

    /// Splits `lines` into blocks, each with how many times it stands in a row. From one time
    /// to the next, the number of each square in a block changes by a constant of its own.
    pub fn blocks(&self, lines: Range<u32>) -> impl Iterator<Item = (Range<u32>, u32)> {
        let Axis { period, root, last, .. } = self;
        let mut cuts = [lines.start, root.start, root.end, last.start, last.end, lines.end];
        cuts.sort_unstable();
        let cuts = cuts.map(|line| line.clamp(lines.start, lines.end));
        let blocks = (0..5).flat_map(move |zone| {
            let (start, end) = (cuts[zone], cuts[zone + 1]);
            let is_tiled = !root.contains(&start) && !last.contains(&start);
            let times = if is_tiled { (end - start) / period } else { 0 };
            let rest = start + times * period;
            [(start..rest.min(start.saturating_add(*period)), times), (rest..end, 1)]
        });
        blocks.filter(|(block, _)| !block.is_empty())
    }
}
