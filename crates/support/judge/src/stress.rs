//! `stress`: runs someone's solution until it fails, and makes the failing input small.

use crate::entry::Choice;
use crate::examiner::Examiner;
use crate::hand_in::folder::Folder;
use crate::hand_in::item::is_zip;
use crate::hand_in::listing::Piece;
use crate::hunt::side_by_side::cores;
use crate::language::Language;
use crate::options::{INTERRUPTED, Options};
use crate::problem::Problem;
use crate::report::files::check_output;
use crate::report::single::{Outcome, Report};
use crate::source::has_extension;
use crate::stop::Stop;
use knight_cli::error::at;
use knight_cli::output::Output;
use knight_cli::process::{self, ANSWERED, NO, say};
use knight_cli::progress::Progress;
use knight_cli::save::save;
use knight_core::quoting::quote;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const HELP: &str = "\
The first line is Passed (exit status 0), or else (1) Wrong answer, Runtime error,
Too slow, Too much memory or Compile error. A COMMAND gets 5 s and 2048 MB by default.

Examples, after the word stress:
  solution.cpp
  homework3 --entry main.py
  --save failed.in solution.py
  -- ./a.out";
/// The extensions of programs that are ready to run.
const READY: [&str; 6] = ["out", "exe", "bin", "bat", "cmd", "sh"];

/// The arguments of the `stress` subcommand.
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// Your solution: a file, a folder or a zip, in C, C++, Rust, Java, Python, JavaScript, Go or Kotlin
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The file in that folder that starts your program
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    entry: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Or your program and its arguments. No shell reads them
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
}

impl Arguments {
    /// Runs the `stress` subcommand.
    pub fn run<P: Problem>(&self, output: &mut Output) -> io::Result<u8> {
        if let Some(path) = self
            .source
            .as_ref()
            .filter(|path| !path.is_dir() && !is_zip(path) && Language::of(path).is_none())
        {
            let (found, known) = (quote(&path.to_string_lossy()), Language::known());
            let is_ready = path.extension().is_none() || has_extension(path, &READY);
            return Err(io::Error::other(match is_ready {
                true => format!(
                    "found {found}; put -- before your command, or give a source file ({known})"
                ),
                false => format!(
                    "found {found}, but that language is not built here (only {known}); \
                     to judge a program that is already built, write stress -- COMMAND"
                ),
            }));
        }
        let secrets = Vec::from_iter(self.source.as_deref());
        let files = self.command.iter().map(Path::new).filter(|word| word.is_file());
        let inputs = Vec::from_iter(files.chain(self.source.as_deref()));
        // `-` is standard output, where the report has the input already.
        let saved = self.save.as_ref().filter(|path| path.as_os_str() != "-");
        saved
            .map_or(Ok(()), |path| check_output(path, &inputs, |it| has_extension(it, &["in"])))?;
        let mut examiner = Examiner::<P>::new(&self.options, cores(), true, &secrets)?;
        if self.source.as_ref().is_some_and(|path| path.exists()) && examiner.confine()?.is_some() {
            say("this machine has no sandbox, so the program runs with your rights");
        }
        let mut progress = Progress::new(examiner.inputs.len() as u64);
        let judged = match &self.source {
            Some(path) => self.judge(&examiner, path, &mut progress),
            None => examiner.judge_command(&self.command, &mut progress),
        };
        drop(progress);
        let report = match judged {
            Err(Stop::Interrupted) => return Ok(INTERRUPTED),
            Err(stop) if self.source.is_some() => return Err(at(Outcome::NotGraded.name(), stop)),
            report => report?,
        };
        let written = output.write_all(report.text().as_bytes()).and_then(|()| output.flush());
        if let Some((path, input)) = saved.zip(report.failing_input) {
            save(path, &input)?;
        }
        process::verdict(if report.outcome == Outcome::Passed { ANSWERED } else { NO }, written)
    }

    fn judge<P: Problem>(
        &self,
        examiner: &Examiner<P>,
        path: &Path,
        progress: &mut Progress,
    ) -> Result<Report, Stop> {
        let entry = self.entry.as_ref().map(|entry| name_within(path, entry));
        match (path.is_dir() || is_zip(path), entry.as_deref()) {
            (true, entry) => {
                let folder = Folder::read(&[Piece::of_path(path)], None, entry)?;
                let choice = if examiner.is_confined() { Choice::ByRuns } else { Choice::ByText };
                let choice = entry.map_or(choice, Choice::Named);
                examiner.judge_folder(folder, choice, "name yours with --entry FILE", progress)
            }
            (false, None) => examiner.judge_file(path, progress),
            (false, Some(_)) => {
                Err(Stop::unclear("--entry goes only with a folder or a zip", "leave it out"))
            }
        }
    }
}

/// The path of a `file` from its `folder`. It may be given from there, or from where the user is.
fn name_within(folder: &Path, file: &Path) -> PathBuf {
    let inside = |path: &Path| {
        let (path, folder) = (path.canonicalize().ok()?, folder.canonicalize().ok()?);
        Some(path.strip_prefix(folder).ok()?.to_owned())
    };
    inside(&folder.join(file)).or_else(|| inside(file)).unwrap_or(file.to_owned())
}
