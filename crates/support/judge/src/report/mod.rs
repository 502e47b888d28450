//! From a failure, its cause and a score to a text and a sheet.

pub mod failure;
pub mod files;
pub mod outcome;
mod score;
pub mod sheet;
pub mod single;
pub mod upload;
