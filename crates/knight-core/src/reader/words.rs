use std::io;

/// An input that is read word by word.
pub trait Words {
    /// The next word, as `parse` reads it. Any other word is an error that asks for `what`.
    fn word<T>(&mut self, what: &str, parse: fn(&str) -> Option<T>) -> io::Result<T>;
}

impl Words for std::str::SplitWhitespace<'_> {
    fn word<T>(&mut self, what: &str, parse: fn(&str) -> Option<T>) -> io::Result<T> {
        let value = self.next().and_then(parse);
        value.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, format!("expected {what}")))
    }
}
