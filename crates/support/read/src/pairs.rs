//! A file with two squares on each line, perhaps under a header or a line that counts them.

use crate::error::{Result, unexpected};
use crate::lexer::{Kind, Lexer};
use crate::record::{Heading, Record};
use knight_cli::error::counted;
use knight_cli::limits;
use std::io::Read;

const LONGEST_LINE: usize = 1 << 20;

/// Shows `answer` each pair as soon as it is read. `parse` reads the squares that are `expected`.
pub fn read<S>(
    source: impl Read,
    expected: &str,
    parse: impl Fn(&str) -> Option<S>,
    mut answer: impl FnMut(S, S) -> Result<()>,
) -> Result<()> {
    let (mut lexer, mut record, mut squares) = (Lexer::new(source), Record::default(), Vec::new());
    let (mut heading, mut pairs) = (Heading::default(), 0);
    while record.read(&mut lexer, &[Kind::LineEnd], LONGEST_LINE)? {
        let take = |square, _| limits::push(&mut squares, square);
        heading.excuse(&record, pairs == 0, record.squares(true, expected, &parse, take))?;
        match (squares.len() as u64, squares.pop(), squares.pop()) {
            (0, ..) => {}
            (2, Some(to), Some(from)) => answer(from, to).map(|()| pairs += 1)?,
            (count, ..) => return Err(unexpected(record.line(), counted(count, "square"), "two")),
        }
    }
    heading.check(pairs)
}
