//! Counting the files that a run has made.

use super::folder::entries_of;
use super::limits::Quota;
use super::platform;
use super::run::Excess;
use crate::text::has_any;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// How runtimes tell of a write that failed, in lower case.
const COMPLAINTS: [&str; 4] = ["no space left", "not enough space", "quota", "file too large"];

#[derive(Default)]
struct Made {
    files: usize,
    bytes: u64,
    is_too_deep: bool,
}

/// Counts the files in a run's `folder`. While its `process` runs, its deleted files count too.
pub fn excess_of_files(quota: Quota, folder: &Path, process: Option<u32>) -> Option<Excess> {
    let mut made = made_in(folder, quota);
    for size in process.iter().flat_map(|&id| platform::deleted_files(id, folder)) {
        // With this, a program may hold one file of unknown size, but not two.
        made.bytes += size.unwrap_or(quota.bytes / 2 + 1);
    }
    if made.bytes > quota.bytes {
        return Some(Excess::Bytes);
    }
    if made.files > quota.files {
        return Some(Excess::Files);
    }
    made.is_too_deep.then_some(Excess::Depth)
}

/// It stops counting at the `quota` of files.
fn made_in(folder: &Path, quota: Quota) -> Made {
    let mut made = Made::default();
    let mut unread = vec![folder.to_owned()];
    while let Some(folder) = unread.pop() {
        for path in entries_of(&folder) {
            made.files += 1;
            // On Windows, a folder's listing has an old size for a file that is still open.
            match path.symlink_metadata() {
                Ok(file) if file.is_dir() => unread.push(path),
                Ok(file) => made.bytes += file.len(),
                Err(error) => made.is_too_deep |= platform::is_too_long(&error),
            }
            if made.files > quota.files {
                return made;
            }
        }
    }
    made
}

/// Why a program may not have had the room of its `quota`. Its `errors` only suggest what to try:
/// the cause is shown by a write of our own.
pub fn lack_of_room(quota: Quota, folder: &Path, errors: &str) -> Option<String> {
    let made = made_in(folder, quota);
    let bytes = if has_any(&errors.to_lowercase(), &COMPLAINTS) {
        quota.bytes.checked_sub(made.bytes)?
    } else if made.files > 0 {
        // A program may not notice that a write has failed.
        1
    } else {
        return None;
    };
    let mut zeros = io::repeat(0).take(bytes);
    let written = tempfile::tempfile_in(folder).and_then(|mut it| io::copy(&mut zeros, &mut it));
    let error = written.err()?;
    let kinds = [ErrorKind::StorageFull, ErrorKind::QuotaExceeded, ErrorKind::FileTooLarge];
    let cause = format!("this machine has no room for the program's files: {error}");
    kinds.contains(&error.kind()).then_some(cause)
}
