//! All that a solution asks of its input, with the plain readers that submissions carry.
//! A binary hands the same solution [`Tokens`](crate::tokens::Tokens) instead.

mod blank;
mod numbers;
mod words;

pub use blank::is_blank;
pub use numbers::Numbers;
pub use words::Words;
