//! What one student handed in, as one solution. Where that is in doubt, the error says what to do.

use super::export::{Export, restored};
use super::listing::{Listing, Pieces};
use crate::clues::names;
use crate::language::{Language, is_code};
use crate::source::{SourceFile, Sources, has_extension, is_header};
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::MB;
use itertools::Itertools;
use knight_cli::error::path_error;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_BYTES: u64 = 16 * MB;
/// Files that say how the code near them is built.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "go.mod", "package.json"];
/// Besides code and manifests, a build may read these. Other files are not copied.
const DATA: [&str; 2] = ["json", "txt"];
const ARCHIVES: [&str; 10] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "alz", "egg"];

pub struct Folder {
    pub files: Vec<SourceFile>,
    /// The indices of the files that may start a program.
    pub starts: Vec<usize>,
    name: PathBuf,
    listing: Listing,
}

impl Folder {
    /// The user may have named the `entry`.
    pub fn read(pieces: &Pieces, entry: Option<&Path>) -> Result<Folder, Stop> {
        let mut folder = Folder::of(pieces, false)?;
        if folder.may_lack_something(entry) {
            let wide = Folder::of(pieces, true).ok();
            folder =
                wide.filter(|wide| wide.code().count() > folder.code().count()).unwrap_or(folder);
        }
        if !folder.starts.is_empty() || entry.is_some() {
            return Ok(folder);
        }
        Err(folder.link().unwrap_or_else(|| match folder.programs().next() {
            None => no_source(&folder.listing),
            Some(_) => Stop::unclear(
                format!("no program starts in {}", listed(folder.programs())),
                "ask for the file with main",
            ),
        }))
    }

    fn of(pieces: &Pieces, is_wide: bool) -> Result<Folder, Stop> {
        let listing = Listing::of(pieces, is_wide)?;
        let files = read_files(&listing, pieces.export.filter(|_| pieces.paths.len() > 1))?;
        let name = fs::canonicalize(&pieces.paths[0])?.file_name().unwrap_or_default().into();
        let is_start =
            |file: &SourceFile| file.language().is_some_and(|it| (it.is_start)(file, &files));
        Ok(Folder { starts: files.iter().positions(is_start).collect(), files, name, listing })
    }

    /// Whether the solution may be in what was left out, or need it.
    fn may_lack_something(&self, entry: Option<&Path>) -> bool {
        let is_needed = |part: &PathBuf| {
            let name = part.file_name().unwrap_or_default().to_string_lossy();
            entry.is_some_and(|entry| entry.starts_with(part))
                || self.starts.is_empty()
                || !self.files.iter().any(SourceFile::reads_input)
                || self.files.iter().any(|file| file.imports_name(&name))
        };
        self.listing.left_out.iter().any(is_needed)
    }

    fn code(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|file| &file.name).filter(|name| is_code(name))
    }

    pub fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        self.code().filter(|name| !is_header(name))
    }

    fn link(&self) -> Option<Stop> {
        let link = listed([self.listing.links.first()?]);
        Some(Stop::unclear(
            format!("the link {link} leads out of the folder"),
            "put a copy in its place",
        ))
    }

    /// What may be missing from the solution that starts in `entry`, if it does not build.
    pub fn doubt(&self, entry: usize) -> Option<Stop> {
        let entry = &self.files[entry];
        let is_apart = |(index, file): &(usize, &SourceFile)| {
            let other = file.language().filter(|it| !it.has(&entry.name));
            other.is_some() && !self.starts.contains(index)
        };
        self.link().or_else(|| {
            let (_, apart) = self.files.iter().enumerate().find(is_apart)?;
            let cause =
                format!("cannot build {} with {}", listed([&entry.name]), listed([&apart.name]));
            Some(Stop::unclear(cause, "ask for one file"))
        })
    }

    /// The source files that were not `used`, and what was taken for a tool's.
    pub fn left_out(&self, used: &[PathBuf]) -> Vec<&PathBuf> {
        self.programs().filter(|name| !used.contains(name)).chain(&self.listing.left_out).collect()
    }

    /// The solution that starts in the file with this index, `without` another.
    pub fn sources(&self, entry: usize, without: Option<usize>) -> Sources {
        let name = |index: usize| &self.files[index].name;
        let language = Language::of(name(entry)).expect("an entry is a source file");
        let others = (0..self.files.len()).filter(|&it| it != entry && Some(it) != without);
        let is_rival = |index: &usize| self.starts.contains(index);
        let folder = self.common_folder(name(entry), language);
        let inside = others.filter(|&index| name(index).starts_with(folder));
        let indices = [entry].into_iter().chain(inside.sorted_by_key(is_rival)).collect_vec();
        let moved = |&index: &usize| {
            let name = name(index).strip_prefix(folder).expect("it is inside");
            SourceFile::new(name, self.files[index].bytes.clone())
        };
        let (files, home) = (indices.iter().map(moved).collect_vec(), self.name.clone());
        let is_alone = files.iter().filter(|file| file.language().is_some()).count() == 1;
        let rivals = indices.iter().positions(is_rival).filter(|&place| place > 0).collect();
        Sources { files, rivals, folder: folder.into(), home, is_alone }
    }

    /// The deepest folder that holds all the code, or the top one of the `entry`'s program.
    fn common_folder<'a>(&self, entry: &'a Path, language: &Language) -> &'a Path {
        let names = || self.files.iter().map(|file| &file.name);
        let holds_all = |folder: &&Path| {
            names().filter(|it| is_code(it) || is_manifest(it)).all(|it| it.starts_with(folder))
                || language.top_file.is_some_and(|top| names().contains(&folder.join(top)))
        };
        entry.ancestors().skip(1).find(holds_all).expect("the top folder holds all")
    }
}

