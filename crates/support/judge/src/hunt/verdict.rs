//! The verdict on one run of a solution.

use crate::problem::Problem;
use crate::run::disk::{MOST_WRITTEN, lack_of_room};
use crate::run::once::{Ending, LONGEST_OUTPUT, Run};
use crate::run::program::Solution;
use crate::stop::Stop;
use crate::usage::MB;

/// How a line begins, and what else it has, when a language's runtime is refused memory.
const MEMORY_COMPLAINTS: [(&str, &str); 7] = [
    ("MemoryError", ""),
    ("Exception in thread ", " java.lang.OutOfMemoryError"),
    ("terminate called after throwing ", "std::bad_alloc"),
    ("libc++abi: terminating ", "std::bad_alloc"),
    ("memory allocation of ", " bytes failed"),
    ("fatal error: ", "runtime: out of memory"),
    ("FATAL ERROR: ", "JavaScript heap out of memory"),
];

/// The kinds of failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The output is wrong, for this reason.
    WrongAnswer(String),
    /// The program crashed, or was stopped, for this reason.
    RuntimeError(String),
    /// The program ran out of time.
    TooSlow,
    /// The program ran out of memory.
    TooMuchMemory,
}

impl Verdict {
    /// Whether it comes from a limit, and not from a fault that any machine would show.
    pub(crate) fn is_limit(&self) -> bool {
        matches!(self, Verdict::TooSlow | Verdict::TooMuchMemory)
    }
}

/// An input that a solution fails.
pub struct Failure<P> {
    /// The input.
    pub cases: Vec<P>,
    /// What the solution did.
    pub run: Run,
    /// What is wrong with that.
    pub verdict: Verdict,
}

impl<P: Problem> Failure<P> {
    pub(crate) fn is_output_right(&self) -> bool {
        P::fault(&self.cases, &self.run.output).is_none()
    }

    /// Whether the program worked, and did not just wait, for too long.
    pub(crate) fn is_out_of_time(&self) -> bool {
        matches!(self.run.ending, Ending::OutOfTime | Ending::BarelyOutOfTime)
    }

    pub(crate) fn is_borderline(&self) -> bool {
        self.run.ending == Ending::BarelyOutOfTime
    }
}

/// Runs `solution` on `cases`, and returns the run if it is right.
pub fn try_input<P: Problem>(
    cases: &[P],
    solution: &dyn Solution,
) -> Result<Result<Run, Failure<P>>, Stop> {
    let mut run = solution.run(&P::write(cases))?;
    let folder = run.folder.take();
    let errors = String::from_utf8_lossy(&run.errors);
    let says = |&(start, words): &(&str, &str)| {
        errors.lines().any(|line| line.starts_with(start) && line.contains(words))
    };
    let verdict = match &run.ending {
        // A thread may run out of memory, and leave the exit status at 0.
        Ending::Finished => {
            P::fault(cases, &run.output).map(|why| match MEMORY_COMPLAINTS.iter().any(says) {
                true => Verdict::TooMuchMemory,
                false => Verdict::WrongAnswer(why),
            })
        }
        Ending::Flooded => Some(Verdict::WrongAnswer(format!(
            "the output does not end within {} MB",
            LONGEST_OUTPUT as u64 / MB
        ))),
        Ending::FloodedFiles => Some(Verdict::RuntimeError(format!(
            "the program wrote over {} MB to files, which is the limit",
            MOST_WRITTEN / MB
        ))),
        Ending::OutOfMemory => Some(Verdict::TooMuchMemory),
        Ending::Crashed(_) if MEMORY_COMPLAINTS.iter().any(says) => Some(Verdict::TooMuchMemory),
        Ending::Crashed(exit) => {
            Some(Verdict::RuntimeError(format!("the program ended with {exit}")))
        }
        Ending::BarelyOutOfTime | Ending::OutOfTime | Ending::Stalled(_) => Some(Verdict::TooSlow),
    };
    let Some(verdict) = verdict else { return Ok(Ok(run)) };
    let folder = folder.filter(|_| run.ending != Ending::FloodedFiles);
    match run.excuse.clone().or_else(|| lack_of_room(folder?.path(), &errors)) {
        Some(cause) => Err(Stop::Machine(cause)),
        None => Ok(Err(Failure { cases: cases.to_vec(), run, verdict })),
    }
}
