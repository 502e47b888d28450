//! Which input fails, and why?

pub mod cause;
pub mod form;
pub mod sanitizer;
pub mod score;
pub mod search;
mod shrink;
pub mod side_by_side;
pub mod verdict;
