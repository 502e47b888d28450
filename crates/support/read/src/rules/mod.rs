//! From lines of cells to one list or one grid. Each rule of the manual is one function.
//!
//! | rule | function |
//! |---|---|
//! | 1. Comments | `table::comment::hash` |
//! | 2. Cells and marks | `table::lexer::split` |
//! | 3. Text | [`text::is_text`] |
//! | 4. Header | [`header::find_header`] |
//! | 5. Layout | [`layout::choose_layout`] |
//! | 6. Labels | [`labels::is_label`] |
//! | 7. Nothing is dropped | [`aside::check_outside`], and each option's own doubts |

pub mod aside;
pub mod grid;
pub mod header;
pub mod labels;
pub mod layout;
pub mod list;
pub mod text;
