//! The files that a program writes in the folder of its run.

use crate::usage::MB;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use walkdir::WalkDir;

/// No solution needs to write more, and one that writes without end would harm the others.
pub const MOST_WRITTEN: u64 = 64 * MB;
/// How runtimes tell of a write that failed, in lower case.
const COMPLAINTS: [&str; 4] = ["no space left", "not enough space", "quota", "file too large"];

pub fn written(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|it| it.file_type().is_file());
    // On Windows, a folder's listing has an old size for a file that is still open.
    files.flat_map(|file| file.path().metadata()).map(|file| file.len()).sum()
}

/// Why a program may not have had the room that it is due. Its `errors` only suggest what to try.
pub fn lack_of_room(folder: &Path, errors: &str) -> Option<String> {
    let errors = errors.to_lowercase();
    let bytes = match COMPLAINTS.iter().any(|words| errors.contains(words)) {
        true => MOST_WRITTEN.checked_sub(written(folder))?,
        // A program may not notice that a write has failed.
        false => folder.read_dir().ok()?.next().map(|_| 1)?,
    };
    let mut zeros = io::repeat(0).take(bytes);
    let probe = tempfile::tempfile_in(folder).and_then(|mut it| io::copy(&mut zeros, &mut it));
    let kinds = [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge];
    let error = probe.err().filter(|error| kinds.contains(&error.kind()))?;
    Some(format!("this machine has no room for the program's files: {error}"))
}
