//! The numbered grid of a tour, streamed row by row.
//!
//! Along a chain of tiles the numbers form a few arithmetic progressions side by side, and for
//! long stretches only their last four digits change. So one tile's text is formatted and
//! copied, and the copies get those digits from a table.

use crate::tour::Tour;
use itertools::iproduct;
use knight_core::board::Square;
use std::io::{self, Write};
use std::ops::Range;

/// Rows up to this long are too short to pay for their own look-ups, so whole bands repeat.
const SHORT_ROW: u32 = 128;
/// How many bytes are gathered before they are written.
const CHUNK: usize = 1 << 16;
/// Roughly how many bytes are copied at once: few enough to be patched while in the cache.
const STRETCH: usize = 1 << 13;

static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut n = 0;
    while n < table.len() {
        let [a, b, c, d] = [n / 1000, n / 100 % 10, n / 10 % 10, n % 10];
        table[n] = [b'0' + a as u8, b'0' + b as u8, b'0' + c as u8, b'0' + d as u8];
        n += 1;
    }
    table
};

/// Writes `rows`, counted from 0, of the grid.
pub fn write(tour: &Tour, rows: Range<u32>, output: &mut dyn Write) -> io::Result<()> {
    let cols = tour.board().cols;
    let mut writer = Writer { tour, output, lanes: Vec::new(), text: Vec::new() };
    if cols <= SHORT_ROW {
        for (band, times) in tour.tiling.rows.blocks(rows) {
            let shift = (band.end - band.start, 0);
            writer.repeat(band, 0..cols, shift, times)?;
        }
    } else {
        for row in rows {
            for (block, times) in tour.tiling.cols.blocks(0..cols) {
                let shift = (0, block.end - block.start);
                writer.repeat(row..row + 1, block, shift, times)?;
            }
            writer.text.pop();
            writer.text.push(b'\n');
        }
    }
    writer.output.write_all(&writer.text)
}

struct Writer<'a> {
    tour: &'a Tour,
    output: &'a mut dyn Write,
    lanes: Vec<Lane>,
    text: Vec<u8>,
}

/// One square of a block, and the arithmetic progression of its numbers as the block repeats.
struct Lane {
    number: u64,
    stride: i64,
    separator: u8,
    /// Where its digits end in the text of the block.
    end: usize,
}

impl Writer<'_> {
    /// Writes a block of squares `times` times, moving it by `shift` each time.
    fn repeat(
        &mut self,
        rows: Range<u32>,
        cols: Range<u32>,
        shift: (u32, u32),
        times: u32,
    ) -> io::Result<()> {
        let (tiling, last_col) = (&self.tour.tiling, self.tour.board().cols - 1);
        self.lanes.clear();
        self.lanes.extend(iproduct!(rows, cols).map(|(row, col)| {
            let place = tiling.place(Square { row, col });
            let next = || tiling.place(Square { row: row + shift.0, col: col + shift.1 });
            let stride = if times > 1 { next().wrapping_sub(place) as i64 } else { 0 };
            let separator = if col == last_col { b'\n' } else { b' ' };
            Lane { number: place + 1, stride, separator, end: 0 }
        }));
        let mut left = times as usize;
        while left > 0 {
            if self.text.len() >= CHUNK {
                self.output.write_all(&self.text)?;
                self.text.clear();
            }
            left -= self.stretch(left);
        }
        Ok(())
    }

    /// Writes the block at least once and at `most` so many times, and returns how many.
    fn stretch(&mut self, most: usize) -> usize {
        let start = self.text.len();
        let mut digits = itoa::Buffer::new();
        for lane in &mut self.lanes {
            self.text.extend_from_slice(digits.format(lane.number).as_bytes());
            lane.end = self.text.len() - start;
            self.text.push(lane.separator);
        }
        let length = self.text.len() - start;
        let most_copies = (most - 1).min(STRETCH / length);
        let copies = self.lanes.iter().fold(most_copies, |copies, lane| lane.steps_alike(copies));
        let end = start + (1 + copies) * length;
        while self.text.len() < end {
            self.text.extend_from_within(start..self.text.len().min(start + end - self.text.len()));
        }
        for lane in &mut self.lanes {
            lane.patch(&mut self.text[start + length..], length);
            lane.number = lane.number.wrapping_add_signed(lane.stride * (1 + copies) as i64);
        }
        1 + copies
    }
}

impl Lane {
    /// How many steps, up to `most`, change no more of the text than its last four digits.
    fn steps_alike(&self, most: usize) -> usize {
        let low = (self.number % 10_000) as u32;
        let room = if self.stride < 0 { low } else { 9999 - low };
        if most == 0 || self.number < 10_000 {
            return 0;
        }
        most.min((u64::from(room) / self.stride.unsigned_abs()) as usize)
    }

    /// Corrects this lane's digits in `copies` of a block of `length` bytes.
    fn patch(&self, copies: &mut [u8], length: usize) {
        let Lane { number, stride, end, .. } = *self;
        let mut low = (number % 10_000) as usize;
        let mut rest = copies;
        while let Some((copy, later)) = rest.split_at_mut_checked(length) {
            low = low.wrapping_add_signed(stride as isize);
            copy[end - 4..end].copy_from_slice(&FOUR_DIGITS[low]);
            rest = later;
        }
    }
}
