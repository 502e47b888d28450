//! One run of a solution, and the verdict on it.

use crate::problem::Problem;
use std::io;

/// A program under test, as a function of its input.
pub type Solution<'a> = &'a (dyn Fn(&str) -> io::Result<Run> + Sync);

/// What a solution did with one input.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

impl From<Result<String, Ending>> for Run {
    /// The run of a function that returns its output, or how it failed.
    fn from(result: Result<String, Ending>) -> Run {
        let (ending, output) = match result {
            Ok(output) => (Ending::Finished, output.into()),
            Err(ending) => (ending, Vec::new()),
        };
        Run { ending, output, errors: Vec::new() }
    }
}

/// How a run ended.
#[derive(Debug, PartialEq)]
pub enum Ending {
    /// With exit status 0.
    Finished,
    /// With another status or a signal, as described.
    Crashed(String),
    /// It was stopped at the time limit.
    OutOfTime,
    /// It was stopped for printing far more than any answer needs.
    Flooded,
}

/// The kinds of failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The output is wrong, for this reason.
    WrongAnswer(String),
    /// The program crashed, in this way.
    RuntimeError(String),
    /// The program ran out of time.
    TooSlow,
}

/// An input that a solution fails. If it has several cases, each passes alone.
pub struct Failure<P> {
    /// The input.
    pub cases: Vec<P>,
    /// What the solution did.
    pub run: Run,
    /// What is wrong with that.
    pub verdict: Verdict,
}

/// Runs `solution` on `cases`.
pub fn try_input<P: Problem>(cases: &[P], solution: Solution) -> io::Result<Option<Failure<P>>> {
    let run = solution(&P::write(cases))?;
    let verdict = match &run.ending {
        Ending::Finished => P::fault(cases, &run.output).map(Verdict::WrongAnswer),
        Ending::Crashed(how) => Some(Verdict::RuntimeError(how.clone())),
        Ending::OutOfTime => Some(Verdict::TooSlow),
        Ending::Flooded => Some(Verdict::WrongAnswer("the output does not end".into())),
    };
    Ok(verdict.map(|verdict| Failure { cases: cases.to_vec(), run, verdict }))
}
