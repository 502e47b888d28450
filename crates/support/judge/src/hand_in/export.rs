//! The names that Canvas, Moodle and Blackboard give to what students send.
//!
//! | system | a name in its export |
//! |---|---|
//! | Canvas | `NAME_[LATE_]ID_FILEID_ORIGINAL`, or `text.html` or `link.html` after the id |
//! | Canvas, anonymous | The same after `[LATE_]anon_ID_` |
//! | Moodle | `NAME_ID_assignsubmission_KIND[_]` for a folder. A file has `_ORIGINAL` after it |
//! | Blackboard | `TITLE_USER_attempt_TIME_ORIGINAL`, and a receipt that ends in `TIME.txt` |

use crate::language::is_code;
use crate::source::is_header;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub const MOODLE_MARK: &str = "_assignsubmission_";
/// A teacher's own names, such as `cs_1_20240001_a.c`, can have Canvas's form. But they do not
/// begin in so many ways, each with another number.
const MANY_NAMES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Canvas,
    Moodle,
    Blackboard,
}

/// What a name in an export says.
#[derive(Clone, Default)]
pub struct Label {
    pub name: String,
    /// It tells apart two students of one name.
    pub id: String,
    pub original: PathBuf,
    /// The path of a report that the system takes back.
    pub report: PathBuf,
    /// Whether files with this name and id must be one student's.
    pub is_sure: bool,
    pub file_id: Option<String>,
}

impl Export {
    /// The export that at least half of the `names` come from, and the label of each.
    pub fn of(names: &[String]) -> Option<(Export, Vec<Option<Label>>)> {
        [Export::Moodle, Export::Blackboard, Export::Canvas].into_iter().find_map(|export| {
            let readings = names.iter().map(|name| export.readings(name)).collect_vec();
            let labels = match export {
                Export::Canvas => likeliest_in_canvas(&readings)?,
                _ => readings.into_iter().map(|it| it.into_iter().next()).collect(),
            };
            (2 * labels.iter().flatten().count() >= names.len()).then_some((export, labels))
        })
    }

    /// The ways to read a `name`. In Canvas, `kim_1_11_901_a.c` may be from `kim` or from `kim_1`.
    pub fn readings(self, name: &str) -> Vec<Label> {
        match self {
            Export::Canvas => canvas_labels(name),
            Export::Moodle => Vec::from_iter(moodle_label(name)),
            Export::Blackboard => Vec::from_iter(blackboard_label(name)),
        }
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())
}

fn moodle_label(whole: &str) -> Option<Label> {
    let (owner, rest) = whole.split_once(MOODLE_MARK)?;
    let (name, id) = owner.rsplit_once('_').unwrap_or((owner, ""));
    let original = rest.split_once('_').map_or(whole, |(_, it)| it).into();
    let report = Path::new(&format!("{owner}{MOODLE_MARK}file")).join("report.txt");
    Some(Label { name: name.into(), id: id.into(), original, report, is_sure: true, file_id: None })
}

fn blackboard_label(whole: &str) -> Option<Label> {
    let (owner, rest) = whole.split_once("_attempt_")?;
    let (time, rest) = rest.split_at_checked("YYYY-MM-DD-HH-MM-SS".len())?;
    let (original, report) =
        (rest.strip_prefix('_').unwrap_or(whole).into(), format!("{owner}.txt").into());
    let label = Label { id: owner.into(), original, report, is_sure: true, ..Label::default() };
    (time.split('-').filter(|it| is_number(it)).count() == 6).then_some(label)
}

fn canvas_labels(whole: &str) -> Vec<Label> {
    let words = whole.split('_').collect_vec();
    let label = |index: usize| {
        let (before, id) = (&words[..index], words[index]);
        let (file_id, original) = match &words[index + 1..] {
            [page] if page.starts_with("text.") || *page == "link.html" => (None, page.to_string()),
            [number, rest @ ..] if is_number(number) => (Some(number.to_string()), rest.join("_")),
            _ => return None,
        };
        let is_anonymous = matches!(before, ["anon"] | ["LATE", "anon"]);
        let name = before.iter().filter(|&&word| word != "LATE").join("_");
        let is_sure = is_anonymous
            || before.contains(&"LATE")
            || file_id.is_none() && original.ends_with(".html");
        // Canvas takes the first two numbers in a report's name for the student and the file.
        let plain = name
            .split('_')
            .map(|it| if is_number(it) { format!("n{it}") } else { it.into() })
            .join("_");
        let report = [&*plain, id]
            .into_iter()
            .chain(file_id.as_deref())
            .chain(["report.txt"])
            .join("_")
            .into();
        let fits =
            (is_anonymous || is_number(id)) && name == name.to_lowercase() && !original.is_empty();
        fits.then(|| Label {
            name,
            id: id.into(),
            original: original.into(),
            report,
            is_sure,
            file_id,
        })
    };
    (1..words.len()).filter_map(label).take(2).collect()
}

/// A label for each name, if they fit Canvas together: each id has one name, each of a student's
/// files has a number of its own, and few students share a name.
fn likeliest_in_canvas(readings: &[Vec<Label>]) -> Option<Vec<Option<Label>>> {
    let clashes = |one: &Label, all: &[&Label]| {
        let is_twin = |it: &Label| {
            it.file_id == one.file_id && is_code(&it.original) && is_code(&one.original)
        };
        let same_id = all.iter().filter(|it| it.id == one.id);
        same_id.clone().any(|it| it.name != one.name)
            || same_id.filter(|it| is_twin(it)).count() > 1
    };
    let firsts = readings.iter().filter_map(|it| it.first()).collect_vec();
    // If two files seem to have one number, that is the student's id.
    let chosen = readings.iter().map(|all| match &all[..] {
        [first, second]
            if clashes(first, &firsts)
                || firsts
                    .iter()
                    .filter(|it| (&it.id, &it.file_id) == (&first.id, &first.file_id))
                    .count()
                    > 1 =>
        {
            Some((second, false))
        }
        _ => Some((all.first()?, all.len() > 1)),
    });
    let labels = chosen.clone().flatten().map(|(label, _)| label).collect_vec();
    let (students, names) = (
        labels.iter().unique_by(|it| &it.id).count(),
        labels.iter().unique_by(|it| &it.name).count(),
    );
    let is_sure = labels.iter().any(|it| it.is_sure) || names >= MANY_NAMES && 2 * names > students;
    let is_likely =
        names > 1 && 2 * names > students || labels.iter().any(|it| is_header(&it.original));
    let settled = |(label, has_other): (&Label, bool)| Label {
        is_sure: is_sure && !has_other,
        ..label.clone()
    };
    ((is_sure || is_likely) && !labels.iter().any(|it| clashes(it, &labels)))
        .then(|| chosen.map(|it| it.map(settled)).collect())
}

/// The name that a file had before Canvas added `-1`, or at last a UUID, since it was sent again.
pub fn first_name(name: &Path) -> Option<PathBuf> {
    let (stem, extension) = (name.file_stem()?.to_str()?, name.extension()?.to_str()?);
    let is_uuid = |text: &str| {
        let parts = text.split('-');
        parts.clone().map(str::len).eq([8, 4, 4, 4, 12])
            && parts.flat_map(str::bytes).all(|it| it.is_ascii_hexdigit())
    };
    let mut cuts = stem.match_indices('-').map(|(at, _)| (&stem[..at], &stem[at + 1..]));
    let (first, _) =
        cuts.find(|(_, added)| added.len() <= 2 && is_number(added) || is_uuid(added))?;
    Some(format!("{first}.{extension}").into())
}
