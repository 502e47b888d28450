use std::io;
use std::ops::RangeInclusive;

/// An input that is read number by number.
pub trait Numbers {
    /// The next number. Anything outside `range` is an error that asks for `what`.
    fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> io::Result<u32>;
}

impl Numbers for std::str::SplitWhitespace<'_> {
    fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> io::Result<u32> {
        let number = self.next().and_then(|word| word.parse().ok()).filter(|n| range.contains(n));
        number.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, format!("expected {what}")))
    }
}
