//! The one rule for comments. `#` starts one, and it ends with its line. But in a grid or a map,
//! `#` is a cell unless a word follows it.

use itertools::Itertools;

/// The symbols of a blocked square in a drawing, and those of a free one.
pub const DRAWING: [&str; 2] = ["#Xx*", ".@SEKQRBNPkqrbnp"];
/// A spreadsheet writes these after `#`, in place of a cell's value.
const LOST_VALUES: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

/// Whether a token is in a comment.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Comment {
    No,
    InAList,
    Yes,
}

impl Comment {
    /// What a `#` starts, with this `text` after it.
    pub fn after_hash(text: &str) -> Comment {
        let own = text.trim_start_matches('#').split(['#', '\n', '\r']).next().unwrap_or(text);
        // `#1 a1` is a numbered move.
        let is_numbered = own.starts_with(|c: char| c.is_ascii_digit());
        let is_cells = |run: &str| {
            run.is_ascii() && run.chars().all_equal()
                || run.chars().all(|c| c.is_ascii_digit())
                || run.chars().all(|c| DRAWING.concat().contains(c))
                || is_numbered && run.contains(|c: char| c.is_ascii_digit())
        };
        match own.split(|c: char| !c.is_alphanumeric()).all(is_cells) {
            _ if LOST_VALUES.iter().any(|value| own.starts_with(value)) => Comment::No,
            // A cell of a table ends here, as in `#,None` and `'#', None`.
            false if !own.trim_start_matches(['\'', '"', ' ']).starts_with([',', ';', '|']) => {
                Comment::Yes
            }
            _ => Comment::InAList,
        }
    }
}
