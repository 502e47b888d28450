use super::{Half, halves};
use crate::hunt::form::fault_of_form;
use crate::hunt::inputs::Inputs;
use crate::hunt::score::Scheme;
use crate::hunt::{search::search, shrink::clarify};
use crate::report::single::Report;
use crate::{Ending, Run, Solution, Stop, Verdict, find_failure, find_score};
use knight_cli::progress::Progress;
use std::sync::atomic::{AtomicU32, Ordering};

#[test]
fn the_smallest_failure_is_found() {
    let solution = |input: &str| Ok(halves(&input.replace(['7', '9'], "1"), "", "\n"));
    let findings = find_failure::<Half>(u64::MAX, &solution).unwrap();
    let failure = findings.failure.as_ref().unwrap();
    assert_eq!((failure.cases.len(), failure.cases[0].0, findings.right), (1, 7, 5));
    assert_eq!(failure.verdict, Verdict::WrongAnswer("not the half".into()));
    assert_eq!(findings.right_up_to(&Inputs::new(1, 81).unwrap()).unwrap().to_string(), "6x6");
}

fn cause(max_area: u64, solution: &dyn Solution) -> String {
    let failure = find_failure::<Half>(max_area, solution).unwrap().failure.unwrap();
    let inputs = Inputs::new(1, max_area).unwrap();
    fault_of_form(&failure, &inputs, solution).unwrap().unwrap_or_default()
}

#[test]
fn the_answers_are_called_right_only_if_different_ones_were() {
    let labelled = |input: &str| Ok(halves(input, "Half: ", "\n"));
    assert!(cause(81, &labelled).starts_with("the answers are right, but"));
    let named = "the output has \"Half:\", which is no answer";
    assert!(cause(9, &labelled).starts_with(named));
    assert!(cause(81, &|_: &str| Ok("Half: 1".into())).starts_with(named));
    assert_eq!(cause(81, &|_: &str| Ok("Half: 7".into())), "");
}

#[test]
fn each_slip_of_form_is_named() {
    let both = |input: &str| Ok(halves(input, "Half: ", ".\n"));
    let expected = "the answers are right, but a line ends with punctuation, and the output also has \"Half:\"";
    assert!(cause(81, &both).starts_with(expected), "{}", cause(81, &both));
}

#[test]
fn a_score_is_shown_as_a_sum() {
    let wrong_on_7 = |input: &str| Ok(halves(&input.replace('7', "1"), "", "\n"));
    let mut report = Report::default();
    report.add_score(&Scheme::<Half>::within(81).score(&wrong_on_7).unwrap());
    let expected = "
Score: 77
  small: 4 of 4 right, so 40.0 of 40 points
  large: 2 of 3 right, so 20.0 of 30 points. It failed on: 7
  several: 1 of 1 right, so 20.0 of 20 points
  Sum of the groups: 80.0 of 90.0 points
  A program that always prints the same answer gets 20.0, so we take that off: 60.0 of 70.0 are left
  Scaled to 90: 60.0 / 70.0 x 90 = 77
  The last 10 points of 100 are only for a program that passes every input
";
    assert_eq!(report.text(), expected);
}

/// It is wrong on several cases, and Ctrl-C comes after so many runs.
struct Interrupted(AtomicU32);

impl Solution for Interrupted {
    fn run(&self, input: &str) -> Result<Run, Stop> {
        if self.0.fetch_sub(1, Ordering::Relaxed) == 0 {
            return Err(Stop::Interrupted);
        }
        Ok(Run { output: halves(&input[..2], "", "\n").into(), ..Run::default() })
    }
}

#[test]
fn ctrl_c_leaves_the_smallest_failure_so_far() {
    let inputs = Inputs::<Half>::new(1, 81).unwrap();
    let solution = Interrupted(AtomicU32::new(inputs.all.len() as u32 + 1));
    let mut findings = search(&inputs, &solution, 1, &mut Progress::hidden()).unwrap();
    assert!(matches!(clarify(&mut findings, &inputs, &solution), Err(Stop::Interrupted)));
    assert_eq!(findings.failure.unwrap().cases.len(), 4);
}

#[test]
fn answers_with_no_line_ends_run_together() {
    assert!(cause(81, &|input: &str| Ok(halves(input, "", ""))).contains("run together"));
}

#[test]
fn a_score_is_the_share_of_what_no_fixed_output_wins() {
    let score = |max_area, solution: &dyn Solution| find_score::<Half>(max_area, solution).unwrap();
    let wrong_on_7 = |input: &str| Ok(halves(&input.replace('7', "1"), "", "\n"));
    assert_eq!(score(81, &|input: &str| Ok(halves(input, "", "\n"))), 100);
    // A fixed output wins 20 of 90 points, or 20 of 70 without the side 9.
    assert_eq!(score(81, &wrong_on_7), 90 * (80 - 20) / (90 - 20));
    assert_eq!(score(64, &wrong_on_7), 90 * (55 - 20) / (70 - 20));
    assert_eq!(score(81, &|input: &str| Ok(halves(input, "Half: ", "\n"))), 60);
    assert_eq!(score(81, &|_: &str| Ok("1".into())), 0);
}

/// It finishes, with this on standard error.
struct Complaining(&'static str);

impl Solution for Complaining {
    fn run(&self, _: &str) -> Result<Run, Stop> {
        Ok(Run { errors: self.0.into(), ..Run::default() })
    }
}

#[test]
fn missing_answers_get_the_cause_that_standard_error_shows() {
    for (errors, ending) in [
        (
            "java.lang.NullPointerException\n\tat Main.run\ndone",
            "error: java.lang.NullPointerException",
        ),
        (
            "Exception in thread 1:\nTraceback (most recent call last):\n  File\nKeyError: 1",
            "error: KeyError: 1",
        ),
        ("1\n", "They must go to standard output"),
        ("starting", "the program printed nothing"),
    ] {
        let cause = cause(81, &Complaining(errors));
        assert!(cause.ends_with(ending), "{cause}");
    }
}

#[test]
fn a_program_that_never_ends_is_run_at_most_once_more_for_each_group() {
    let runs = AtomicU32::new(0);
    let endless = |_: &str| {
        runs.fetch_add(1, Ordering::Relaxed);
        Err(Ending::OutOfTime)
    };
    find_failure::<Half>(81, &endless).unwrap();
    let of_the_hunt = runs.swap(0, Ordering::Relaxed);
    assert_eq!(find_score::<Half>(81, &endless).unwrap(), 0);
    assert_eq!(runs.into_inner(), of_the_hunt + 3);
}
