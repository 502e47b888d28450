//! The files that `grade` and `stress` write. None may replace what was handed in.

use super::single::Outcome;
use crate::hand_in::class::{HandIn, owner_of_report};
use crate::hand_in::export::Export;
use crate::hand_in::listing::is_hidden;
use crate::text::listed;
use itertools::Itertools;
use knight_cli::error::path_error;
use knight_cli::save::save;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Refuses an `output` that is one of the `inputs`, or is inside one. What an earlier run has
/// written there may be replaced: the test `is_ours` must hold for each of its files.
pub fn check_output(
    output: &Path,
    inputs: &[&Path],
    is_ours: impl Fn(&Path) -> bool,
) -> io::Result<()> {
    let Ok(real) = fs::canonicalize(output) else { return Ok(()) };
    let is_foreign = || files_in(&real, usize::MAX).any(|file| !is_ours(&file));
    let mut inputs = inputs.iter().flat_map(fs::canonicalize);
    match inputs.any(|input| real == input || real.starts_with(input) && is_foreign()) {
        true => Err(io::Error::other(format!(
            "{} is among the inputs; write to another place",
            listed([output])
        ))),
        false => Ok(()),
    }
}

fn files_in(path: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = WalkDir::new(path).max_depth(depth).into_iter().flatten().map(|it| it.into_path());
    paths.filter(|path| path.is_file() && !is_hidden(path))
}

pub fn first_line(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut bytes));
    encoding_rs::UTF_8.decode(&bytes).0.lines().next().unwrap_or_default().to_owned()
}

pub fn is_report(path: &Path) -> bool {
    path.extension() == Some("txt".as_ref()) && Outcome::begins(&first_line(path))
}

/// The folder of a class's reports.
pub struct Reports<'a> {
    folder: &'a Path,
    /// Each report that an earlier run wrote under a name that no row has now, and its student.
    stale: Vec<(PathBuf, String)>,
}

impl<'a> Reports<'a> {
    pub fn open(
        folder: &'a Path,
        class: &[HandIn],
        export: Option<Export>,
        inputs: &[&Path],
    ) -> io::Result<Reports<'a>> {
        let paths = class.iter().map(|it| folder.join(&it.report)).collect_vec();
        for path in paths.iter().map(PathBuf::as_path).chain([folder]) {
            check_output(path, inputs, is_report)?;
        }
        make_folder(folder)?;
        let depth = if export == Some(Export::Moodle) { 2 } else { 1 };
        let stale = files_in(folder, depth).filter(|path| !paths.contains(path) && is_report(path));
        let owned = |path: PathBuf| {
            Some((path.clone(), owner_of_report(path.strip_prefix(folder).ok()?, export)))
        };
        Ok(Reports { folder, stale: stale.filter_map(owned).collect() })
    }

    pub fn write(&self, hand_in: &HandIn, text: &str) -> io::Result<()> {
        let path = self.folder.join(&hand_in.report);
        path.parent().map_or(Ok(()), make_folder)?;
        // They go first, since a system that ignores case may take one for the new report.
        for (old, _) in self.stale.iter().filter(|(_, owner)| Some(owner) == hand_in.owner.as_ref())
        {
            let _ = fs::remove_file(old);
        }
        save(&path, text)
    }
}

fn make_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(|error| path_error("make the folder", path, &error))
}
