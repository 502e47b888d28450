//! `grade`: judges a whole class, by files or by students.

use crate::entry::Choice;
use crate::examiner::Examiner;
use crate::hand_in::class::{self, HandIn};
use crate::hand_in::folder::Folder;
use crate::hand_in::gradebook::Gradebook;
use crate::hand_in::stray;
use crate::hunt::side_by_side::{cores, side_by_side};
use crate::options::{INTERRUPTED, Options};
use crate::problem::Problem;
use crate::report::files::{Reports, check_output, first_line};
use crate::report::sheet::{Format, Sheet};
use crate::report::single::{Outcome, Report};
use crate::source::has_extension;
use crate::stop::Stop;
use crate::text::listed;
use itertools::Itertools;
use knight_cli::error::counted;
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
  --students submissions.zip --gradebook grades.csv --score -o upload.csv --reports feedback
  --students class -o marks.csv
  kim.cpp lee.py";

/// The arguments of the `grade` subcommand.
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// Source files, and folders to search for them. Each file gets a row
    #[arg(value_name = "PATH", required_unless_present = "students")]
    paths: Vec<PathBuf>,
    /// Give one row to each student in this folder or zip, such as a Canvas, Moodle or Blackboard export
    #[arg(long, value_name = "CLASS", conflicts_with = "paths")]
    students: Option<PathBuf>,
    /// Canvas's gradebook or Moodle's grading worksheet. Then -o names the file to upload
    #[arg(long, value_name = "FILE", requires_all = ["students", "output"], conflicts_with = "paths")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    #[command(flatten)]
    options: Options,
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
        let book = self
            .gradebook
            .as_ref()
            .map(|path| Gradebook::read(path, self.column.as_deref()))
            .transpose()?;
        let own = [&self.gradebook, &self.output, &self.reports]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect_vec();
        let mut class = match &self.students {
            Some(path) => class::students(path, &own, book.as_ref())?,
            None => class::files(&self.paths)?,
        };
        let inputs = self.inputs(&class);
        let inputs = inputs.iter().map(PathBuf::as_path).collect_vec();
        let saved = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let heading = book.as_ref().map(|book| book.upload(&[]));
        let is_ours = |line: String| {
            Sheet::begins(&line) || heading.as_ref().is_some_and(|it| it.trim_end() == line)
        };
        saved.map_or(Ok(()), |path| check_output(path, &inputs, |it| is_ours(first_line(it))))?;
        let examiner = self.examiner::<P>(&[&inputs[..], &own].concat())?;
        let export = class.iter().find_map(|it| it.export);
        let mut complaints =
            book.as_ref().map_or(Ok(Vec::new()), |book| class::check_rows(&class, book))?;
        let folder = self
            .reports
            .as_deref()
            .map(|it| Reports::open(it, &class, export, &inputs))
            .transpose()?;
        if let Some(book) = &book {
            class.retain(|it| it.student.is_none_or(|index| !book.students[index].has_mark));
        } else if let Some(export) = export {
            say(format_args!("this is a {export:?} export, so a student's files share a row"));
        }

        let (reports, failures) = self.judge_all(&examiner, &class, folder.as_ref());
        let unreached = reports.iter().filter(|it| it.is_none()).count();
        let reports = reports
            .into_iter()
            .map(|it| it.unwrap_or(Report::not_graded(&Stop::Interrupted)))
            .collect_vec();
        complaints.extend(failures.into_iter().chain(self.ungraded(&class, &reports, unreached)));
        let mut sheet = Sheet::new(self.students.is_some(), self.options.score);
        class.iter().zip(&reports).for_each(|(it, report)| sheet.add(&it.name, report));
        let is_csv = book.is_none() && saved.is_some_and(|path| has_extension(path, &["csv"]));
        let sheet =
            sheet.text(self.format.unwrap_or(if is_csv { Format::Csv } else { Format::Text }));
        let marks =
            class.iter().zip(&reports).filter_map(|(it, report)| it.student.zip(report.mark()));
        let upload = book.as_ref().map(|book| book.upload(&marks.collect_vec()));

        // A part of the marks replaces no file, and what cannot be saved is printed.
        let result = saved
            .filter(|_| unreached == 0)
            .map(|path| save(path, upload.as_ref().unwrap_or(&sheet)));
        let is_saved = matches!(result, Some(Ok(())));
        complaints.extend(result.and_then(Result::err).map(|error| error.to_string()));
        complaints.iter().for_each(say);
        let printed = match &upload {
            Some(upload) if saved.is_none() && unreached == 0 => upload,
            None if is_saved => "",
            _ => &sheet,
        };
        let status = if unreached > 0 {
            INTERRUPTED
        } else if complaints.is_empty() {
            ANSWERED
        } else {
            FAILED
        };
        process::verdict(status, output.write_all(printed.as_bytes()))
    }

    /// All that is read. A student's folder may be a link to somewhere else.
    fn inputs(&self, class: &[HandIn]) -> Vec<PathBuf> {
        let pieces = class.iter().flat_map(|it| &it.pieces).zip(self.students.iter().cycle());
        let links =
            pieces.map(|(piece, folder)| folder.join(&piece.name)).filter(|it| it.is_symlink());
        let named = self.paths.iter().chain(&self.students).chain(&self.gradebook);
        named.cloned().chain(links).collect()
    }

    fn examiner<P: Problem>(&self, secrets: &[&Path]) -> io::Result<Examiner<'_, P>> {
        let wants_causes = self.students.is_some() || self.reports.is_some();
        let mut examiner = Examiner::new(&self.options, 1, wants_causes, secrets)?;
        if let Some(fault) = examiner.confine()? {
            return Err(io::Error::other(format!(
                "nothing was run, since this machine has no sandbox ({fault}). On Windows, use WSL 2. \
                 Or add --no-sandbox, on a machine with nothing to lose"
            )));
        }
        Ok(examiner)
    }

    /// Each row's report, unless Ctrl-C came first. Also returns why any could not be written.
    fn judge_all<P: Problem>(
        &self,
        examiner: &Examiner<P>,
        class: &[HandIn],
        folder: Option<&Reports>,
    ) -> (Vec<Option<Report>>, Vec<String>) {
        let write =
            |index: usize, report: &Report| folder?.write(&class[index], &report.text()).err();
        let judge = |&index: &usize| {
            let mut report = self.judge(examiner, &class[index])?;
            let parts = stray::parts(class, index, &report.missing);
            if !parts.is_empty() {
                report = Report::not_graded(&stray::doubt(parts.iter().map(|&it| &class[it])));
            }
            Ok::<_, Stop>((write(index, &report), parts, Some(report)))
        };
        let mut progress = Progress::new(class.len() as u64);
        progress.advance(0);
        let judged = side_by_side(&(0..class.len()).collect_vec(), cores(), &mut progress, judge);
        let judged = judged
            .into_iter()
            .map(Result::unwrap_or_default)
            .pad_using(class.len(), |_| Default::default());
        let (mut errors, parts, mut reports): (Vec<_>, Vec<Vec<usize>>, Vec<_>) =
            judged.multiunzip();
        // What may be another file's helper is not failed either.
        for (user, part) in
            parts.iter().enumerate().flat_map(|(user, all)| all.iter().map(move |&it| (user, it)))
        {
            if let Some(report) =
                reports[part].as_mut().filter(|it| it.mark().is_some() && it.right_up_to.is_none())
            {
                *report = Report::not_graded(&stray::doubt([&class[user]]));
                errors[part] = write(part, report);
            }
        }
        (reports, errors.iter().flatten().map(ToString::to_string).collect())
    }

    /// The only error is Ctrl-C.
    fn judge<P: Problem>(&self, examiner: &Examiner<P>, hand_in: &HandIn) -> Result<Report, Stop> {
        let progress = &mut Progress::hidden();
        let judged = match self.students {
            Some(_) => Folder::read(&hand_in.pieces, hand_in.export, None).and_then(|it| {
                examiner.judge_folder(it, Choice::ByRuns, "keep only one", progress)
            }),
            None => examiner.judge_file(&hand_in.name, progress),
        };
        let names = listed(hand_in.pieces.iter().map(|piece| &piece.name));
        let if_mixed =
            format!("if {names} are from several students, give each a folder, or add --gradebook");
        Ok(match judged {
            Ok(report) if hand_in.may_be_mixed && report.has_left_out => Report::not_graded(
                &Stop::unclear("not all files are a part of one program", if_mixed),
            ),
            Ok(report) => report,
            Err(Stop::Interrupted) => return judged,
            Err(Stop::Unclear { cause, advice }) if hand_in.may_be_mixed => {
                Report::not_graded(&Stop::unclear(cause, format!("{advice}; but {if_mixed}")))
            }
            Err(stop) => Report::not_graded(&stop),
        })
    }

    /// What to say of the rows that have no verdict.
    fn ungraded(&self, class: &[HandIn], reports: &[Report], unreached: usize) -> Vec<String> {
        let ungraded = class.iter().zip(reports).filter(|(_, it)| it.outcome == Outcome::NotGraded);
        let all =
            counted(class.len() as u64, if self.students.is_some() { "student" } else { "file" });
        match ungraded.clone().count() {
            _ if unreached > 0 => {
                vec![format!("stopped early, and did not judge {unreached} of {all}")]
            }
            count @ 1.. if self.students.is_some() => {
                vec![format!("could not grade {count} of {all}")]
            }
            _ => ungraded
                .map(|(it, report)| format!("\"{}\": {}", listed([&it.name]), report.why))
                .collect(),
        }
    }
}
