//! Which files import which, as far as their text tells.

use crate::language::source::SourceFile;
use crate::language::{self, clues};
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};

/// For each file, the indices of those that it imports.
pub struct Imports(Vec<Vec<usize>>);

/// A name by which a file can be imported, in lower case.
struct Known {
    name: String,
    file: usize,
}

impl Imports {
    pub fn of(files: &[SourceFile]) -> Imports {
        // Each name is kept under its first word, so that no file is compared with all others.
        let mut known: HashMap<String, Vec<Known>> = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            let Some(language) = language::of_code(&file.name) else { continue };
            for name in language.import_names(&file.name) {
                let name = name.to_string_lossy().to_lowercase();
                let word = clues::names_in(&name).next().unwrap_or_default().to_owned();
                known.entry(word).or_default().push(Known { name, file: index });
            }
        }
        Imports(files.iter().map(|file| imported_by(file, files, &known)).collect())
    }

    /// The files with these `indices`, and all that they import, also through others.
    pub fn reached_from(&self, indices: &[usize]) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        let mut waiting = indices.to_vec();
        while let Some(index) = waiting.pop() {
            if reached.insert(index) {
                waiting.extend(&self.0[index]);
            }
        }
        reached
    }
}

/// If a name fits several files, it means those in the importer's own folder, if there are any.
fn imported_by(
    importer: &SourceFile,
    files: &[SourceFile],
    known: &HashMap<String, Vec<Known>>,
) -> Vec<usize> {
    let Some(language) = language::of_code(&importer.name) else { return Vec::new() };
    let text = clues::imports(&importer.text()).to_lowercase();
    let folder = importer.name.parent().unwrap_or(&importer.name);
    let mut imported = Vec::new();
    for all in clues::names_in(&text).unique().filter_map(|word| known.get(word)) {
        let named = all.iter().filter(|it| clues::names(&text, &it.name)).map(|it| it.file);
        let usable = named.filter(|&index| language.may_use(&files[index].name));
        let (near, far): (Vec<usize>, Vec<usize>) =
            usable.partition(|&index| files[index].name.starts_with(folder));
        imported.extend(if near.is_empty() { far } else { near });
    }
    imported
}
