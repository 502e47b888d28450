//! The lines of a program's output. A judge ignores them, but they show mistakes of form.

use crate::case::Case;
use crate::checker::{Label, Ruling};
use itertools::Itertools;
use std::iter::Peekable;

/// The lines that are not blank.
fn lines(output: &str) -> Peekable<impl Iterator<Item = &str>> {
    output.lines().map(str::trim).filter(|line| !line.is_empty()).peekable()
}

/// A board has at least two columns, so a line with one word is the `0` or the `1`.
fn is_row(line: &&str) -> bool {
    line.contains(char::is_whitespace)
}

/// The `output`, with a line `1` before each grid that has none.
pub fn with_ones(cases: &[Case], output: &str) -> String {
    let mut lines = lines(output);
    let mut mended = Vec::new();
    for case in cases {
        let claim = match lines.peek() {
            Some(line) if is_row(line) => "1",
            _ => lines.next().unwrap_or_default(),
        };
        mended.push(claim);
        if claim == "1" {
            mended.extend(lines.by_ref().take(case.board.rows as usize));
        }
    }
    mended.into_iter().chain(lines).join("\n")
}

/// The `output`, with 1 added to each number of a grid.
pub fn from_one(_cases: &[Case], output: &str) -> String {
    let raised =
        |word: &str| word.parse::<u16>().map_or(word.into(), |it| (u32::from(it) + 1).to_string());
    let mend = |line: &str| match is_row(&line) {
        true => line.split_whitespace().map(raised).join(" "),
        false => line.to_owned(),
    };
    lines(output).map(mend).join("\n")
}

/// If the grid that a `ruling` rejects has its rows and columns swapped, that is the cause. The
/// ruling's squares would mislead, since it reads the numbers into rows of the right length.
pub fn wrong_shape(ruling: &Ruling, cases: &[Case], output: &[u8]) -> Option<String> {
    let Ruling::Rejected(label @ Label(Some((number, case))), _) = ruling else { return None };
    let output = String::from_utf8_lossy(output);
    let mut lines = lines(&output);
    let mut widths = Vec::new();
    for _ in cases.iter().take(*number as usize) {
        lines.next_if(|line| !is_row(line))?;
        widths = lines.peeking_take_while(is_row).map(|it| it.split_whitespace().count()).collect();
    }
    let rows = case.board.rows as usize;
    let cols = case.board.cols as usize;
    (rows != cols && widths == vec![rows; cols]).then(|| {
        format!(
            "{label}: the grid has {cols} rows of {rows} numbers, but the board has {rows} rows of \
             {cols}. The rows and columns are swapped"
        )
    })
}
