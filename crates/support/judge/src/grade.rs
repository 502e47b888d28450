//! `grade`: judges a whole class, by files or by students.

use crate::entry::Choice;
use crate::examiner::Examiner;
use crate::hand_in::class::{self, HandIn};
use crate::hand_in::folder::Folder;
use crate::hunt::side_by_side::{cores, side_by_side};
use crate::options::{INTERRUPTED, Options};
use crate::problem::Problem;
use crate::report::sheet::{Format, Sheet};
use crate::report::single::{Outcome, Report};
use crate::source::has_extension;
use crate::stop::Stop;
use crate::text::listed;
use itertools::Itertools;
use knight_cli::error::{counted, path_error};
use knight_cli::output::Output;
use knight_cli::process::{self, ANSWERED, FAILED, say};
use knight_cli::progress::Progress;
use knight_cli::save::save;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const HELP: &str = "\
The students' code runs in a sandbox, on Linux and macOS. On Windows, use WSL 2.
The exit status is 0 if every row was graded, whatever the verdicts.

Examples, after the word grade:
  --students class --score -o marks.csv --reports feedback
  kim.cpp lee.py";

/// The arguments of the `grade` subcommand.
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// Source files, and folders to search for them. Each file gets a row
    #[arg(value_name = "PATH", required_unless_present = "students")]
    paths: Vec<PathBuf>,
    /// Give one row to each folder or file in FOLDER, or to each student of a Canvas or Moodle export
    #[arg(long, value_name = "FOLDER", conflicts_with = "paths")]
    students: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    /// Add a last column with partial marks, from 0 to 100
    #[arg(long)]
    score: bool,
    /// A table to read, or one for a spreadsheet [default: text, or csv for a FILE named so]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the table to FILE, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write each row's full report into DIR
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
}

impl Arguments {
    /// Runs the `grade` subcommand.
    pub fn run<P: Problem>(&self, output: &mut Output) -> io::Result<u8> {
        let class = match &self.students {
            Some(folder) => {
                let written = self.output.iter().chain(&self.reports).collect_vec();
                let (class, export) = class::students(folder, &written)?;
                if let Some(export) = export {
                    say(format_args!(
                        "this is a {export:?} export, so a student's files share a row"
                    ));
                }
                class
            }
            None => class::files(&self.paths)?,
        };
        let wants_causes = self.students.is_some() || self.reports.is_some();
        let named = [&self.students, &self.output, &self.reports].into_iter().flatten();
        let secrets = named.chain(&self.paths).map(PathBuf::as_path).collect_vec();
        let mut examiner = Examiner::<P>::new(&self.options, 1, wants_causes, &secrets)?;
        if let Some(fault) = examiner.confine()? {
            return Err(io::Error::other(format!(
                "nothing was run, since this machine has no sandbox ({fault}). On Windows, use WSL 2. \
                 Or add --no-sandbox, on a machine with nothing to lose"
            )));
        }
        if self.score {
            examiner.keep_score();
        }
        self.reports.as_deref().map_or(Ok(()), make_folder)?;
        let mut progress = Progress::new(class.len() as u64);
        progress.advance(0);
        let judged = side_by_side(&class, cores(), &mut progress, |it| self.judge(&examiner, it));
        drop(progress);

        let (mut sheet, mut status, mut ungraded) =
            (Sheet::new(self.students.is_some(), self.score), ANSWERED, 0);
        let mut complain = |complaint: String| {
            say(complaint);
            status = FAILED;
        };
        let mut judged = judged.into_iter().map(Result::ok);
        let mut unreached = 0;
        for HandIn { name, report: path, .. } in &class {
            let Some(report) = judged.next().flatten() else {
                // A report from an earlier run is worth more than this one.
                sheet.add(name, &Report::not_graded(&Stop::Interrupted));
                unreached += 1;
                continue;
            };
            if report.outcome == Outcome::NotGraded && self.students.is_none() {
                complain(format!("\"{}\": {}", listed([name]), report.why));
            }
            ungraded += u64::from(report.outcome == Outcome::NotGraded);
            self.hand_back(path, &report).unwrap_or_else(|error| complain(error.to_string()));
            sheet.add(name, &report);
        }
        let all =
            counted(class.len() as u64, if self.students.is_some() { "student" } else { "file" });
        let is_whole = unreached == 0;
        if !is_whole {
            complain(format!("stopped early, and did not judge {unreached} of {all}"));
        } else if ungraded > 0 && self.students.is_some() {
            complain(format!("could not grade {ungraded} of {all}"));
        }
        let is_csv = self.output.as_deref().is_some_and(|path| has_extension(path, &["csv"]));
        let text =
            sheet.text(self.format.unwrap_or(if is_csv { Format::Csv } else { Format::Text }));
        // A part of the sheet replaces no file, and a sheet that cannot be saved is not lost.
        let path = self.output.as_ref().filter(|path| is_whole && path.as_os_str() != "-");
        let saved = path.map(|path| save(path, &text).map_err(|error| complain(error.to_string())));
        let written =
            if saved == Some(Ok(())) { Ok(()) } else { output.write_all(text.as_bytes()) };
        process::verdict(if is_whole { status } else { INTERRUPTED }, written)
    }

    /// The only error is Ctrl-C.
    fn judge<P: Problem>(&self, examiner: &Examiner<P>, hand_in: &HandIn) -> Result<Report, Stop> {
        let progress = &mut Progress::hidden();
        let judged = match self.students {
            Some(_) => Folder::read(&hand_in.pieces, None).and_then(|folder| {
                examiner.judge_folder(folder, Choice::ByRuns, "keep only one", progress)
            }),
            None => examiner.judge_file(&hand_in.name, progress),
        };
        match judged {
            Err(stop @ (Stop::Machine(_) | Stop::Unclear { .. })) => Ok(Report::not_graded(&stop)),
            judged => judged,
        }
    }

    fn hand_back(&self, name: &Path, report: &Report) -> io::Result<()> {
        let Some(path) = self.reports.as_ref().map(|folder| folder.join(name)) else {
            return Ok(());
        };
        path.parent().map_or(Ok(()), make_folder)?;
        save(&path, &report.text())
    }
}

fn make_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path).map_err(|error| path_error("make the folder", path, &error))
}
