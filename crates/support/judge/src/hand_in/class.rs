//! Who or what gets a row: each source file, or each student.

use super::export::{Export, MOODLE_MARK};
use super::listing::{Pieces, is_hidden};
use crate::language::Language;
use crate::source::has_extension;
use crate::text::listed;
use itertools::Itertools;
use knight_cli::error::{counted, path_error};
use knight_cli::process::say;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

/// What is handed in for one row.
pub struct HandIn {
    pub pieces: Pieces,
    /// The row's first cell.
    pub name: PathBuf,
    /// The path of its report, within the folder of reports.
    pub report: PathBuf,
}

/// The students in `folder`, in name order, and the export that they are named by. What `grade`
/// itself has `written` is no student.
pub fn students(folder: &Path, written: &[&PathBuf]) -> io::Result<(Vec<HandIn>, Option<Export>)> {
    let written = written.iter().filter_map(|path| real(path)).collect_vec();
    let is_student = |path: &PathBuf| {
        // In Moodle, a student's name may begin with a dot. macOS makes the names with `._`.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named = name.contains(MOODLE_MARK) && !name.starts_with("._");
        (is_named || !is_hidden(path)) && !is_written(path, &written)
    };
    let paths = inside(folder).map_err(|error| path_error("read", folder, &error))?;
    let paths = paths.into_iter().filter(is_student).sorted().collect_vec();
    if paths.is_empty() {
        return Err(io::Error::other(format!("{} is empty", listed([folder]))));
    }
    let export = Export::of(&paths);
    let owner = |path: &PathBuf| export.and_then(|it| it.label(path)).ok_or(path.clone());
    let groups = paths.into_iter().into_group_map_by(|path| owner(path).map(|label| label.id));
    let student = |paths: Vec<PathBuf>| {
        let name = paths[0].file_name().unwrap_or_default().to_owned();
        let mut report = name.clone();
        report.push(".txt");
        HandIn { pieces: Pieces { paths, export }, name: name.into(), report: report.into() }
    };
    Ok((groups.into_values().sorted().map(student).collect(), export))
}

fn inside(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map_ok(|entry| entry.path()).collect()
}

/// The path without links, of something that may not be there yet.
fn real(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    fs::canonicalize(&path).ok().or_else(|| Some(real(path.parent()?)?.join(path.file_name()?)))
}

/// Whether `path` is `written`, or a report beside its student, or a folder of only such things.
fn is_written(path: &Path, written: &[PathBuf]) -> bool {
    let Some(path) = real(path) else { return false };
    let is_report = has_extension(&path, &["txt"]) && path.with_extension("").exists();
    let holds_no_more = || {
        inside(&path).is_ok_and(|all| all.iter().all(|it| is_hidden(it) || is_written(it, written)))
    };
    written.iter().any(|it| *it == path || is_report && Some(&**it) == path.parent())
        || written.iter().any(|it| it.starts_with(&path)) && holds_no_more()
}

/// The source files among and within `paths`, in name order. It says if students would suit better.
pub fn files(paths: &[PathBuf]) -> io::Result<Vec<HandIn>> {
    let (mut files, mut skipped, mut owners) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        path.metadata().map_err(|error| path_error("read", path, &error))?;
        let walk = WalkDir::new(path).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path())) {
            match entry {
                Ok(entry) if entry.path().is_dir() => {}
                Ok(entry) if entry.depth() > 0 && Language::of(entry.path()).is_none() => {
                    skipped.push(entry.into_path());
                }
                Ok(entry) => {
                    let owner = entry.path().ancestors().take(entry.depth()).skip(1).last();
                    owners.extend(owner.map(Path::to_owned));
                    files.push(entry.into_path());
                }
                // It gets a row, which says that it was not graded.
                Err(error) => files.extend(error.path().map(Path::to_owned)),
            }
        }
    }
    let advice = "for one row a student, use --students";
    if files.is_empty() {
        let known = Language::known();
        return Err(io::Error::other(format!("found no source file ({known}); {advice}")));
    } else if let Some(first) = skipped.iter().min() {
        let (count, first) = (counted(skipped.len() as u64, "file"), listed([first]));
        say(format_args!("skipped {count} in no known language, such as \"{first}\"; {advice}"));
    } else if let Some(owner) = owners.iter().duplicates().min() {
        say(format_args!("\"{}\" has several source files; {advice}", listed([owner])));
    }
    let files =
        files.into_iter().sorted().unique_by(|path| std::path::absolute(path).ok()).collect_vec();
    let rows = report_names(&files)?.into_iter().zip(files);
    Ok(rows
        .map(|(report, path)| HandIn { pieces: Pieces::only(&path), name: path, report })
        .collect())
}

/// For each file, its path below the folder that holds them all, with `.txt` added.
fn report_names(files: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let parts = |file: &PathBuf| -> io::Result<Vec<PathBuf>> {
        let name = |part: Component| match part {
            Component::Normal(name) => PathBuf::from(name),
            Component::ParentDir => "up".into(),
            // A drive or the root.
            _ => part
                .as_os_str()
                .to_string_lossy()
                .replace(|c: char| !c.is_alphanumeric(), "")
                .into(),
        };
        let mut whole = std::path::absolute(file)?.into_os_string();
        whole.push(".txt");
        Ok(Path::new(&whole).components().map(name).collect())
    };
    let paths: Vec<Vec<PathBuf>> = files.iter().map(parts).try_collect()?;
    let is_shared = |&depth: &usize| {
        paths.iter().all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth])
    };
    let shared = (0..).take_while(is_shared).count();
    Ok(paths.iter().map(|path| path[shared..].iter().collect()).collect())
}
