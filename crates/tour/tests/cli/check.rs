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
        ("sample.in", "", 3, "expected INPUT OUTPUT [ANSWER"),
        ("--testset tests --group 1 sample.in sample.out sample.out", "", 0, "ok, 3 cases"),
        ("sample.in sample.out sample.out -appes", "", 3, "expected INPUT OUTPUT [ANSWER"),
        ("sample.in sample.out sample.out --group", "", 3, "--group G"),
        ("sample.in --group 1 sample.out sample.out --testset tests", "", 0, "ok, 3 cases"),
        ("sample.in sample.out --testset=tests", "", 0, "ok, 3 cases"),
        ("sample.in sample.out sample.out missing/report", "", 3, "cannot write"),
        ("--group", "", 3, "--group"),
        ("--frobnicate", "", 3, "--frobnicate"),
        ("--kattis sample.in sample.out", "", 3, "expected INPUT ANSWER FEEDBACK_DIR"),
        ("--kattis sample.in sample.out missing", &right, 3, "cannot write"),
    ] {
        assert_says(&mut check(arguments, output), status, message);
    }
}

#[test]
fn testlib_reports() {
    let right = fixture_text("sample.out");
    for (answer, output, status, outcome, plain, escaped) in [
        ("sample.out", &right[..], 0, "accepted", "ok, 3 cases", "ok, 3 cases"),
        ("sample.out", "0", 1, "wrong-answer", "a tour exists", "a tour exists"),
        ("sample.out", "<é&>", 2, "presentation-error", "\"<é&>\"", "&quot;&lt;&#233;&amp;&gt;"),
        ("no-tour.out", &right, 3, "fail", "ANSWER is wrong", "ANSWER is wrong"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let report = |flags: &[&str]| {
            let path = folder.path().join("report");
            let mut run = check(&format!("sample.in - {answer}"), output);
            run.arg(&path).args(flags).assert().code(status);
            std::fs::read_to_string(path).unwrap()
        };
        let (text, xml) = (report(&[]), report(&["-appes"]));
        assert!(text.contains(plain) && !text.ends_with('\n'), "{text}");
        let start = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;
        assert!(xml.starts_with(&format!("{start}\"{outcome}\">")), "{xml}");
        assert!(xml.contains(escaped) && xml.ends_with("</result>\n"), "{xml}");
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

#[test]
fn an_empty_path_does_not_blame_the_contestant() {
    assert_says(check("sample.in sample.out", "").arg(""), 3, "see --help");
}

#[test]
fn kattis_is_told_of_the_checker_s_own_failure() {
    let feedback = tempfile::tempdir().unwrap();
    let mut run = check("--kattis sample.in no-tour.out", &fixture_text("sample.out"));
    assert_says(run.arg(feedback.path()), 3, "ANSWER is wrong");
    let written = std::fs::read_to_string(feedback.path().join("judgeerror.txt")).unwrap();
    assert!(written.contains("ANSWER is wrong"), "{written}");
}
