//! The text of the files that a submission can include.
#![allow(missing_docs)]

pub const TYPES: &str = include_str!("board/types.rs");
pub const BOUNDS: &str = include_str!("board/bounds.rs");
pub const MOVES: &str = include_str!("board/moves.rs");
pub const ATTACKS: &str = include_str!("board/attacks.rs");
pub const INDEX: &str = include_str!("board/index.rs");
pub const CHEQUER: &str = include_str!("board/chequer.rs");

pub const BLANK: &str = include_str!("reader/blank.rs");
pub const NUMBERS: &str = include_str!("reader/numbers.rs");
pub const WORDS: &str = include_str!("reader/words.rs");
