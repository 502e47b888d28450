use crate::harness::{assert_says, command, fixture, fixture_text};
use assert_cmd::Command;

fn check(arguments: &str, output: &str) -> Command {
    let mut command = command(&format!("check {arguments}"));
    command.current_dir(fixture("")).write_stdin(output);
    command
}

#[test]
fn testlib_statuses() {
    let right = fixture_text("sample.out");
    for (arguments, output, status, message) in [
        ("sample.in sample.out", "", 0, "ok, 3 cases"),
        ("untidy/sample-as-pasted.in - sample.out", &right, 0, "ok, 3 cases"),
        ("sample.in -", "0", 1, "case 1 (6 8 3 4): the output says 0"),
        ("sample.in -", "none", 2, "found \"none\""),
        ("sample.in missing.out", "", 2, "cannot read \"missing.out\""),
        ("sample.in - no-tour.out", &right, 3, "ANSWER is wrong"),
        ("refused/cut-off.in -", "0", 3, "INPUT: line 4, case 2"),
        ("missing.in missing.out", "", 3, "cannot read \"missing.in\""),
        ("refused/cut-off.in missing.out", "", 3, "INPUT: line 4, case 2"),
        ("- -", "", 3, "only one"),
        ("sample.in", "", 3, "expected INPUT OUTPUT [ANSWER]"),
        ("--frobnicate", "", 3, "--frobnicate"),
        ("--kattis sample.in sample.out", "", 3, "expected INPUT ANSWER FEEDBACK_DIR"),
        ("--kattis sample.in sample.out missing", &right, 3, "cannot write"),
    ] {
        assert_says(&mut check(arguments, output), status, message);
    }
}

#[test]
fn kattis_statuses_and_feedback() {
    let right = fixture_text("sample.out");
    for (output, status, message) in
        [(&right[..], 42, "ok"), ("0", 43, "case 1"), ("?", 43, "case 1")]
    {
        let feedback = tempfile::tempdir().unwrap();
        let mut run = check("--kattis sample.in sample.out", output);
        run.arg(feedback.path()).args(["case_sensitive", "--strict"]).assert().code(status);
        let written = std::fs::read_to_string(feedback.path().join("judgemessage.txt")).unwrap();
        assert!(written.starts_with(message), "{written}");
    }
}
