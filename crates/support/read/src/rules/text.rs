//! Rule 3: which lines are text, such as a title or a footer?

use crate::table::{Cell, Line};

/// A line is text if it has a word, and no more numbers, squares and marks than words.
pub fn is_text(line: Line) -> bool {
    let mut words = 0;
    let mut data = 0;
    for cell in line.cells() {
        match cell {
            Cell::Word(_) | Cell::Time => words += 1,
            Cell::Empty | Cell::Dashes(_) => {}
            _ => data += 1,
        }
    }
    words > 0 && data <= words
}

/// Whether a `line` has the same words as one beside it. Then those words are labels.
pub fn repeats_words(line: Line) -> bool {
    let is_same = |other: Line| other.words().eq(line.words());
    line.above().is_some_and(is_same) || line.below().is_some_and(is_same)
}

/// Whether two lines begin with the same word, or both begin with no word.
pub fn begin_alike(one: Line, other: Line) -> bool {
    let opening =
        |line: Line| line.cells().next().filter(|it| matches!(it, Cell::Word(_) | Cell::Time));
    opening(one) == opening(other)
}

/// Which lines may be the list or the grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Data {
    /// Those that are no text.
    Plain,
    /// Also text whose words are labels, as in `The knight jumps to a1` on every line, and text
    /// that is the only line.
    Worded,
}

impl Data {
    pub fn has(self, line: Line) -> bool {
        let is_alone = || line.above().is_none() && line.below().is_none();
        !is_text(line) || self == Data::Worded && (repeats_words(line) || is_alone())
    }
}
