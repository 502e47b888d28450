//! Numbers from the token reader, up to eight digits at a stroke.

use crate::scanner::Scanner;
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
    #[inline]
    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> io::Result<u32> {
        let (min, max) = (*range.start(), *range.end());
        self.number_or(range, |tokens, _| tokens.unexpected(&format!("{what} ({min} to {max})")))
    }

    /// The next token as a number in `range`, or the error that `reject` makes of the token.
    #[doc(hidden)]
    #[inline]
    pub fn number_or<E: From<io::Error>>(
        &mut self,
        range: RangeInclusive<u32>,
        reject: impl FnOnce(&Self, &str) -> E,
    ) -> Result<u32, E> {
        while self.scanner.next_if(|c| c.is_ascii_whitespace())?.is_some() {}
        if let Some(number) = self.scanner.short_number(&range, |byte| byte.is_ascii_whitespace()) {
            return Ok(number);
        }
        let number = self.word()?.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| reject(self, &self.word))
    }
}

impl<R: Read> Scanner<R> {
    /// Consumes one to eight buffered digits if they are in `range` and a `separator` follows.
    #[inline]
    pub fn short_number(
        &mut self,
        range: &RangeInclusive<u32>,
        separator: impl Fn(u8) -> bool,
    ) -> Option<u32> {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let window = self.buffered().get(..9)?;
        let bytes = u64::from_le_bytes(window[..8].try_into().ok()?) ^ (0x30 * ONES);
        // Digits are now 0 to 9, and adding 0x76 sets the top bit of anything larger.
        let non_digits = (bytes.wrapping_add(0x76 * ONES) | bytes) & (0x80 * ONES);
        let length = non_digits.trailing_zeros() as usize / 8;
        if length == 0 || !separator(window[length]) {
            return None;
        }
        let digits = bytes << (64 - 8 * length);
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let quads = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        let number = quads as u32 * 10_000 + (quads >> 32) as u32;
        range.contains(&number).then(|| {
            self.consume(length, '0');
            number
        })
    }
}
