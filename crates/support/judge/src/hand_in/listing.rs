//! The files that one student handed in, also inside zips, without what tools have made.

use super::item::{Body, Item, folder_for, is_zip};
use crate::stop::Stop;
use crate::usage::MB;
use itertools::Itertools;
use knight_cli::error::path_error;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

const MOST_FILES: usize = 1000;
/// With the tools' files.
const MOST_WALKED: usize = 200_000;
/// So many of a student's zips are opened, with so many bytes in all.
const MOST_ZIPS: usize = 20;
const MOST_ZIPPED: u64 = 256 * MB;
/// Tools make folders with these names, in any case. But so may a person.
const USUAL_FOLDERS: [&str; 10] =
    ["build", "debug", "dist", "env", "obj", "out", "release", "target", "venv", "x64"];
/// Only tools make what has these names, or put one of these files in a folder.
const TOOLS_OWN: [&str; 3] = ["cmakefiles", "module-info.java", "node_modules"];
const TOOLS_FILES: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];
/// These are hidden too, as is any name that begins with a dot.
const HIDDEN: [&str; 6] =
    ["__MACOSX", "__pycache__", "__pypackages__", "__tests__", "desktop.ini", "Thumbs.db"];

/// A file or a folder of a class. In an export, a student may have several.
pub struct Piece {
    pub name: PathBuf,
    /// The name that its author gave it.
    pub own_name: PathBuf,
    pub content: Content,
}

pub enum Content {
    File(Body),
    Folder(PathBuf),
    /// A folder in the class's zip.
    Zipped(Vec<Item>),
}

impl Piece {
    pub fn new(name: PathBuf, content: Content) -> Piece {
        Piece { own_name: name.clone(), name, content }
    }

    pub fn of_path(path: &Path) -> Piece {
        // The path may be just a dot.
        let real = fs::canonicalize(path).unwrap_or_default();
        let content = if path.is_dir() {
            Content::Folder(path.into())
        } else {
            Content::File(Body::Disk(path.into()))
        };
        Piece::new(path.file_name().or(real.file_name()).unwrap_or_default().into(), content)
    }

    pub fn file(&self) -> Option<Item> {
        let Content::File(body) = &self.content else { return None };
        Some(Item::new(&self.name, body.clone()))
    }

    /// A piece that `is_alone` needs no other name, and a lone zip is the solution's folder.
    fn items(&self, is_alone: bool) -> Result<Vec<Item>, Stop> {
        let inside = match (&self.content, self.file()) {
            (_, Some(file)) if is_alone && is_zip(&file.name) => file.unzip(MOST_ZIPPED)?,
            (_, Some(file)) if !is_alone => {
                return Ok(vec![Item { name: self.own_name.clone(), ..file }]);
            }
            (Content::Folder(path), _) => walk(path)?,
            (Content::Zipped(items), _) => items.clone(),
            (_, file) => return Ok(Vec::from_iter(file)),
        };
        let is_named = !is_alone || is_zip(&self.name);
        let seen = |it: Item| Item { seen: self.name.join(&it.name), ..it };
        Ok(if is_named { inside.into_iter().map(seen).collect() } else { inside })
    }
}

#[derive(Default)]
pub struct Listing {
    pub files: Vec<Item>,
    /// The names of what was taken for a tool's.
    pub left_out: Vec<PathBuf>,
    /// The files in those of its folders that a person may have made.
    pub unsure: Vec<Item>,
}

/// Who has made a file or a folder, if not the student.
#[derive(PartialEq)]
enum Maker {
    System,
    Tool,
    PerhapsTool,
}

impl Listing {
    /// One that `is_wide` leaves out only what no person makes.
    pub fn of(pieces: &[Piece], is_wide: bool) -> Result<Listing, Stop> {
        let items = pieces.iter().map(|piece| piece.items(pieces.len() == 1)).flatten_ok();
        let mut listing = Listing::default();
        listing.add(items.try_collect()?, is_wide)?;
        let (mut opened, mut room) = (0, MOST_ZIPPED);
        while let Some(index) = listing.files.iter().position(|it| is_zip(&it.name)) {
            let zip = listing.files.remove(index);
            if opened == MOST_ZIPS || zip.size() > room {
                let cause = format!("over {MOST_ZIPS} zips, or {} MB of them", MOST_ZIPPED / MB);
                return Err(Stop::unclear(cause, "keep only the solution"));
            }
            (opened, room) = (opened + 1, room - zip.size());
            let inside = |it: Item| Item {
                name: zip.name.join(&it.name),
                seen: zip.seen.join(&it.name),
                ..it
            };
            match zip.unzip(MOST_ZIPPED) {
                Err(_) if listing.has_unpacked(&zip) => {}
                items => listing.add(items?.into_iter().map(inside).collect(), is_wide)?,
            }
        }
        Ok(listing)
    }

