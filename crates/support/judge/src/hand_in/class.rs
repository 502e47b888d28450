//! Who or what gets a row: each source file, or each student.

use super::download::pieces;
use super::export::{Export, Label};
use super::gradebook::Gradebook;
use super::item::{Item, folder_for};
use super::listing::{Piece, is_hidden};
use crate::language::{Language, is_code};
use crate::source::has_extension;
use crate::text::{listed, printable, text_of};
use itertools::Itertools;
use knight_cli::error::{counted, path_error};
use knight_cli::process::say;
use std::collections::HashSet;
use std::io;
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

/// What is handed in for one row.
#[derive(Default)]
pub struct HandIn {
    /// There are none if the row is for a file, whose path is its name.
    pub pieces: Vec<Piece>,
    /// The row's first cell.
    pub name: PathBuf,
    /// The path of its report, within the folder of reports.
    pub report: PathBuf,
    /// What stays the same when the student's files get other names.
    pub owner: Option<String>,
    /// The export that its names come from.
    pub export: Option<Export>,
    /// Whether its pieces may be from several students.
    pub may_be_mixed: bool,
    /// Its student's place in the gradebook.
    pub student: Option<usize>,
}

impl HandIn {
    /// Its one file, if that lies loose in the class.
    pub fn lone_file(&self) -> Option<Item> {
        self.pieces.iter().exactly_one().ok().filter(|_| self.export.is_none())?.file()
    }
}

/// The students in a folder or a zip, in name order. The `others` are `grade`'s own files.
pub fn students(
    class: &Path,
    others: &[&Path],
    book: Option<&Gradebook>,
) -> io::Result<Vec<HandIn>> {
    let pieces = pieces(class, others)?;
    if pieces.is_empty() {
        return Err(io::Error::other(format!("{} is empty", listed([class]))));
    }
    let names = pieces.iter().map(|piece| text_of(piece.name.as_os_str())).collect_vec();
    let (export, labels) = match book {
        Some(book) => Some((book.export, names.iter().map(|it| settled(it, book)).collect())),
        None => Export::of(&names),
    }
    .unzip();
    let labels = labels.unwrap_or(vec![None; names.len()]);
    let folders: HashSet<PathBuf> =
        pieces.iter().filter(|it| it.file().is_none()).map(|it| it.name.clone()).collect();
    // An archive shares a row with the folder that it was unpacked into.
    let owner = |(piece, label): &(Piece, Option<Label>)| match label {
        Some(label) => Ok((label.name.clone(), label.id.clone())),
        None => Err(folder_for(&piece.name)
            .filter(|it| folders.contains(it))
            .unwrap_or(piece.name.clone())),
    };
    let groups = pieces.into_iter().zip(labels).into_group_map_by(owner).into_values();
    let student = |group: Vec<(Piece, Option<Label>)>| {
        let (name, label) = (group[0].0.name.clone(), group[0].1.as_ref());
        let report = label.map_or_else(|| with_txt(&name), |it| it.report.clone());
        HandIn {
            owner: Some(owner_of_report(&report, export)),
            export: label.and(export),
            may_be_mixed: group.iter().all(|(_, it)| it.as_ref().is_some_and(|it| !it.is_sure))
                && group.len() > 1,
            student: book.zip(label).and_then(|(book, label)| book.find(label)),
            pieces: group
                .into_iter()
                .map(|(piece, label)| Piece {
                    own_name: label.map_or(piece.own_name, |it| it.original),
                    ..piece
                })
                .collect(),
            name,
            report,
        }
    };
    Ok(with_own_reports(groups.map(student).sorted_by(|a, b| a.name.cmp(&b.name)).collect()))
}

/// The label of a file's `name`, as the ids in the gradebook settle it.
fn settled(name: &str, book: &Gradebook) -> Option<Label> {
    let readings = book.export.readings(name).into_iter();
    let known = readings.filter(|it| book.export == Export::Moodle || book.find(it).is_some());
    known.exactly_one().ok().map(|label| Label { is_sure: true, ..label })
}

/// Says who gets no new mark. Returns a complaint about the hand-ins that have no row.
pub fn check_rows(class: &[HandIn], book: &Gradebook) -> io::Result<Vec<String>> {
    if class.iter().all(|it| it.student.is_none()) {
        return Err(io::Error::other(format!(
            "no hand-in has the id and name of a student in this {:?} gradebook. An anonymous or team export never has; \
             grade it without --gradebook",
            book.export
        )));
    }
    for (has_sent, has_mark, what) in
        [(false, false, "sent nothing"), (true, true, "not judged, since they have a mark already")]
    {
        let students = book.students.iter().enumerate();
        let students = students.filter(|(index, it)| {
            it.has_mark == has_mark && class.iter().any(|it| it.student == Some(*index)) == has_sent
        });
        let names = students.map(|(_, it)| printable(&it.name)).join("; ");
        if !names.is_empty() {
            say(format_args!("{what}: {names}"));
        }
    }
    let strangers =
        class.iter().filter(|it| it.student.is_none()).map(|it| listed([&it.name])).join(", ");
    Ok(Vec::from_iter(
        (!strangers.is_empty())
            .then(|| format!("no row of the gradebook has the id and name of: {strangers}")),
    ))
}

/// Whose report this is: the id in an export, or else the name without the extensions that we know.
pub fn owner_of_report(report: &Path, export: Option<Export>) -> String {
    let mut name = PathBuf::from(report.iter().next().unwrap_or_default());
    if let Some(label) =
        export.and_then(|it| it.readings(&text_of(name.as_os_str())).into_iter().next())
    {
        return if export == Some(Export::Moodle) {
            label.name + "_" + &label.id
        } else {
            label.id
        };
    }
    while is_code(&name) || has_extension(&name, &["txt", "ipynb"]) || folder_for(&name).is_some() {
        name.set_extension("");
    }
    text_of(name.as_os_str())
}

fn with_txt(name: &Path) -> PathBuf {
    let mut whole = name.as_os_str().to_owned();
    whole.push(".txt");
    whole.into()
}

/// Renames the reports that would be one file, also on a system that ignores case.
fn with_own_reports(mut class: Vec<HandIn>) -> Vec<HandIn> {
    let mut taken = HashSet::new();
    for HandIn { report, .. } in &mut class {
        while !taken.insert(text_of(report.as_os_str()).to_lowercase()) {
            report.set_extension("2.txt");
        }
    }
    class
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
    Ok(with_own_reports(
        rows.map(|(report, name)| HandIn { name, report, ..HandIn::default() }).collect(),
    ))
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
        Ok(with_txt(&std::path::absolute(file)?).components().map(name).collect())
    };
    let paths: Vec<Vec<PathBuf>> = files.iter().map(parts).try_collect()?;
    let is_shared = |&depth: &usize| {
        paths.iter().all(|path| depth + 1 < path.len() && path[depth] == paths[0][depth])
    };
    let shared = (0..).take_while(is_shared).count();
    Ok(paths.iter().map(|path| path[shared..].iter().collect()).collect())
}
