//! The files that may be the entry, without their copies.

use super::project::Project;
use crate::language::source::SourceFile;
use crate::language::{self, is_code};
use crate::stop::Stop;
use crate::text::listed;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// Each of them is built and run.
const MOST_CANDIDATES: usize = 16;

/// The indices of the project's starts that are no copies, in name order.
pub fn candidates(project: &Project) -> Result<Vec<usize>, Stop> {
    let texts = Texts::of(&project.files);
    let name = |index: usize| &project.files[index].name;
    let mut originals: Vec<usize> = Vec::new();
    // A copy's name is usually the longer one.
    for &start in project.starts.iter().sorted_by_key(|&&it| name(it).as_os_str().len()) {
        if !originals.iter().any(|&original| texts.is_copy(name(start), name(original))) {
            originals.push(start);
        }
        if originals.len() > MOST_CANDIDATES {
            let names = listed(project.starts.iter().map(|&index| name(index)));
            let cause = format!("over {MOST_CANDIDATES} files may start the program: {names}");
            return Err(Stop::unclear(cause, "keep only the files of the solution"));
        }
    }
    originals.sort();
    Ok(originals)
}

/// Each different text has a number, so that texts are compared quickly.
#[derive(Default)]
struct Texts<'a> {
    of_file: HashMap<&'a Path, usize>,
    /// Also those in its subfolders.
    in_folder: HashMap<&'a Path, HashSet<usize>>,
}

impl<'a> Texts<'a> {
    fn of(files: &'a [SourceFile]) -> Texts<'a> {
        let mut texts = Texts::default();
        let mut numbers = HashMap::new();
        for file in files.iter().filter(|file| is_code(&file.name)) {
            let language = language::of(&file.name).map(|language| language.name());
            let text = file.text().trim_end().lines().join("\n");
            let next = numbers.len();
            let number = *numbers.entry((language, text)).or_insert(next);
            texts.of_file.insert(&file.name, number);
            for folder in file.name.ancestors().skip(1) {
                texts.in_folder.entry(folder).or_default().insert(number);
            }
        }
        texts
    }

    /// A `copy` has the text of its `original`, and its folder has no code that the original's lacks.
    fn is_copy(&self, copy: &Path, original: &Path) -> bool {
        let beside = |file: &Path| &self.in_folder[file.parent().unwrap_or(file)];
        self.of_file[copy] == self.of_file[original]
            && (copy.parent() == original.parent() || beside(copy).is_subset(beside(original)))
    }
}