    /// Whether the folder that an `archive` is unpacked into is there.
    pub fn has_unpacked(&self, archive: &Item) -> bool {
        let holds = |folder: &Path| {
            self.files.iter().any(|it| it.seen.starts_with(folder) && it.seen != folder)
        };
        folder_for(&archive.seen).is_some_and(|folder| holds(&folder))
    }

    fn add(&mut self, items: Vec<Item>, is_wide: bool) -> Result<(), Stop> {
        let names: HashSet<&Path> = items.iter().map(|item| item.name.as_path()).collect();
        for item in &items {
            let parts = item.name.ancestors().filter(|part| part.file_name().is_some());
            let made = parts.filter_map(|part| Some((maker(part, &names)?, part)));
            let made =
                made.filter(|(maker, _)| !is_wide || *maker != Maker::PerhapsTool).collect_vec();
            match made.last() {
                None => self.files.push(item.clone()),
                Some((Maker::System, _)) => {}
                Some(&(_, part)) if self.left_out.last().is_some_and(|last| last == part) => {}
                Some(&(_, part)) => self.left_out.push(part.into()),
            }
            let is_unsure =
                |(maker, part): &(Maker, &Path)| *maker == Maker::PerhapsTool && *part != item.name;
            self.unsure
                .extend((!made.is_empty() && made.iter().all(is_unsure)).then(|| item.clone()));
            if self.files.len() > MOST_FILES {
                return Err(too_many());
            }
        }
        Ok(())
    }
}

fn too_many() -> Stop {
    Stop::unclear(format!("over {MOST_FILES} files"), "keep only those of the solution")
}

/// The files in a folder on the disk.
fn walk(path: &Path) -> Result<Vec<Item>, Stop> {
    let real = fs::canonicalize(path).map_err(|error| path_error("read", path, &error))?;
    let entries = WalkDir::new(&real).min_depth(1).sort_by_file_name().into_iter();
    let mut items = Vec::new();
    for entry in entries.filter_entry(|entry| !is_hidden(entry.path())) {
        let entry = entry.map_err(io::Error::from)?;
        let name = entry.path().strip_prefix(&real).expect("it is inside");
        if entry.path_is_symlink()
            && !fs::canonicalize(entry.path()).is_ok_and(|it| it.starts_with(&real))
        {
            items.push(Item::new(name, Body::Link));
        } else if items.len() > MOST_WALKED {
            return Err(too_many());
        } else if entry.path().is_file() {
            items.push(Item::new(name, Body::Disk(path.join(name))));
        }
    }
    Ok(items)
}

/// Whether `path` is something that a system or a tool keeps out of sight.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || HIDDEN.contains(&&*name)
}

/// Who has made the file or folder at `path`, among the files with these `names`.
fn maker(path: &Path, names: &HashSet<&Path>) -> Option<Maker> {
    let own = path.file_name()?.to_string_lossy().to_lowercase();
    let holds = |file: &&str| names.contains(&*path.join(file));
    let is_usual = USUAL_FOLDERS.contains(&own.as_str()) || own.starts_with("__");
    // Under `src`, such a name is more likely a module's.
    let may_be = is_usual && !names.contains(path) && !path.iter().any(|folder| folder == "src")
        || holds(&"CMakeCache.txt")
        // VS Code saves the selected text there, to run it.
        || own.starts_with("tempcoderunnerfile.");
    if is_hidden(path) {
        Some(Maker::System)
    } else if TOOLS_OWN.contains(&own.as_str()) || TOOLS_FILES.iter().any(holds) {
        Some(Maker::Tool)
    } else {
        may_be.then_some(Maker::PerhapsTool)
    }
}
