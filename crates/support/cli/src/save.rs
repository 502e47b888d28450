//! Writing a file that the user named, whole or not at all.

use crate::error::path_error;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

/// Writes `text` to `path`. If that fails, a file that was there stays as it was.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    write(path, text).map_err(|error| path_error("write", path, &error))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    // Past `ulimit -f`, a write should fail and not end the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    let mut old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return replace(path, text, None),
        old => old?,
    };
    // A device or a pipe has nothing to lose, and must not be replaced.
    let Some(metadata) = old.metadata().ok().filter(fs::Metadata::is_file) else {
        return old.write_all(text.as_bytes());
    };
    drop(old);
    replace(&fs::canonicalize(path)?, text, Some(metadata.permissions()))
}

fn replace(path: &Path, text: &str, permissions: Option<Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    new.as_file_mut().write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}
