//! Whose files are these, and which may start a program?

pub mod class;
pub mod export;
pub mod folder;
pub mod listing;
