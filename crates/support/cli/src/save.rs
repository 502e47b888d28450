//! Writing a file that the user named, whole or not at all.

use crate::error::path_error;
use same_file::Handle;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// Under these paths are files that the shell has opened for us.
const DESCRIPTORS: [&str; 3] = ["/dev/fd", "/dev/stdin", "/proc/self/fd"];

/// Writes `text` to `path`. If that fails, a file that was there stays as it was. One of our own
/// streams is written to, and not replaced.
pub fn save(path: &Path, text: &str) -> io::Result<()> {
    write(path, text).map_err(|error| path_error("write", path, &error))
}

/// Fails now if [`save`] is sure to fail later. It changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    try_writing(path).map_err(|error| path_error("write", path, &error))
}

fn try_writing(path: &Path) -> io::Result<()> {
    // Opening a pipe would wait for its reader, and closing it would end that reader's input.
    let is_stream = path.exists() && !path.is_file() && !path.is_dir();
    if is_stream || DESCRIPTORS.iter().any(|folder| path.starts_with(folder)) {
        return Ok(());
    }
    if path.exists() {
        File::options().append(true).open(path)?;
    }
    new_file_beside(&fs::canonicalize(path).unwrap_or(path.into())).map(drop)
}

/// Makes a write past `ulimit -f` fail, and not end the process.
pub fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    Ok(())
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    survive_size_limit()?;
    let mut old = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return replace(path, text, None),
        old => old?,
    };
    // A device or a pipe has nothing to lose, and must not be replaced.
    let Some(metadata) = old.metadata().ok().filter(fs::Metadata::is_file) else {
        return old.write_all(text.as_bytes());
    };
    let handle = old.try_clone().and_then(Handle::from_file).ok();
    let is = |stream: io::Result<Handle>| stream.is_ok_and(|stream| Some(stream) == handle);
    if is(Handle::stdout()) {
        return io::stdout().write_all(text.as_bytes()).and(io::stdout().flush());
    } else if is(Handle::stderr()) {
        return io::stderr().write_all(text.as_bytes());
    } else if DESCRIPTORS.iter().any(|folder| path.starts_with(folder)) {
        return old.write_all(text.as_bytes());
    }
    drop((old, handle));
    replace(&fs::canonicalize(path)?, text, Some(metadata.permissions()))
}

fn replace(path: &Path, text: &str, permissions: Option<Permissions>) -> io::Result<()> {
    let mut new = new_file_beside(path)?;
    new.as_file_mut().write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}

fn new_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}
