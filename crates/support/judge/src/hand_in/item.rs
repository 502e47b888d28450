//! A file that was handed in, on the disk or in a zip. Nothing is ever unpacked to the disk.

use crate::source::has_extension;
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::MB;
use itertools::Itertools;
use knight_cli::error::path_error;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

const ARCHIVES: [&str; 10] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];

#[derive(Clone)]
pub struct Item {
    /// Its path within the solution.
    pub name: PathBuf,
    /// Its path as the teacher sees it. An export gives a file another name.
    pub seen: PathBuf,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    Disk(PathBuf),
    Zipped {
        zip: Arc<ZipSliceArchive<Vec<u8>>>,
        place: ZipArchiveEntryWayfinder,
        is_deflated: bool,
    },
    /// A link that we do not follow.
    Link,
}

impl Item {
    pub fn new(name: impl Into<PathBuf>, body: Body) -> Item {
        let name = name.into();
        Item { seen: name.clone(), name, body }
    }

    pub fn of_path(path: &Path) -> Item {
        Item::new(path.file_name().unwrap_or_default(), Body::Disk(path.into()))
    }

    /// Its bytes when unpacked. Reading fails if a zip has lied about that.
    pub fn size(&self) -> u64 {
        match &self.body {
            Body::Disk(path) => path.metadata().map_or(0, |file| file.len()),
            Body::Zipped { place, .. } => place.uncompressed_size_hint(),
            Body::Link => 0,
        }
    }

    pub fn read(&self, most: u64) -> Result<Vec<u8>, Stop> {
        let shown = listed([&self.seen]);
        if self.size() > most {
            return Err(Stop::unclear(
                format!("{shown} has over {} MB", most / MB),
                "make it smaller",
            ));
        }
        match &self.body {
            Body::Disk(path) => {
                // Reading a pipe or a device may never end.
                let is_file = fs::metadata(path).map(|it| it.is_file());
                let bytes = is_file.and_then(|it| {
                    if it { fs::read(path) } else { Err(io::Error::other("not a file")) }
                });
                Ok(bytes.map_err(|error| path_error("read", path, &error))?)
            }
            Body::Zipped { zip, place, is_deflated } => unpacked(zip, *place, *is_deflated)
                .ok_or_else(|| {
                    Stop::unclear(format!("the zip with {shown} is damaged"), "ask for it again")
                }),
            Body::Link => Err(Stop::unclear(
                format!("the link {shown} leads out of the folder"),
                "put a copy in its place",
            )),
        }
    }

    /// The files in this zip, by their paths within it.
    pub fn unzip(&self, most: u64) -> Result<Vec<Item>, Stop> {
        let shown = listed([&self.seen]);
        let damaged =
            |_| Stop::unclear(format!("{shown} is damaged, or is no zip"), "ask for it again");
        let zip = Arc::new(ZipArchive::from_slice(self.read(most)?).map_err(damaged)?);
        let mut items = Vec::new();
        for entry in zip.entries() {
            let entry = entry.map_err(damaged)?;
            let (path, method) = (entry.file_path(), entry.compression_method());
            let (name, is_deflated) =
                (safe_name(path.as_bytes()), method == CompressionMethod::DEFLATE);
            if entry.flags().is_encrypted() {
                return Err(Stop::unclear(
                    format!("{shown} is locked"),
                    "ask for it with no password",
                ));
            } else if !is_deflated && method != CompressionMethod::STORE {
                return Err(Stop::unclear(
                    format!("{shown} is packed in a rare way"),
                    how_to_unpack(&self.seen),
                ));
            } else if entry.mode().is_symlink() {
                items.push(Item::new(name, Body::Link));
            } else if !matches!(path.as_bytes(), [.., b'/' | b'\\']) && name.file_name().is_some() {
                let (zip, place) = (Arc::clone(&zip), entry.wayfinder());
                items.push(Item::new(name, Body::Zipped { zip, place, is_deflated }));
            }
        }
        Ok(items.into_iter().sorted_by(|a, b| a.name.cmp(&b.name)).collect())
    }
}

/// Nothing, unless the size and the checksum are right.
fn unpacked(
    zip: &ZipSliceArchive<Vec<u8>>,
    place: ZipArchiveEntryWayfinder,
    is_deflated: bool,
) -> Option<Vec<u8>> {
    let (entry, size) = (zip.get_entry(place).ok()?, place.uncompressed_size_hint() as usize);
    let bytes = match is_deflated {
        true => decompress_to_vec_with_limit(entry.data(), size + 1).ok()?,
        false => entry.data().to_vec(),
    };
    io::copy(&mut entry.verifying_reader(&bytes[..]), &mut io::sink()).ok().map(|_| bytes)
}

/// A path that stays inside its folder on any system. A byte that is not UTF-8 becomes `%XX`.
fn safe_name(bytes: &[u8]) -> PathBuf {
    let escaped = |bytes: &[u8]| bytes.iter().map(|byte| format!("%{byte:02X}")).join("");
    let text =
        bytes.utf8_chunks().map(|it| it.valid().to_owned() + &escaped(it.invalid())).join("");
    let text = text.replace([':', '\0'], "_");
    text.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty()).collect()
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// The folder that an archive is unpacked into: `hw` for `hw.tar.gz`. Other files have none.
pub fn folder_for(archive: &Path) -> Option<PathBuf> {
    let shorter = has_extension(archive, &ARCHIVES).then(|| archive.with_extension(""))?;
    folder_for(&shorter).or(Some(shorter))
}

pub fn how_to_unpack(archive: &Path) -> String {
    format!("unpack {} into a new folder {}", listed([archive]), listed(folder_for(archive)))
}
