//! In an export that we do not know, one student's files each get a row.

use super::class::HandIn;
use crate::clues::{has_main, names};
use crate::language::Language;
use crate::source::SourceFile;
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::MB;
use itertools::Itertools;

/// The indices of the other lone files in the `class` that may be what one is `missing`.
pub fn parts(class: &[HandIn], own: usize, missing: &[String]) -> Vec<usize> {
    let language = class[own].lone_file().and_then(|it| Language::of(&it.name));
    let Some(language) = language.filter(|_| !missing.is_empty()) else { return Vec::new() };
    let may_be = |other: &HandIn| {
        let item = other.lone_file().filter(|it| language.may_use(&it.name))?;
        let file = SourceFile::decoded(&item.name, item.read(MB).ok()?);
        let spaced = |text: &str| text.to_lowercase().replace(['_', '-'], " ");
        let stem = spaced(&file.name.file_stem()?.to_string_lossy());
        let is_helper = !file.is_script() && !has_main(&file.text());
        Some(
            missing
                .iter()
                .any(|it| names(&stem, &spaced(it)) || is_helper && names(&file.text(), it)),
        )
    };
    class.iter().positions(|it| may_be(it) == Some(true)).filter(|&it| it != own).collect()
}

/// Why a file that may belong with these `others` gets no mark. Only the teacher sees their names.
pub fn doubt<'a>(others: impl IntoIterator<Item = &'a HandIn>) -> Stop {
    let others = listed(others.into_iter().map(|it| &it.name));
    let advice = format!(
        "if it belongs with {others}, put them in one folder under their first names; if not, put it in a folder alone"
    );
    Stop::unclear("this file may be only a part of a solution", advice)
}
