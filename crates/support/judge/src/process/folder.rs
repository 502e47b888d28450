//! A temporary folder that is removed, whatever a program has left in it.

use super::platform;
use crate::stop::Stop;
use std::fs;
use std::path::{Path, PathBuf};

/// No other user can read it.
pub struct PrivateFolder(PathBuf);

impl PrivateFolder {
    pub fn new() -> Result<PrivateFolder, Stop> {
        let folder = platform::private_folder().map_err(Stop::no_temporary)?;
        Ok(PrivateFolder(folder.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for PrivateFolder {
    /// The library's own way fails on a folder that its owner may not read, and on very deep ones.
    /// So each inner folder is first unlocked and moved up to the top.
    fn drop(&mut self) {
        let mut unemptied = vec![self.0.clone()];
        let mut moved = 0_u64;
        let own_name = self.0.file_name().unwrap_or_default().to_string_lossy();
        while let Some(folder) = unemptied.pop() {
            for path in entries_of(&folder).collect::<Vec<PathBuf>>() {
                if !path.symlink_metadata().is_ok_and(|it| it.is_dir()) {
                    let _ = fs::remove_file(path);
                    continue;
                }
                platform::unlock(&path);
                moved += 1;
                let at_top = self.0.join(format!("{own_name}-{moved}"));
                unemptied.push(if fs::rename(&path, &at_top).is_ok() { at_top } else { path });
            }
        }
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// The paths in a `folder` that a program has made. After the typo `mkdir("out", 755)`, not even
/// the owner may read it.
pub fn entries_of(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    platform::unlock(folder);
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
