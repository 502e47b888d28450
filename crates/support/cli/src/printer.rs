//! Long runs of numbers and squares as text, at a few nanoseconds each.

use knight_core::board::{Board, Square};
use knight_core::notation::{Notation, file_letters};
use std::io::{self, Write};

/// How many bytes are gathered before they are written.
const CHUNK: usize = 1 << 16;
/// Text is stored eight bytes at a time, so a store may reach past its end.
const SPARE: usize = 32;
const EIGHT_ZEROS: u64 = u64::from_le_bytes(*b"00000000");

/// The digits of each number below 10,000, a byte each, with the first in the lowest byte.
pub static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000)
            | (n / 100 % 10) << 8
            | (n / 10 % 10) << 16
            | (n % 10) << 24
            | EIGHT_ZEROS as u32;
        n += 1;
    }
    table
};

/// Gathers text for an output. Its methods are inlined, which keeps `length` in a register.
pub struct Printer<'a> {
    output: &'a mut dyn Write,
    text: &'a mut [u8; CHUNK + SPARE],
    length: usize,
}

/// Writes all that `job` prints.
#[inline(always)]
pub fn print(
    output: &mut dyn Write,
    job: impl FnOnce(&mut Printer) -> io::Result<()>,
) -> io::Result<()> {
    let mut text = vec![0; CHUNK + SPARE];
    let text = text.first_chunk_mut().expect("it has just this length");
    let mut printer = Printer { output, text, length: 0 };
    job(&mut printer)?;
    printer.output.write_all(&printer.text[..printer.length])
}

/// Writes squares of `board`, one a line.
pub fn print_squares(
    output: &mut dyn Write,
    board: Board,
    notation: Notation,
    squares: impl Iterator<Item = Square>,
) -> io::Result<()> {
    print(output, |printer| {
        for Square { row, col } in squares {
            let last = if let Some(origin) = notation.origin() {
                printer.number((row + origin).into(), b',')?;
                col + origin
            } else {
                printer.bytes(file_letters(col + 1))?;
                board.rows - row
            };
            printer.number(last.into(), b'\n')?;
        }
        Ok(())
    })
}

impl Printer<'_> {
    /// Prints `number` and then `separator`.
    #[inline(always)]
    pub fn number(&mut self, number: u64, separator: u8) -> io::Result<()> {
        const E8: u64 = 100_000_000;
        self.make_room(0)?;
        if number < E8 {
            self.leading_digits(number);
        } else {
            if number < E8 * E8 {
                self.leading_digits(number / E8);
            } else {
                self.leading_digits(number / (E8 * E8));
                self.store(digits(number / E8 % E8), 8);
            }
            self.store(digits(number % E8), 8);
        }
        self.text[self.length] = separator;
        self.length += 1;
        Ok(())
    }

    /// Prints `number`, or else a short `mark`, and then `separator`.
    #[inline(always)]
    pub fn number_or(&mut self, number: Option<u32>, mark: &str, separator: u8) -> io::Result<()> {
        match number {
            Some(number) => self.number(number.into(), separator),
            None => self.bytes(
                mark.bytes().rfold(separator.into(), |text, byte| text << 8 | u64::from(byte)),
            ),
        }
    }

    /// Turns the last separator into a line end.
    #[inline(always)]
    pub fn end_line(&mut self) {
        self.text[self.length - 1] = b'\n';
    }

    /// Where the next byte goes. Two positions can be compared if room was made for all between.
    #[inline(always)]
    pub fn position(&self) -> usize {
        self.length
    }

    /// Prints so many `copies` of the text from `start` on, and returns them to be corrected.
    #[inline(always)]
    pub fn repeat(&mut self, start: usize, copies: usize) -> &mut [u8] {
        let (first, end) = (self.length, self.length + copies * (self.length - start));
        while self.length < end {
            let count = (self.length - start).min(end - self.length);
            self.text.copy_within(start..start + count, self.length);
            self.length += count;
        }
        &mut self.text[first..end]
    }

    /// Prints the non-zero bytes of `text`, lowest first.
    #[inline(always)]
    fn bytes(&mut self, text: u64) -> io::Result<()> {
        self.make_room(0)?;
        self.store(text, 8 - text.leading_zeros() / 8);
        Ok(())
    }

    #[inline(always)]
    fn leading_digits(&mut self, number: u64) {
        // A processor guesses these branches, and so need not wait to know where the text goes on.
        let mut last = |length: u32| self.store(digits(number) >> (64 - 8 * length), length);
        if number < 10_000 {
            match number {
                1000.. => last(4),
                100.. => last(3),
                10.. => last(2),
                _ => last(1),
            }
        } else {
            match number {
                10_000_000.. => last(8),
                1_000_000.. => last(7),
                100_000.. => last(6),
                _ => last(5),
            }
        }
    }

    #[inline(always)]
    fn store(&mut self, text: u64, length: u32) {
        self.text[self.length..][..8].copy_from_slice(&text.to_le_bytes());
        self.length += length as usize;
    }

    /// Makes sure that so many more `bytes`, at most half a chunk, stay together with the text.
    #[inline(always)]
    pub fn make_room(&mut self, bytes: usize) -> io::Result<()> {
        if self.length >= CHUNK - bytes {
            self.output.write_all(&self.text[..self.length])?;
            self.length = 0;
        }
        Ok(())
    }
}

/// The eight digits of a number below 10^8, as in [`FOUR_DIGITS`].
#[inline(always)]
fn digits(number: u64) -> u64 {
    let (high, low) = (number as u32 / 10_000, number as u32 % 10_000);
    u64::from(FOUR_DIGITS[high as usize]) | u64::from(FOUR_DIGITS[low as usize]) << 32
}
