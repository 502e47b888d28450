//! A file that was handed in, on the disk or in a zip.

use super::archive::{Archive, Entry, Kind};
use crate::stop::Stop;
use crate::text::{MB, listed};
use itertools::Itertools;
use knight_cli::error::path_error;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A zip inside a zip is unpacked to a temporary file. So many bytes of those are allowed.
pub const MOST_UNPACKED: u64 = 1024 * MB;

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
    Zipped(Arc<Archive>, Entry),
    /// A link that we do not follow.
    Link,
    /// The files in a folder are items of their own.
    Folder,
}

impl Item {
    pub fn new(name: impl Into<PathBuf>, body: Body) -> Item {
        let name = name.into();
        Item { seen: name.clone(), name, body }
    }

    pub fn of_path(path: &Path) -> Item {
        Item::new(path.file_name().unwrap_or_default(), Body::Disk(path.into()))
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.body, Body::Folder)
    }

    /// Its bytes when unpacked.
    pub fn size(&self) -> u64 {
        match &self.body {
            Body::Disk(path) => path.metadata().map_or(0, |file| file.len()),
            Body::Zipped(_, entry) => entry.size,
            Body::Link | Body::Folder => 0,
        }
    }

    pub fn read(&self, most: u64) -> Result<Vec<u8>, Stop> {
        self.check_size(most)?;
        let mut bytes = Vec::new();
        match &self.body {
            Body::Zipped(archive, entry) => archive.unpack(entry, &self.seen, &mut bytes)?,
            _ => _ = self.open()?.read_to_end(&mut bytes)?,
        }
        Ok(bytes)
    }

    /// The files and folders in this zip, in name order.
    pub fn unzip(&self) -> Result<Vec<Item>, Stop> {
        let archive = Arc::new(Archive::open(self.open()?, &self.seen)?);
        let item = |entry: Entry| match entry.kind {
            Kind::File => Item::new(entry.name.clone(), Body::Zipped(Arc::clone(&archive), entry)),
            Kind::Folder => Item::new(entry.name, Body::Folder),
            Kind::Link => Item::new(entry.name, Body::Link),
        };
        Ok(archive.entries()?.into_iter().map(item).sorted_by(|a, b| a.name.cmp(&b.name)).collect())
    }

    /// Why a link was not followed.
    pub fn leads_out(&self) -> Stop {
        let cause = format!("the link {} leads out of the folder", listed([&self.seen]));
        Stop::unclear(cause, "put a copy in its place")
    }

    fn open(&self) -> Result<File, Stop> {
        match &self.body {
            Body::Disk(path) => Ok(open_file(path).map_err(|it| path_error("read", path, &it))?),
            Body::Zipped(archive, entry) => {
                self.check_size(MOST_UNPACKED)?;
                let mut file = tempfile::tempfile().map_err(Stop::no_temporary)?;
                archive.unpack(entry, &self.seen, &mut file)?;
                Ok(file)
            }
            Body::Link | Body::Folder => Err(self.leads_out()),
        }
    }

    fn check_size(&self, most: u64) -> Result<(), Stop> {
        if self.size() <= most {
            return Ok(());
        }
        let cause = format!("{} has over {} MB", listed([&self.seen]), most / MB);
        Err(Stop::unclear(cause, "make it smaller"))
    }
}

/// Reading a pipe or a device may never end.
fn open_file(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a file"));
    }
    File::open(path)
}
