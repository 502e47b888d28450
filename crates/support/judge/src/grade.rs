//! `grade`: judges every source file of a class.

use crate::language::Language;
use crate::options::{INTERRUPTED, Options, cores};
use crate::problem::Problem;
use crate::report::Report;
use crate::run;
use crate::sheet::{self, Format};
use itertools::Itertools;
use knight_cli::error::{at, counted, path_error};
use knight_cli::output::Output;
use knight_cli::process::{self, ANSWERED, FAILED, say};
use knight_cli::progress::Progress;
use knight_cli::save::save;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use walkdir::{DirEntry, WalkDir};

const NOT_GRADED: &str = "Not graded";

const HELP: &str = "\
This is no sandbox: it runs the students' code with your rights.
The exit status is 0 if every file was graded, whatever the verdicts.

Example, after the word grade:
  class --format csv --reports feedback";

/// The arguments of the `grade` subcommand.
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// Source files, and folders to search for them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
    /// A table to read, or one for a spreadsheet
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write each file's full report into DIR
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
}

impl Arguments {
    /// Runs the `grade` subcommand.
    pub fn run<P: Problem>(&self, output: &mut Output) -> io::Result<u8> {
        let (files, inputs) = (self.files()?, self.options.inputs::<P>()?);
        self.reports.as_deref().map_or(Ok(()), make_folder)?;
        let names = report_names(&files)?;
        run::prepare()?;
        let (mut rows, mut complaints) = (Vec::new(), Vec::new());
        let mut progress = Progress::new(files.len() as u64);
        progress.advance(0);
        let judge =
            |path: &Path| self.options.judge_source(path, &inputs, 1, &mut Progress::hidden());
        judge_all(&files, judge, |index, judged| {
            let mut complain =
                |error: io::Error| complaints.push(at(format!("{:?}", files[index]), error));
            let report = judged.unwrap_or_else(|error| {
                let text = format!("{NOT_GRADED}\n\nWhy: {error}\n");
                complain(error);
                Report { verdict: NOT_GRADED, text, ..Report::default() }
            });
            if let Some(path) = self.reports.as_ref().map(|folder| folder.join(&names[index])) {
                let folder = path.parent().map_or(Ok(()), make_folder);
                folder.and_then(|()| save(&path, &report.text)).unwrap_or_else(complain);
            }
            rows.push((files[index].as_path(), report));
            progress.advance(1);
        });
        drop(progress);
        complaints.iter().for_each(say);
        rows.sort_by_key(|&(path, _)| path);
        let status = match complaints.len() {
            _ if rows.len() < files.len() => INTERRUPTED,
            0 => ANSWERED,
            _ => FAILED,
        };
        process::verdict(status, sheet::write(&rows, self.format, output))
    }

    /// The files to grade, in name order. Of those in a folder, it names the ones that it skips.
    fn files(&self) -> io::Result<Vec<PathBuf>> {
        let is_hidden = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() > 0
                && (name.starts_with('.') || name.starts_with("__") && entry.path().is_dir())
        };
        let (mut files, mut skipped) = (Vec::new(), Vec::new());
        for path in &self.paths {
            path.metadata().map_err(|error| path_error("read", path, &error))?;
            for entry in WalkDir::new(path)
                .follow_links(true)
                .into_iter()
                .filter_entry(|entry| !is_hidden(entry))
            {
                match entry {
                    Ok(entry) if entry.file_type().is_dir() => {}
                    Ok(entry) if entry.depth() > 0 && Language::of(entry.path()).is_none() => {
                        skipped.push(entry.into_path());
                    }
                    Ok(entry) => files.push(entry.into_path()),
                    // It gets a row, which says that it was not graded.
                    Err(error) => files.extend(error.path().map(Path::to_owned)),
                }
            }
        }
        if files.is_empty() {
            return Err(io::Error::other(format!("found no source file ({})", Language::known())));
        }
        if let Some(first) = skipped.iter().min() {
            let count = counted(skipped.len() as u64, "file");
            say(format_args!("skipped {count} in no known language, such as {first:?}"));
        }
        Ok(files.into_iter().sorted().unique_by(|path| std::path::absolute(path).ok()).collect())
    }
}

/// Shows `take` each file's index and report, as they are ready. Ctrl-C leaves out the rest.
fn judge_all(
    files: &[PathBuf],
    judge: impl Fn(&Path) -> io::Result<Report> + Sync,
    mut take: impl FnMut(usize, io::Result<Report>),
) {
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    let work = |sender: mpsc::Sender<_>| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        match files.get(index).map(|path| judge(path)) {
            Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => break,
            Some(judged) => sender.send((index, judged)).expect("the receiver waits for all"),
            None => break,
        }
    };
    std::thread::scope(|scope| {
        std::iter::repeat_n(sender, cores()).for_each(|sender| _ = scope.spawn(|| work(sender)));
        receiver.into_iter().for_each(|(index, judged)| take(index, judged));
    });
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

fn make_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path).map_err(|error| path_error("make the folder", path, &error))
}
