//! A zip. Only its list of files is held in memory, and a file is unpacked only when it is read.

use crate::process::interrupt;
use crate::stop::Stop;
use crate::text::{has_extension, listed};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use zip::ZipArchive;
use zip::result::ZipError;

const ARCHIVES: [&str; 10] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];
/// Each entry in a zip's list of files begins with these bytes.
const ENTRY_MARK: &[u8] = b"PK\x01\x02";

pub struct Archive {
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// Its path as the teacher sees it.
    seen: PathBuf,
}

/// A file or a folder in a zip.
#[derive(Clone)]
pub struct Entry {
    index: usize,
    pub name: PathBuf,
    /// Its bytes when unpacked. Unpacking fails if the zip has lied about that.
    pub size: u64,
    pub kind: Kind,
    /// Whether its name is in an old code page. Then we do not know its true letters.
    pub has_old_name: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    Link,
}

impl Archive {
    pub fn open(file: File, seen: &Path) -> Result<Archive, Stop> {
        let mut again = file.try_clone()?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| damaged(seen))?;
        // The library keeps only one of two files with the same name.
        if count_entries(&mut again, zip.central_directory_start())? > zip.len() {
            let cause = format!("{} has two files with the same name", listed([seen]));
            return Err(Stop::unclear(cause, how_to_unpack(seen)));
        }
        Ok(Archive { zip: Mutex::new(zip), seen: seen.into() })
    }

    pub fn entries(&self) -> Result<Vec<Entry>, Stop> {
        let mut zip = self.zip.lock().expect("nothing panics under the lock");
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|_| damaged(&self.seen))?;
            if file.encrypted() {
                let cause = format!("{} is locked", listed([&self.seen]));
                return Err(Stop::unclear(cause, "ask for it with no password"));
            }
            // Many programs write UTF-8 and do not say so.
            let unicode = std::str::from_utf8(file.name_raw()).ok();
            let text = match unicode {
                Some(text) => text.replace('\\', "/"),
                None => old_name(file.name()),
            };
            let kind = match text.ends_with('/') {
                true => Kind::Folder,
                false if file.is_symlink() => Kind::Link,
                false => Kind::File,
            };
            let name = safe_path(&text);
            if name.file_name().is_some() {
                let has_old_name = unicode.is_none();
                entries.push(Entry { index, name, size: file.size(), kind, has_old_name });
            }
        }
        Ok(entries)
    }

    /// Writes the bytes of an `entry`, which the teacher sees as `seen`.
    pub fn unpack(&self, entry: &Entry, seen: &Path, sink: &mut impl Write) -> Result<(), Stop> {
        let spoiled = || {
            Stop::unclear(format!("the zip with {} is damaged", listed([seen])), "ask for it again")
        };
        let mut zip = self.zip.lock().expect("nothing panics under the lock");
        let file = match zip.by_index(entry.index) {
            Ok(file) => file,
            Err(ZipError::UnsupportedArchive(_)) => {
                let cause = format!("{} is packed in a rare way", listed([seen]));
                return Err(Stop::unclear(cause, how_to_unpack(&self.seen)));
            }
            Err(_) => return Err(spoiled()),
        };
        let mut file = file.take(entry.size.saturating_add(1));
        let mut chunk = vec![0; 1 << 16];
        let mut size = 0;
        while let count @ 1.. = file.read(&mut chunk).map_err(|_| spoiled())? {
            interrupt::check()?;
            sink.write_all(&chunk[..count]).map_err(Stop::no_temporary)?;
            size += count as u64;
        }
        if size == entry.size { Ok(()) } else { Err(spoiled()) }
    }
}

fn damaged(seen: &Path) -> Stop {
    Stop::unclear(format!("{} is damaged, or is no zip", listed([seen])), "ask for it again")
}

/// The number of entries in the list that begins at `start`.
fn count_entries(file: &mut File, start: u64) -> io::Result<usize> {
    let mut list = BufReader::new(file);
    list.seek(SeekFrom::Start(start))?;
    let mut count = 0;
    let mut head = [0; 46];
    while list.read_exact(&mut head).is_ok() && head.starts_with(ENTRY_MARK) {
        count += 1;
        // The lengths of its name, its extra fields and its comment.
        let lengths = head[28..34].chunks(2).map(|it| u16::from_le_bytes([it[0], it[1]]));
        list.seek_relative(lengths.map(i64::from).sum())?;
    }
    Ok(count)
}

/// The library reads a name that is not Unicode as CP437, which keeps different names apart. In
/// Shift-JIS and Big5, a backslash after a byte that is not ASCII is half of a letter.
fn old_name(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        match letter {
            '\\' if text.ends_with(|before: char| !before.is_ascii()) => text += "%5C",
            '\\' => text.push('/'),
            _ => text.push(letter),
        }
    }
    text
}

/// A path that stays inside its folder on any system.
fn safe_path(text: &str) -> PathBuf {
    let text = text.replace([':', '\0'], "_");
    text.split('/').filter(|part| !part.trim_matches(['.', ' ']).is_empty()).collect()
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub fn is_archive(path: &Path) -> bool {
    has_extension(path, &ARCHIVES)
}

/// The folder that an `archive` is unpacked into: `hw` for `hw.tar.gz`. Any other name stays.
pub fn folder_for(archive: &Path) -> PathBuf {
    let mut folder = archive.to_owned();
    while is_archive(&folder) {
        folder.set_extension("");
    }
    folder
}

pub fn how_to_unpack(archive: &Path) -> String {
    format!("unpack {} into a new folder {}", listed([archive]), listed([folder_for(archive)]))
}
