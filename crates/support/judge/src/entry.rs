//! Which of a folder's files is the solution. Text lists the candidates, and a run decides.
//!
//! An attempt is a program that is written to read the input, even if it is broken. A test, a
//! timer and a file of settings are none.

use crate::build::builder::{build, loses_main};
use crate::build::toolchain::Toolchains;
use crate::clues::is_test;
use crate::hand_in::folder::Folder;
use crate::hunt::verdict::try_input;
use crate::language::{Language, is_code};
use crate::problem::Problem;
use crate::run::once::{Ending, Run};
use crate::source::SourceFile;
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::Usage;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// So many candidates are run, and so many attempts are tested for using each other.
const MOST_TRIED: usize = 16;
const MOST_COMPARED: usize = 4;

/// How the entry is found.
#[derive(Clone, Copy)]
pub enum Choice<'a> {
    /// By running every candidate.
    ByRuns,
    /// Only if the text leaves no doubt. With no sandbox, no file is run to see what it is.
    ByText,
    /// The user has given its path within the folder.
    Named(&'a Path),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Candidate {
    /// Its place among the files.
    pub index: usize,
    /// Whether its own text seems to read the input, and not to be a test.
    pub reads: bool,
    /// Whether no other file but a test seems to import it.
    pub is_top: bool,
}

/// What one run of a candidate showed.
pub struct Trial {
    pub candidate: Candidate,
    /// There is none if it does not build.
    pub run: Option<Run>,
    pub is_right: bool,
}

pub struct Trials<'a, P> {
    pub folder: &'a mut Folder,
    /// What to do about several programs.
    pub advice: &'a str,
    pub tools: &'a Toolchains,
    /// A small input that has an answer to print.
    pub probe: &'a [P],
    pub limit: &'a dyn Fn(&Language) -> Usage,
}

impl<P: Problem> Trials<'_, P> {
    /// The index of the folder's entry.
    pub fn choose(mut self, choice: Choice) -> Result<usize, Stop> {
        self.drop_false_starts();
        match choice {
            Choice::ByRuns => self.by_runs(),
            Choice::ByText => self.by_text(),
            Choice::Named(name) => {
                let is_it = |file: &SourceFile| file.name == name && file.language().is_some();
                self.folder.files.iter().position(is_it).ok_or_else(|| {
                    let cause =
                        format!("--entry: {} is not among the source files", listed([name]));
                    Stop::unclear(cause, format!("they are {}", listed(self.folder.programs())))
                })
            }
        }
    }

    /// A file whose `main` the compiler never sees is a helper.
    fn drop_false_starts(&mut self) {
        let Trials { folder, tools, .. } = self;
        let is_true = |&index: &usize| {
            folder.starts.len() == 1 || !loses_main(&folder.sources(index, None), tools)
        };
        let starts = folder.starts.iter().copied().filter(is_true).collect_vec();
        if !starts.is_empty() {
            folder.starts = starts;
        }
    }

    fn by_runs(&self) -> Result<usize, Stop> {
        let all = candidates(&self.folder.files, &self.folder.starts);
        if let [only] = all[..] {
            return Ok(only.index);
        } else if all.iter().skip(MOST_TRIED).any(|it| it.reads || it.is_top) {
            let advice = format!("keep only the solution, since at most {MOST_TRIED} are tried");
            return Err(self.several(all, &advice));
        }
        let (mut trials, mut first_stop) = (Vec::new(), None);
        for &candidate in all.iter().take(MOST_TRIED) {
            trials.push(self.run(candidate, None).or_else(|stop| match stop {
                Stop::Interrupted => Err(stop),
                _ => {
                    first_stop.get_or_insert(stop);
                    Ok(Trial { candidate, run: None, is_right: false })
                }
            })?);
        }
        if let Some(stop) = first_stop.filter(|_| !trials.iter().any(Trial::has_read)) {
            return Err(stop);
        }
        let attempts = self.own_attempts(&trials)?;
        match attempts[..] {
            [only] => Ok(only.index),
            [] => likeliest(&trials).ok_or_else(|| self.several(all, self.advice)),
            _ => Err(self.several(attempts, self.advice)),
        }
    }

    /// The only candidate. Or the only one that reads the input, if all others are imported.
    fn by_text(&self) -> Result<usize, Stop> {
        let all = candidates(&self.folder.files, &self.folder.starts);
        match &all[..] {
            [only] => Ok(only.index),
            [first, rest @ ..]
                if first.reads && first.is_top && rest.iter().all(|it| !it.reads && !it.is_top) =>
            {
                Ok(first.index)
            }
            _ => Err(self.several(all, self.advice)),
        }
    }

    fn run(&self, candidate: Candidate, without: Option<usize>) -> Result<Trial, Stop> {
        let sources = self.folder.sources(candidate.index, without);
        let Ok(built) = build(&sources, &[], self.tools)? else {
            let broken = Trial { candidate, run: None, is_right: false };
            return self.folder.doubt(candidate.index).map_or(Ok(broken), Err);
        };
        let tried = try_input(self.probe, &built.program((self.limit)(sources.language())))?;
        let is_right = tried.is_ok();
        Ok(Trial { candidate, run: Some(tried.unwrap_or_else(|failure| failure.run)), is_right })
    }

    /// The attempts. Where one fails without another, the two are one program.
    fn own_attempts(&self, trials: &[Trial]) -> Result<Vec<Candidate>, Stop> {
        let readers = trials.iter().filter(|trial| trial.has_read());
        let taken = readers.flat_map(|trial| self.parts(trial.candidate)).collect_vec();
        let is_attempt =
            |it: &&Trial| it.has_read() || it.is_broken() && self.would_read(it.candidate, &taken);
        let attempts = trials.iter().filter(is_attempt).collect_vec();
        let mut left = attempts.iter().map(|trial| trial.candidate).collect_vec();
        let pairs = attempts.iter().permutations(2).filter(|_| attempts.len() <= MOST_COMPARED);
        for (user, used) in pairs.map(|pair| (pair[0], pair[1])) {
            if user.has_read() && left.contains(&user.candidate) && left.contains(&used.candidate) {
                let alone = self.run(user.candidate, Some(used.candidate.index))?;
                if !alone.has_read() || alone.ending() != user.ending() {
                    left.retain(|&it| Some(it) != lesser_part(user, used));
                }
            }
        }
        Ok(left)
    }

    /// The files that the `candidate` is built from.
    fn parts(&self, candidate: Candidate) -> Vec<PathBuf> {
        let sources = self.folder.sources(candidate.index, None);
        sources.used(&sources.given(sources.language()))
    }

    /// Whether it is written to read the input: itself, or by a helper that is not `taken` by a
    /// program that did read it.
    fn would_read(&self, candidate: Candidate, taken: &[PathBuf]) -> bool {
        let (files, parts) = (&self.folder.files, self.parts(candidate));
        let mut own =
            files.iter().filter(|it| parts.contains(&it.name) && !taken.contains(&it.name));
        let has_reader =
            !is_test(&files[candidate.index].text()) && own.any(SourceFile::reads_input);
        candidate.is_top && (candidate.reads || has_reader)
    }

    fn several(&self, candidates: Vec<Candidate>, advice: &str) -> Stop {
        let names = candidates.iter().map(|it| &self.folder.files[it.index].name).sorted();
        Stop::unclear(format!("several programs: {}", listed(names)), advice)
    }
}

