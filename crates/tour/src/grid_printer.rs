//! The numbered grid of a tour, streamed row by row.
//!
//! Where tiles repeat, each square's number grows by a constant from one tile to the next. So a
//! block of squares is looked up twice, and its repeats are found by adding. Often only the last
//! four digits change for a long stretch. Then the block's text is copied, and just those are set.

use crate::tiling::Tiling;
use crate::tour::Tour;
use itertools::{Either, iproduct};
use knight_cli::printer::{FOUR_DIGITS, Printer, print};
use knight_core::board::Square;
use std::io::{self, Write};
use std::ops::Range;

/// Rows up to this long are too short to pay for their own look-ups, so whole bands repeat.
const SHORT_ROW: u32 = 1024;
/// The most squares that are copied at once: few enough to be corrected while in the cache.
const STRETCH: usize = 1000;
/// Fewer copies than this cost more than printing afresh.
const LEAST_COPIES: usize = 3;
/// The most bytes that a number and its separator take.
const LONGEST_NUMBER: usize = 21;

/// One square of a block, and the arithmetic progression of its numbers as the block repeats.
struct Lane {
    number: u64,
    stride: i64,
    separator: u8,
    /// Where its digits end in the text of the block.
    end: u32,
}

/// Some squares, which stand so many `times` in a row, each time moved by `shift`.
struct Block {
    rows: Range<u32>,
    cols: Range<u32>,
    shift: (u32, u32),
    times: u32,
}

/// Writes `rows`, counted from 0, of the grid.
pub fn write(tour: &Tour, rows: Range<u32>, output: &mut dyn Write) -> io::Result<()> {
    let mut lanes = Vec::new();
    print(output, |printer| {
        for block in blocks(&tour.tiling, rows) {
            block.look_up(&tour.tiling, &mut lanes);
            let mut left = block.times as usize;
            while left > 0 {
                left -= print_stretch(printer, &mut lanes, left)?;
            }
            if block.cols.end + (block.times - 1) * block.shift.1 == tour.board().cols {
                printer.end_line();
            }
        }
        Ok(())
    })
}

fn blocks(tiling: &Tiling, rows: Range<u32>) -> impl Iterator<Item = Block> {
    let width = tiling.cols.length;
    if width <= SHORT_ROW {
        let band = move |(rows, times): (Range<u32>, u32)| Block {
            shift: (rows.len() as u32, 0),
            rows,
            cols: 0..width,
            times,
        };
        return Either::Left(tiling.rows.blocks(rows).map(band));
    }
    let in_row = tiling.cols.blocks(0..width).collect::<Vec<_>>();
    Either::Right(iproduct!(rows, in_row).map(|(row, (cols, times))| Block {
        shift: (0, cols.len() as u32),
        rows: row..row + 1,
        cols,
        times,
    }))
}

impl Block {
    fn look_up(&self, tiling: &Tiling, lanes: &mut Vec<Lane>) {
        lanes.clear();
        lanes.extend(iproduct!(self.rows.clone(), self.cols.clone()).map(|(row, col)| {
            let place = tiling.place(Square::new(row, col));
            let next = || tiling.place(Square::new(row + self.shift.0, col + self.shift.1));
            let stride = if self.times > 1 { next().wrapping_sub(place) as i64 } else { 0 };
            let separator = if col + 1 == tiling.cols.length { b'\n' } else { b' ' };
            Lane { number: place + 1, stride, separator, end: 0 }
        }));
    }
}

/// Prints a block at least once and at `most` so many times, and returns how many.
#[inline(always)]
fn print_stretch(printer: &mut Printer, lanes: &mut [Lane], most: usize) -> io::Result<usize> {
    let most_copies = most.min(STRETCH / lanes.len()).saturating_sub(1);
    let Some(copies) = lanes.iter().try_fold(most_copies, |copies, lane| lane.steps_alike(copies))
    else {
        for lane in lanes {
            lane.print(printer)?;
        }
        return Ok(1);
    };
    printer.make_room(STRETCH * LONGEST_NUMBER)?;
    let start = printer.position();
    for lane in lanes.iter_mut() {
        lane.print(printer)?;
        lane.end = (printer.position() - 1 - start) as u32;
    }
    let length = printer.position() - start;
    let text = printer.repeat(start, copies);
    lanes.iter_mut().for_each(|lane| lane.correct(text, length, copies));
    Ok(1 + copies)
}

impl Lane {
    #[inline(always)]
    fn print(&mut self, printer: &mut Printer) -> io::Result<()> {
        let Lane { number, stride, separator, .. } = *self;
        self.number = number.wrapping_add_signed(stride);
        printer.number(number, separator)
    }

    /// How many steps, up to `most`, change only the last four digits, if that is enough to copy.
    fn steps_alike(&self, most: usize) -> Option<usize> {
        let (low, stride) = (self.number % 10_000, self.stride.unsigned_abs());
        let room = if self.stride < 0 { low } else { 9999 - low };
        let steps = if stride.saturating_mul(most as u64) <= room {
            most
        } else {
            (room / stride) as usize
        };
        (steps >= LEAST_COPIES && self.number >= 10_000).then_some(steps)
    }

    /// Sets this lane's digits in the `text` of so many `copies` of a block, each of one `length`.
    #[inline(never)]
    fn correct(&mut self, mut text: &mut [u8], length: usize, copies: usize) {
        let (mut low, end) = ((self.number % 10_000) as usize, self.end as usize);
        while let Some((copy, later)) = text.split_at_mut_checked(length) {
            copy[end - 4..end].copy_from_slice(&FOUR_DIGITS[low].to_le_bytes());
            (low, text) = (low.wrapping_add_signed(self.stride as isize), later);
        }
        self.number = self.number.wrapping_add_signed(self.stride * copies as i64);
    }
}
