//! The numbered grid of a tour, streamed row by row.
//!
//! Along a chain of tiles the numbers form a few arithmetic progressions side by side. Each keeps
//! the text of its leading digits, which seldom change, and takes its last four from a table.

use crate::tour::Tour;
use itertools::iproduct;
use knight_core::board::Square;
use std::io::{self, Write};
use std::ops::Range;

/// Rows up to this long are too short to pay for their own look-ups, so whole bands repeat.
const SHORT_ROW: u32 = 1000;
/// How much text is gathered before it is written.
const CHUNK: usize = 1 << 16;
/// Room for the longest number and its separator.
const SLOT: usize = 24;

static LAST_FOUR_DIGITS: [[u8; 4]; 10_000] = {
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
    let mut writer = Writer { tour, output, lanes: Vec::new(), text: Vec::new(), length: 0 };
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
            writer.text[writer.length - 1] = b'\n';
        }
    }
    writer.flush()
}

struct Writer<'a> {
    tour: &'a Tour,
    output: &'a mut dyn Write,
    lanes: Vec<Lane>,
    text: Vec<u8>,
    length: usize,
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
        let tiling = &self.tour.tiling;
        let last_col = self.tour.board().cols - 1;
        self.lanes.clear();
        self.lanes.extend(iproduct!(rows, cols).map(|(row, col)| {
            let place = tiling.place(Square { row, col });
            let next = || tiling.place(Square { row: row + shift.0, col: col + shift.1 });
            let stride = if times > 1 { next().wrapping_sub(place) } else { 0 };
            Lane::new(place + 1, stride, if col == last_col { b'\n' } else { b' ' })
        }));
        let room = self.lanes.len() * SLOT;
        for _ in 0..times {
            if self.length + room > self.text.len() {
                self.make_room(room)?;
            }
            let (text, mut length) = (&mut self.text[..], self.length);
            for lane in &mut self.lanes {
                length += lane.write_next(&mut text[length..length + SLOT]);
            }
            self.length = length;
        }
        Ok(())
    }

    fn make_room(&mut self, room: usize) -> io::Result<()> {
        if self.length >= CHUNK {
            self.flush()?;
        }
        self.text.resize(self.text.len().max(self.length + room), 0);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.write_all(&self.text[..std::mem::take(&mut self.length)])
    }
}

/// One arithmetic progression. The number due is `base + offset`, in wrapping arithmetic.
struct Lane {
    base: u64,
    offset: u64,
    stride: u64,
    /// The digits of `base` but the last four, good while `offset` indexes the table.
    lead: [u8; 16],
    lead_length: u8,
    separator: u8,
}

impl Lane {
    /// Far outside the table, whatever stride is added.
    const NO_LEAD: u64 = 1 << 63;

    fn new(number: u64, stride: u64, separator: u8) -> Lane {
        let base = number.wrapping_sub(Lane::NO_LEAD);
        Lane { base, offset: Lane::NO_LEAD, stride, lead: [0; 16], lead_length: 0, separator }
    }

    /// Writes the number due and its separator into `slot`, and returns their length.
    #[inline]
    fn write_next(&mut self, slot: &mut [u8]) -> usize {
        let last_four = usize::try_from(self.offset).ok().and_then(|n| LAST_FOUR_DIGITS.get(n));
        let length = match last_four {
            Some(last_four) => {
                let lead_length = usize::from(self.lead_length).min(self.lead.len());
                slot[..16].copy_from_slice(&self.lead);
                slot[lead_length..lead_length + 4].copy_from_slice(last_four);
                lead_length + 4
            }
            None => self.write_afresh(slot),
        };
        slot[length] = self.separator;
        self.offset = self.offset.wrapping_add(self.stride);
        length + 1
    }

    #[cold]
    fn write_afresh(&mut self, slot: &mut [u8]) -> usize {
        let number = self.base.wrapping_add(self.offset);
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(number).as_bytes();
        slot[..digits.len()].copy_from_slice(digits);
        self.lead.copy_from_slice(&slot[..16]);
        self.lead_length = digits.len().saturating_sub(4) as u8;
        self.offset = if number < 10_000 { Lane::NO_LEAD } else { number % 10_000 };
        self.base = number.wrapping_sub(self.offset);
        digits.len()
    }
}