fn is_manifest(name: &Path) -> bool {
    MANIFESTS.iter().any(|manifest| name.ends_with(manifest))
}

/// Reads the file at `path`, which has this `name` within its solution.
pub fn read_file(path: &Path, name: &Path) -> io::Result<SourceFile> {
    let read = || match fs::metadata(path)? {
        file if file.is_file() && file.len() <= MOST_BYTES => fs::read(path),
        _ => Err(io::Error::other(format!("not a file of at most {} MB", MOST_BYTES / MB))),
    };
    Ok(SourceFile::decoded(name, read().map_err(|error| path_error("read", path, &error))?))
}

/// The files that a build may need.
fn read_files(listing: &Listing, export: Option<Export>) -> Result<Vec<SourceFile>, Stop> {
    let is_vital = |name: &Path| is_code(name) || is_manifest(name);
    let size = |(path, _): &&(PathBuf, PathBuf)| path.metadata().map_or(0, |file| file.len());
    let needed = listing.files.iter().filter(|(_, it)| is_vital(it) || has_extension(it, &DATA));
    if needed.clone().map(|file| size(&file)).sum::<u64>() > MOST_BYTES {
        let (most, largest) = (MOST_BYTES / MB, listed(needed.max_by_key(size).map(|it| &it.1)));
        let cause = format!("over {most} MB of code and text");
        return Err(Stop::unclear(cause, format!("take out or shorten {largest}")));
    }
    let (mut files, mut unread) = (Vec::new(), Vec::new());
    for (path, name) in needed {
        match read_file(path, name) {
            Ok(file) => files.push((path.as_path(), file)),
            Err(error) => unread.push((name, error)),
        }
    }
    // Notes that cannot be read do no harm, unless the code names them.
    let is_missed = |(name, _): &(&PathBuf, io::Error)| {
        let own = name.file_name().unwrap_or_default().to_string_lossy();
        is_vital(name) || files.iter().any(|(_, it)| is_code(&it.name) && names(&it.text(), &own))
    };
    unread.into_iter().find(is_missed).map_or(Ok(()), |(_, error)| Err(error))?;
    restored(files, export)
}

/// What to do about files among which there is no source file.
fn no_source(Listing { files, left_out, .. }: &Listing) -> Stop {
    // The teacher sees a file by the name that the export gave it.
    let seen =
        files.iter().map(|(path, it)| it.with_file_name(path.file_name().unwrap_or_default()));
    let names = seen.chain(left_out.iter().cloned()).collect_vec();
    let remedy = |name: &PathBuf| match (listed([name]), name.with_extension("")) {
        (shown, _) if has_extension(name, &ARCHIVES) => Some(format!("unpack {shown}")),
        (shown, _) if has_extension(name, &["ipynb"]) => {
            Some(format!("export {shown} as a .py file"))
        }
        (shown, stem) if has_extension(name, &["txt"]) && is_code(&stem) => {
            Some(format!("rename {shown} to {}", listed([stem])))
        }
        _ => None,
    };
    let remedy = names.iter().find_map(remedy);
    let remedy = remedy.unwrap_or_else(|| format!("ask for a source file ({})", Language::known()));
    match names[..] {
        [] => Stop::unclear("no files", remedy),
        _ => Stop::unclear(format!("only {}", listed(names)), remedy),
    }
}
