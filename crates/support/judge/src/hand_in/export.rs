//! The names that Canvas and Moodle give to what students send.
//!
//! | system | a name in its export |
//! |---|---|
//! | Canvas | `NAME_[LATE_]ID_FILEID_ORIGINAL`, or `text.html` or `link.html` after the id |
//! | Canvas, anonymous | The same after `[LATE_]anon_ID_` |
//! | Moodle | `NAME_ID_assignsubmission_KIND[_]` for a folder. A file has `_ORIGINAL` after it |

use crate::language::is_code;
use crate::source::{SourceFile, is_header};
use crate::stop::Stop;
use crate::text::{listed, text_of};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Canvas,
    Moodle,
}

/// What a name in an export says.
pub struct Label {
    /// It tells apart two students of one name.
    pub id: String,
    pub original: PathBuf,
    name: String,
    file_id: Option<String>,
    /// Whether it has a part that a teacher's own names would not.
    is_sure: bool,
}

impl Export {
    /// The export that at least half of the `paths` are named by.
    pub fn of(paths: &[PathBuf]) -> Option<Export> {
        [Export::Moodle, Export::Canvas].into_iter().find(|&export| {
            let labels = paths.iter().filter_map(|it| Some((export.label(it)?, it))).collect_vec();
            2 * labels.len() >= paths.len() && (export == Export::Moodle || is_canvas(&labels))
        })
    }

    pub fn label(self, path: &Path) -> Option<Label> {
        let name = text_of(path.file_name()?);
        match self {
            Export::Canvas => canvas_label(&name),
            Export::Moodle => {
                let (id, rest) = name.split_once(MOODLE_MARK)?;
                let original = rest.split_once('_').map_or(&*name, |(_, it)| it).into();
                let (id, name) = (id.to_owned(), String::new());
                Some(Label { id, original, name, file_id: None, is_sure: true })
            }
        }
    }
}

fn canvas_label(name: &str) -> Option<Label> {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit());
    let words = name.split('_').collect_vec();
    (1..words.len()).find_map(|index| {
        let (before, id) = (&words[..index], words[index]);
        let (file_id, original) = match &words[index + 1..] {
            [page @ ("text.html" | "link.html")] => (None, page.to_string()),
            [number, rest @ ..] if is_number(number) => (Some(number.to_string()), rest.join("_")),
            _ => return None,
        };
        let is_anonymous = matches!(before, ["anon"] | ["LATE", "anon"]);
        let name = before.iter().filter(|&&word| word != "LATE").join("_");
        let is_sure = is_anonymous
            || before.contains(&"LATE")
            || file_id.is_none()
            || is_header(original.as_ref());
        let fits = (is_anonymous || is_number(id)) && name == name.to_lowercase();
        let original = Some(original).filter(|it| fits && !it.is_empty())?.into();
        Some(Label { id: id.into(), original, name, file_id, is_sure })
    })
}

/// A teacher's own names, such as `hw_1_2024_kim.c`, have the form too. But in Canvas each file has
/// a number of its own, and each id one name. And few students share a name.
fn is_canvas(labels: &[(Label, &PathBuf)]) -> bool {
    // The folder of an unpacked archive has the archive's number.
    let files = labels.iter().filter(|(_, path)| !path.is_dir());
    let students = labels.iter().map(|(it, _)| (&it.id, &it.name)).unique().collect_vec();
    let names = students.iter().map(|(_, name)| name).unique().count();
    files.filter_map(|(it, _)| it.file_id.as_ref()).all_unique()
        && students.iter().map(|(id, _)| id).all_unique()
        && (names > 1 && 2 * names > students.len() || labels.iter().any(|(it, _)| it.is_sure))
}

/// The `files`, each with its path, under the names that their author gave them. Canvas adds `-1`
/// to the name of one that is sent again. Two versions of a file are two attempts.
pub fn restored(
    files: Vec<(&Path, SourceFile)>,
    export: Option<Export>,
) -> Result<Vec<SourceFile>, Stop> {
    let first_name = |file: &SourceFile| {
        let stem = file.name.file_stem()?.to_str()?;
        let (first, count) = stem.rsplit_once('-').filter(|_| export == Some(Export::Canvas))?;
        let is_meant = files.iter().any(|(_, other)| other.imports(&file.name));
        let name = format!("{first}.{}", file.name.extension()?.to_str()?);
        (count.len() <= 2 && count.parse::<u8>().is_ok() && !is_meant).then(|| name.into())
    };
    let mut kept: Vec<(&Path, SourceFile)> = Vec::new();
    for (path, file) in &files {
        let is_sent = file.name.parent() == Some("".as_ref());
        let name = first_name(file).filter(|_| is_sent).unwrap_or(file.name.clone());
        match kept.iter().find(|(_, old)| old.name == name) {
            None => kept.push((path, SourceFile::new(name, file.bytes.clone()))),
            Some((_, old)) if old.bytes == file.bytes || !is_code(&name) => {}
            Some((old, _)) => {
                let both = listed([old, path].iter().filter_map(|it| it.file_name()));
                return Err(Stop::unclear(format!("several programs: {both}"), "keep only one"));
            }
        }
    }
    Ok(kept.into_iter().map(|(_, file)| file).collect())
}