impl Trial {
    pub fn has_read(&self) -> bool {
        self.is_right || self.run.as_ref().is_some_and(|run| run.has_read)
    }

    /// Whether it did not build, failed, or printed nothing.
    pub fn is_broken(&self) -> bool {
        self.ending() != Some(&Ending::Finished) || self.output().trim_ascii().is_empty()
    }

    fn ending(&self) -> Option<&Ending> {
        self.run.as_ref().map(|run| &run.ending)
    }

    fn output(&self) -> &[u8] {
        self.run.as_ref().map_or(&[], |run| &run.output)
    }

    /// Whether its output holds the words of `other`.
    fn prints(&self, other: &[u8]) -> bool {
        let words = |text: &[u8]| String::from_utf8_lossy(text).split_whitespace().join(" ");
        words(self.output()).contains(&words(other))
    }
}

/// Of two attempts where one imports the other, the one that is not the entry. There is none if
/// they disagree and both may be meant: we never pick the better one.
pub fn lesser_part(user: &Trial, used: &Trial) -> Option<Candidate> {
    let is_only_helper = used.is_broken() && used.ending() == Some(&Ending::Finished);
    let only_runs_it = match user.is_right {
        true => used.is_right && !user.candidate.reads,
        false if is_only_helper => false,
        false => !user.candidate.reads || !user.is_broken() && user.prints(used.output()),
    };
    match only_runs_it {
        true => Some(user.candidate),
        false => (user.is_right || !used.is_right).then_some(used.candidate),
    }
}

/// With no attempt, every choice fails. This is the first that reads, or else does anything.
pub fn likeliest(trials: &[Trial]) -> Option<usize> {
    let is_idle = |run: &Run| !run.has_read && run.output.is_empty() && run.errors.is_empty();
    let busy = trials.iter().filter(|trial| !trial.run.as_ref().is_some_and(is_idle));
    let first = busy.min_by_key(|trial| !trial.run.as_ref().is_some_and(|run| run.has_read))?;
    Some(first.candidate.index)
}

/// The `starts` that are no copies, the likeliest first.
pub fn candidates(files: &[SourceFile], starts: &[usize]) -> Vec<Candidate> {
    let candidate = |&index: &usize| {
        let file = &files[index];
        let imports_it = |other: &SourceFile| {
            other.name != file.name
                && other.is_script()
                && other.imports(&file.name)
                && !is_test(&other.text())
        };
        let is_imported = file.is_script()
            && (file.name.ends_with("__init__.py") || files.iter().any(imports_it));
        Candidate {
            index,
            reads: file.reads_input() && !is_test(&file.text()),
            is_top: !is_imported,
        }
    };
    // A copy's name is usually the longer one.
    let by_length = starts.iter().sorted_by_key(|&&index| files[index].name.as_os_str().len());
    let mut originals: Vec<Candidate> = Vec::new();
    for new in by_length.map(candidate) {
        if !originals.iter().any(|old| is_copy(&files[new.index], &files[old.index], files)) {
            originals.push(new);
        }
    }
    originals.sort_by_key(|it| (!it.reads, !it.is_top, it.index));
    originals
}

/// Whether `copy` has the text of `original`, and so has all the code in its folder.
fn is_copy(copy: &SourceFile, original: &SourceFile, files: &[SourceFile]) -> bool {
    let is_same = |a: &SourceFile, b: &SourceFile| {
        Language::of(&a.name).map(|it| it.name) == Language::of(&b.name).map(|it| it.name)
            && a.text().trim_end().lines().eq(b.text().trim_end().lines())
    };
    let beside = |one: &SourceFile| {
        let folder = one.name.parent().unwrap_or(&one.name).to_owned();
        files.iter().filter(move |file| is_code(&file.name) && file.name.starts_with(&folder))
    };
    is_same(copy, original) && beside(copy).all(|a| beside(original).any(|b| is_same(a, b)))
}
