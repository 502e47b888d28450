//! The names of the files that one student handed in, without what tools have made.

use super::export::Export;
use crate::stop::Stop;
use knight_cli::error::path_error;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 1000;
/// Tools make folders with these names, in any case. But so may a person.
const USUAL_FOLDERS: [&str; 10] =
    ["build", "debug", "dist", "env", "obj", "out", "release", "target", "venv", "x64"];
/// Only tools make what has these names, or put one of these files in a folder.
const TOOLS_OWN: [&str; 3] = ["cmakefiles", "module-info.java", "node_modules"];
const TOOLS_FILES: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];
/// These are hidden too, as is any name that begins with a dot.
const HIDDEN: [&str; 6] =
    ["__MACOSX", "__pycache__", "__pypackages__", "__tests__", "desktop.ini", "Thumbs.db"];

/// The files and folders of one solution. There are several only in an export.
pub struct Pieces {
    pub paths: Vec<PathBuf>,
    pub export: Option<Export>,
}

impl Pieces {
    pub fn only(path: impl Into<PathBuf>) -> Pieces {
        Pieces { paths: vec![path.into()], export: None }
    }
}

#[derive(Default)]
pub struct Listing {
    /// Each file's path, and its name within the solution.
    pub files: Vec<(PathBuf, PathBuf)>,
    /// The names of the links that lead out, and of what was taken for a tool's.
    pub links: Vec<PathBuf>,
    pub left_out: Vec<PathBuf>,
}

impl Listing {
    /// One that `is_wide` leaves out only what no person makes.
    pub fn of(Pieces { paths, export }: &Pieces, is_wide: bool) -> Result<Listing, Stop> {
        let mut listing = Listing::default();
        for path in paths {
            let real = fs::canonicalize(path).map_err(|error| path_error("read", path, &error))?;
            // A lone file needs no other name.
            let label = export.filter(|_| paths.len() > 1).and_then(|it| it.label(path));
            let name = label.map(|it| it.original).or(path.file_name().map(PathBuf::from));
            match name.filter(|_| !real.is_dir()) {
                Some(name) if paths.len() > 1 && is_left_out(path, &name, is_wide) => {
                    listing.left_out.push(name);
                }
                Some(name) => listing.files.push((path.clone(), name)),
                None => listing.add_folder(path, &real, is_wide)?,
            }
        }
        Ok(listing)
    }

    fn add_folder(&mut self, path: &Path, real: &Path, is_wide: bool) -> Result<(), Stop> {
        let name =
            |entry: &DirEntry| entry.path().strip_prefix(real).expect("it is inside").to_owned();
        let walk = WalkDir::new(real).min_depth(1).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(|entry| {
            let is_shown = !is_hidden(entry.path());
            let is_left_out = is_shown && is_left_out(entry.path(), &name(entry), is_wide);
            self.left_out.extend(is_left_out.then(|| name(entry)));
            is_shown && !is_left_out
        });
        for (count, entry) in (1..).zip(walk) {
            if count > MOST_FILES {
                return Err(Stop::unclear(
                    format!("over {MOST_FILES} files"),
                    "keep only those of the solution",
                ));
            }
            let entry = entry.map_err(std::io::Error::from)?;
            match fs::canonicalize(entry.path()) {
                Ok(target) if !target.starts_with(real) => self.links.push(name(&entry)),
                Ok(target) if target.is_file() => {
                    self.files.push((path.join(name(&entry)), name(&entry)));
                }
                Ok(_) => {}
                Err(_) => self.links.push(name(&entry)),
            }
        }
        Ok(())
    }
}

/// Whether `path` is something that a system or a tool keeps out of sight.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || HIDDEN.contains(&&*name)
}

/// Whether a tool has made `path`, which has this `name` within the solution, or may have.
fn is_left_out(path: &Path, name: &Path, is_wide: bool) -> bool {
    let own = name.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let holds = |file: &&str| path.join(file).exists();
    let is_usual = USUAL_FOLDERS.contains(&own.as_str()) || own.starts_with("__");
    // Under `src`, such a name is more likely a module's.
    let may_be = is_usual && path.is_dir() && !name.iter().any(|folder| folder == "src")
        || holds(&"CMakeCache.txt")
        // VS Code saves the selected text there, to run it.
        || own.starts_with("tempcoderunnerfile.");
    TOOLS_OWN.contains(&own.as_str()) || TOOLS_FILES.iter().any(holds) || may_be && !is_wide
}
