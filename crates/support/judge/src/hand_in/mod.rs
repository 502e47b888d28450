//! Whose files are these, and which may start a program?

pub mod class;
mod download;
pub mod export;
pub mod folder;
pub mod gradebook;
pub mod item;
pub mod listing;
pub mod stray;
mod unread;
