//! What does a person read?

pub mod files;
pub mod sheet;
pub mod single;
