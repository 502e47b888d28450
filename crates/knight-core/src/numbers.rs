//! Numbers from the token reader, up to eight digits at a stroke.

use crate::scanner::{Scanner, is_blank};
use crate::tokens::Tokens;
use std::convert::TryInto;
use std::io::{self, Read};
use std::ops::RangeInclusive;

impl<R: Read> Tokens<R> {
    /// The count that opens an input. Any other token is an error.
    pub fn case_count(&mut self) -> io::Result<u64> {
        self.word()?.parse().map_err(|_| self.unexpected("the number of cases"))
    }

    /// The next token as a number in `range`. Any other token is an error that asks for `what`.
    #[inline(always)]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> io::Result<u32> {
        let (min, max) = range.into_inner();
        match self.number_between(min, max)? {
            Some(number) => Ok(number),
            None => Err(self.not_between(what, min, max)),
        }
    }

    /// The next token as a number, or `None` with the token left in [`Tokens::last`].
    #[doc(hidden)]
    #[inline(always)]
    pub fn number_between(&mut self, min: u32, max: u32) -> io::Result<Option<u32>> {
        match self.scanner.short_number(min..=max, u8::is_ascii_whitespace) {
            None => self.untidy_number(min..=max),
            number => Ok(number),
        }
    }

    #[cold]
    fn untidy_number(&mut self, range: RangeInclusive<u32>) -> io::Result<Option<u32>> {
        while self.scanner.next_if(is_blank)?.is_some() {}
        match self.scanner.short_number(range.clone(), u8::is_ascii_whitespace) {
            None => Ok(self.word()?.parse().ok().filter(|number| range.contains(number))),
            number => Ok(number),
        }
    }

    #[cold]
    fn not_between(&self, what: &str, min: u32, max: u32) -> io::Error {
        self.unexpected(&format!("{what} ({min} to {max})"))
    }
}

impl<R: Read> Scanner<R> {
    /// Consumes up to eight digits and an ASCII `separator`, if they are buffered and in `range`.
    #[inline(always)]
    pub fn short_number(
        &mut self,
        range: RangeInclusive<u32>,
        separator: impl Fn(&u8) -> bool,
    ) -> Option<u32> {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let window = self.buffered().get(..9)?;
        let bytes = u64::from_le_bytes(window[..8].try_into().ok()?) ^ (0x30 * ONES);
        // Digits are now 0 to 9, and adding 0x76 sets the top bit of anything larger.
        let non_digits = (bytes.wrapping_add(0x76 * ONES) | bytes) & (0x80 * ONES);
        let length = non_digits.trailing_zeros() as usize / 8;
        if length == 0 || !separator(&window[length]) {
            return None;
        }
        let digits = bytes << (64 - 8 * length);
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let quads = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        let number = quads as u32 * 10_000 + (quads >> 32) as u32;
        let after = char::from(window[length]);
        range.contains(&number).then(|| {
            self.consume(length, '0');
            self.consume(1, after);
            number
        })
    }
}
