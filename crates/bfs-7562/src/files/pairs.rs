//! A file with two squares on each line, perhaps under a line that counts them.

use super::{Joiner, Lines};
use itertools::Itertools;
use knight_cli::error::{at, counted, on_line};
use knight_core::scanner::LONGEST_WORD;
use std::io::{self, Read};

/// Shows `answer` each pair in `source`, as `parse` reads its squares.
pub fn read<S>(
    source: impl Read,
    parse: impl Fn(&str) -> io::Result<S>,
    mut answer: impl FnMut(S, S) -> io::Result<()>,
) -> io::Result<()> {
    let mut lines = Lines::new(source, LONGEST_WORD);
    let (mut promised, mut pairs) = (None, 0);
    while let Some(line) = lines.start()? {
        let (mut joiner, mut squares) = (Joiner::default(), Vec::new());
        let square = |text: String| parse(&text).map_err(|error| at(format!("line {line}"), error));
        for word in lines.words().filter_ok(|word| !word.is_comment) {
            squares.extend(joiner.push(&word?.text).map(square).transpose()?);
            if squares.len() > 2 {
                break;
            }
        }
        if pairs == 0 && promised.is_none() && squares.is_empty() {
            let count = joiner.row.as_ref().and_then(|count| count.parse::<u64>().ok());
            promised = count.inspect(|_| joiner.row = None).map(|count| (line, count));
        }
        squares.extend(joiner.finish().map(square).transpose()?);
        match <[S; 2]>::try_from(squares) {
            Ok([from, to]) => answer(from, to).map(|()| pairs += 1)?,
            Err(none) if none.is_empty() => {}
            Err(one) if one.len() == 1 => {
                return Err(on_line(line, "found one square, expected two"));
            }
            Err(_) => return Err(on_line(line, "found more than two squares")),
        }
    }
    match promised.filter(|&(_, count)| count != pairs) {
        Some((line, count)) => Err(on_line(
            line,
            format_args!("the count is {count}, but the file has {}", counted(pairs, "pair")),
        )),
        None => Ok(()),
    }
}
