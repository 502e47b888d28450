//! A system for which we have no sandbox, such as Windows.

use super::rights::Rights;
use crate::process::job::Words;
use crate::process::run::Run;
use crate::stop::Stop;
use std::path::PathBuf;

pub const FAILURE: &str = "";

pub fn readable() -> Vec<PathBuf> {
    Vec::new()
}

pub fn confining(_: &Rights) -> Result<Words, Stop> {
    Err(Stop::Machine("there is one only for Linux and macOS".into()))
}

pub fn take_ours(_: &mut Run) {}
