//! From a command or some files to a report.

use crate::build::builder::build;
use crate::build::toolchain::Toolchains;
use crate::entry::{Choice, Trials};
use crate::hand_in::folder::{Folder, read_file};
use crate::hand_in::item::Item;
use crate::hunt::cause::Diagnosis;
use crate::hunt::sanitizer;
use crate::hunt::score::Scheme;
use crate::hunt::search::{first_varied, hunt};
use crate::hunt::verdict::Verdict;
use crate::language::Language;
use crate::options::Options;
use crate::problem::Problem;
use crate::report::single::{Outcome, Report};
use crate::run::program::Program;
use crate::run::sandbox::Sandbox;
use crate::run::{once, platform};
use crate::source::Sources;
use crate::stop::Stop;
use crate::text::{in_megabytes, listed};
use crate::usage::{MB, Usage};
use itertools::Itertools;
use knight_cli::progress::Progress;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// A command's language is unknown, so its memory limit only stops a runaway.
const COMMAND_LIMIT: Usage = Usage { time: Duration::from_secs(5), memory: 2048 * MB };
/// How a system says that it has refused something.
const REFUSALS: [&str; 2] = ["ermission denied", "peration not permitted"];

pub struct Examiner<'a, P> {
    options: &'a Options,
    tools: Toolchains,
    pub inputs: Vec<Vec<P>>,
    /// A small input that has an answer to print.
    probe: Vec<P>,
    /// The most squares, if larger boards are left out.
    max_area: Option<u64>,
    /// How to give partial marks, if they are wanted.
    scheme: Option<Scheme<P>>,
    /// How many runs of one program go side by side.
    at_once: usize,
    /// Whether anyone will read a failure's cause, which takes more runs to find.
    wants_causes: bool,
}

impl<'a, P: Problem> Examiner<'a, P> {
    /// From now on, Ctrl-C ends the judging with an error. No program can read the `secrets`.
    pub fn new(
        options: &'a Options,
        at_once: usize,
        wants_causes: bool,
        secrets: &[&Path],
    ) -> Result<Self, Stop> {
        let (inputs, max_area) = options.inputs()?;
        once::prepare()?;
        Ok(Examiner {
            options,
            tools: Toolchains::new(Sandbox::new(secrets)),
            probe: first_varied(&inputs).unwrap_or(&inputs[0]).clone(),
            inputs,
            max_area,
            scheme: options.score.then(|| Scheme::within(max_area.unwrap_or(u64::MAX))),
            at_once,
            wants_causes,
        })
    }

    /// Turns the sandbox on, if it is wanted and holds. Returns why it does not hold.
    pub fn confine(&mut self) -> Result<Option<String>, Stop> {
        let sandbox = &mut self.tools.sandbox;
        let fault = if self.options.no_sandbox { None } else { sandbox.fault()? };
        sandbox.is_on = !self.options.no_sandbox && fault.is_none();
        Ok(fault)
    }

    pub fn is_confined(&self) -> bool {
        self.tools.sandbox.is_on
    }

    pub fn judge_command(
        &self,
        command: &[OsString],
        progress: &mut Progress,
    ) -> Result<Report, Stop> {
        let program = Program::of_command(command, self.options.limit(COMMAND_LIMIT));
        self.judge(&program, None, progress)
    }

    pub fn judge_file(&self, path: &Path, progress: &mut Progress) -> Result<Report, Stop> {
        if Language::of(path).is_none() {
            return Err(Stop::unclear("no source file", format!("expected {}", Language::known())));
        }
        let file = read_file(&Item::of_path(path))?;
        Ok(self.judge_sources(&Sources::alone(file), progress)?.0)
    }

    pub fn judge_folder(
        &self,
        mut folder: Folder,
        choice: Choice,
        advice: &str,
        progress: &mut Progress,
    ) -> Result<Report, Stop> {
        let probe = &self.probe;
        let (tools, limit) = (&self.tools, &|language: &Language| self.limit(language));
        let entry = Trials { folder: &mut folder, advice, tools, probe, limit }.choose(choice)?;
        let sources = folder.sources(entry, None);
        let (mut report, given) = self.judge_sources(&sources, progress)?;
        if let Some(doubt) = folder.doubt(entry).filter(|_| report.outcome == Outcome::CompileError)
        {
            return Err(doubt);
        }
        if report.outcome != Outcome::Passed && !matches!(choice, Choice::Named(_)) {
            folder.check_whole(&report.missing)?;
        }
        let used = sources.used(&given);
        let left_out = folder.left_out(&used);
        if used.len() + left_out.len() > 1 {
            report.add("Entry", listed(&used[..1]));
        }
        if !left_out.is_empty() {
            report.add("Left out", left_out.iter().map(|name| listed([name])).join(", "));
        }
        if folder.others().next().is_some() {
            report.add("Not judged", listed(folder.others()));
        }
        report.has_left_out = folder.programs().any(|name| !used.contains(name));
        Ok(report)
    }

    /// Also returns the indices of the files that the compiler was given.
    fn judge_sources(
        &self,
        sources: &Sources,
        progress: &mut Progress,
    ) -> Result<(Report, Vec<usize>), Stop> {
        let built = match build(sources, &[], &self.tools)? {
            Ok(built) => built,
            Err(complaint) => {
                let mut report = Report::of_compile_error(&complaint);
                if self.scheme.is_some() {
                    report.add_points(0);
                }
                return Ok((report, sources.given(sources.language())));
            }
        };
        let program = built.program(self.limit(sources.language()));
        Ok((self.judge(&program, Some(sources), progress)?, built.given))
    }

    fn limit(&self, language: &Language) -> Usage {
        let stated = Usage { time: Duration::from_secs(P::SECONDS), memory: P::MEGABYTES * MB };
        self.options.limit(language.allow(stated))
    }

    fn judge(
        &self,
        program: &Program,
        sources: Option<&Sources>,
        progress: &mut Progress,
    ) -> Result<Report, Stop> {
        let findings = hunt(&self.inputs, program, self.at_once, progress)?;
        let mut diagnosis = Diagnosis::default();
        if let Some(failure) = findings.failure.as_ref().filter(|_| self.wants_causes) {
            diagnosis =
                Diagnosis::of(failure, findings.is_unsteady, &self.inputs, program, sources)?;
            if !failure.verdict.is_limit() && diagnosis.cause.is_none() {
                diagnosis.place = sources
                    .and_then(|it| sanitizer::locate(it, &P::write(&failure.cases), &self.tools));
            }
        }
        let mut report = Report::of(&findings, diagnosis, program.limit);
        match (&self.scheme, &findings.failure) {
            (None, _) => {}
            (Some(_), None) => report.add_points(100),
            (Some(scheme), _) => {
                report.add_score(&scheme.score(&Program { is_strict: true, ..*program })?)
            }
        }
        if let Some(area) = self.max_area {
            report.add("Note", format!("boards of over {area} squares were left out"));
        }
        let has_crashed = matches!(report.outcome, Outcome::Failed(Verdict::RuntimeError(_)));
        let was_refused = |errors: &str| REFUSALS.iter().any(|words| errors.contains(words));
        let errors = findings.failure.as_ref().map(|it| String::from_utf8_lossy(&it.run.errors));
        if program.sandbox.is_some_and(|it| it.is_on) && errors.is_some_and(|it| was_refused(&it)) {
            report.add("Note", "a program may use only its own folder, and no network");
        }
        if let Some(bytes) = platform::small_stack().filter(|_| has_crashed) {
            let size = in_megabytes(bytes);
            report.add("Note", format!("this machine allows a stack of only {size} MB"));
        }
        Ok(report)
    }
}
