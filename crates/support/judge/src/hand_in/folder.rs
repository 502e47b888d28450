//! What one student handed in, as one solution. Where that is in doubt, the error says what to do.

use super::export::{Export, first_name};
use super::item::{Body, Item, is_zip};
use super::listing::{Listing, Piece};
use super::unread::{hidden_code, no_source};
use crate::clues::names;
use crate::language::{Language, is_code};
use crate::source::{SourceFile, Sources, has_extension, is_header};
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::MB;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 16 * MB;
/// Files that say how the code near them is built.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "go.mod", "package.json"];
/// Besides code and manifests, a build may read these. Other files are not copied.
const DATA: [&str; 2] = ["json", "txt"];

pub struct Folder {
    pub files: Vec<SourceFile>,
    /// The indices of the files that may start a program.
    pub starts: Vec<usize>,
    name: PathBuf,
    listing: Listing,
}

impl Folder {
    /// The user may have named the `entry`.
    pub fn read(
        pieces: &[Piece],
        export: Option<Export>,
        entry: Option<&Path>,
    ) -> Result<Folder, Stop> {
        let mut folder = Folder::of(pieces, export, false)?;
        if folder.may_lack_something(entry) {
            let wide = Folder::of(pieces, export, true).ok();
            folder =
                wide.filter(|wide| wide.code().count() > folder.code().count()).unwrap_or(folder);
        }
        // The only source file is the entry, whatever its text.
        if let Ok(only) = folder.files.iter().positions(|it| it.language().is_some()).exactly_one()
        {
            folder.starts = vec![only];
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

    fn of(pieces: &[Piece], export: Option<Export>, is_wide: bool) -> Result<Folder, Stop> {
        let listing = Listing::of(pieces, is_wide)?;
        let files = without_copies(read_files(&listing)?, export == Some(Export::Canvas))?;
        let name = &pieces[0].name;
        let name = if is_zip(name) { name.with_extension("") } else { name.clone() };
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
        self.listing.files.iter().find(|it| matches!(it.body, Body::Link))?.read(0).err()
    }

    /// It stops if the solution may be in what was not judged, or be `missing` something that is there.
    pub fn check_whole(&self, missing: &[String]) -> Result<(), Stop> {
        let escaped =
            self.files.iter().map(|it| &it.name).find(|it| it.to_string_lossy().contains('%'));
        if let Some(name) = escaped.filter(|_| missing.iter().any(|it| !it.is_ascii())) {
            let cause = format!("the name of {} is not UTF-8 in its zip", listed([name]));
            return Err(Stop::unclear(cause, "put the unpacked files in the zip's place"));
        }
        hidden_code(&self.listing, &self.files)
    }

    /// The files that are not code.
    pub fn others(&self) -> impl Iterator<Item = &PathBuf> {
        let names = self.listing.files.iter().map(|it| &it.name);
        names.filter(|name| !is_code(name) && !is_manifest(name))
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

pub fn read_file(item: &Item) -> Result<SourceFile, Stop> {
    Ok(SourceFile::decoded(&item.name, item.read(MOST_BYTES)?))
}

/// The files that a build may need.
fn read_files(listing: &Listing) -> Result<Vec<(&Item, SourceFile)>, Stop> {
    let is_vital = |name: &Path| is_code(name) || is_manifest(name);
    let files = listing.files.iter().filter(|it| !matches!(it.body, Body::Link));
    let needed = files.filter(|it| is_vital(&it.name) || has_extension(&it.name, &DATA));
    if needed.clone().map(Item::size).fold(0, u64::saturating_add) > MOST_BYTES {
        let largest = listed(needed.max_by_key(|it| it.size()).map(|it| &it.seen));
        let cause = format!("over {} MB of code and text", MOST_BYTES / MB);
        return Err(Stop::unclear(cause, format!("take out or shorten {largest}")));
    }
    let (files, unread): (Vec<_>, Vec<_>) = needed
        .map(|it| read_file(it).map(|file| (it, file)).map_err(|stop| (it, stop)))
        .partition_result();
    // Notes that cannot be read do no harm, unless the code names them.
    let is_missed = |(Item { name, .. }, _): &(&Item, Stop)| {
        let own = name.file_name().unwrap_or_default().to_string_lossy();
        is_vital(name) || files.iter().any(|(_, it)| is_code(&it.name) && names(&it.text(), &own))
    };
    let missed = unread.into_iter().find(is_missed);
    missed.map_or(Ok(files), |(_, stop)| Err(stop))
}

/// The `files` under the names that their author gave them, each once. Two versions of a file are
/// two attempts.
fn without_copies(
    mut files: Vec<(&Item, SourceFile)>,
    is_canvas: bool,
) -> Result<Vec<SourceFile>, Stop> {
    // A zip may be there beside its unpacked files.
    let folders = files.iter().flat_map(|(item, _)| item.name.ancestors());
    for zip in folders.filter(|it| is_zip(it)).unique().collect_vec() {
        let code = files.iter().map(|(_, file)| file).filter(|it| is_code(&it.name));
        let (inside, outside): (Vec<_>, Vec<_>) = code.partition(|it| it.name.starts_with(zip));
        let is_twin = |a: &SourceFile, b: &SourceFile| {
            a.name.file_name() == b.name.file_name() && a.bytes == b.bytes
        };
        if inside.iter().all(|a| outside.iter().any(|b| is_twin(a, b))) {
            files.retain(|(_, file)| !file.name.starts_with(zip));
        }
    }
    let own_name = |(item, file): &(&Item, SourceFile)| {
        let is_sent = is_canvas && item.name != item.seen && item.seen.iter().count() == 1;
        let is_meant = || files.iter().any(|(_, other)| other.imports(&file.name));
        first_name(&file.name).filter(|_| is_sent && !is_meant()).unwrap_or(file.name.clone())
    };
    let (names, mut kept) =
        (files.iter().map(own_name).collect_vec(), Vec::<(&Item, SourceFile)>::new());
    for (name, (item, mut file)) in names.into_iter().zip(files) {
        file.name = name;
        match kept.iter().find(|(_, old)| old.name == file.name) {
            None => kept.push((item, file)),
            Some((_, old)) if old.bytes == file.bytes || !is_code(&file.name) => {}
            Some((old, _)) => {
                let cause = format!("several programs: {}", listed([&old.seen, &item.seen]));
                return Err(Stop::unclear(cause, "keep only one"));
            }
        }
    }
    Ok(kept.into_iter().map(|(_, file)| file).collect())
}
