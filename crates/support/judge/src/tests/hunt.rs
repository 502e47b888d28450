use super::{Half, halves};
use crate::entry::{Candidate, Trial, lesser_part, likeliest};
use crate::hunt::form::fault_of_form;
use crate::hunt::search::inputs_within;
use crate::{Ending, Run, Solution, Verdict, find_failure, find_score};
use std::sync::atomic::{AtomicU32, Ordering};

const READS: bool = true;

/// The right answer is 5.
fn trial(index: usize, reads: bool, output: &str) -> Trial {
    let run = Run { output: output.into(), has_read: true, ..Run::default() };
    let candidate = Candidate { index, reads, is_top: true };
    Trial { candidate, run: Some(run), is_right: output == "5" }
}

fn unread(trial: Trial) -> Trial {
    Trial { run: trial.run.map(|run| Run { has_read: false, ..run }), ..trial }
}

#[test]
fn what_only_runs_another_drops_out_and_the_better_one_is_never_picked() {
    let dropped = |reads, output, used| {
        lesser_part(&trial(0, reads, output), &trial(1, READS, used)).map(|it| it.index)
    };
    assert_eq!(dropped(READS, "5 in 0.1 s", "5"), Some(0));
    assert_eq!(dropped(!READS, "6 ok", "6"), Some(0));
    assert_eq!(dropped(READS, "5", "side 8"), Some(1));
    assert_eq!(dropped(READS, "6", "5"), None);
    assert_eq!(dropped(!READS, "6", ""), Some(1));
}

#[test]
fn with_no_attempt_the_one_that_reads_is_judged() {
    let (test, idle) = (|| unread(trial(0, !READS, "ok")), || unread(trial(1, !READS, "")));
    assert_eq!(likeliest(&[test(), trial(2, READS, "")]), Some(2));
    assert_eq!(likeliest(&[idle(), test()]), Some(0));
    assert_eq!(likeliest(&[idle()]), None);
}

#[test]
fn the_smallest_failure_is_found() {
    let solution = |input: &str| Ok(halves(&input.replace(['7', '9'], "1"), "", "\n"));
    let findings = find_failure::<Half>(u64::MAX, &solution).unwrap();
    let failure = findings.failure.unwrap();
    assert_eq!((failure.cases.len(), failure.cases[0].0, findings.right), (1, 7, 5));
    assert_eq!(failure.verdict, Verdict::WrongAnswer("not the half".into()));
    assert_eq!(findings.right_up_to.unwrap().to_string(), "6x6");
}

fn cause(max_area: u64, solution: &dyn Solution) -> String {
    let failure = find_failure::<Half>(max_area, solution).unwrap().failure.unwrap();
    let (inputs, _) = inputs_within(1, max_area).unwrap();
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
    fn run(&self, _: &str) -> Result<Run, crate::Stop> {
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
