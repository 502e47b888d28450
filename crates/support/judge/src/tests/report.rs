use crate::build::complaint::{Complaint, Kind};
use crate::hunt::crash::error_line;
use crate::language;
use crate::report::sheet::{self, Column, Format, Row};
use crate::report::single::Report;
use crate::stop::Stop;

fn row(name: &str, report: Report) -> Row {
    Row { name: name.into(), report, is_late: false, student: None }
}

fn sheet(rows: &[(&str, &str)], format: Format) -> String {
    let not_graded =
        |&(name, why): &(&str, &str)| row(name, Report::not_graded(&Stop::Machine(why.into())));
    let columns = [Column::Student, Column::Verdict, Column::Why];
    sheet::sheet(&columns, &Vec::from_iter(rows.iter().map(not_graded)), format)
}

#[test]
fn names_are_kept_and_line_up_and_no_cell_is_a_formula() {
    let rows = [("기사\u{2005}1", ""), ("＝1", "only x;=2.pdf")];
    let (text, csv) = (sheet(&rows, Format::Text), sheet(&rows, Format::Csv));
    assert!(text.starts_with("student  verdict") && text.contains("\n기사\u{2005}1   Not"));
    assert!(csv.starts_with('\u{feff}'));
    assert!(csv.ends_with("\n./＝1,Not graded,\"only x;'=2.pdf\"\n"), "{csv}");
}

#[test]
fn a_hint_is_the_cause_and_facts_come_last() {
    let messages = "a.c:1: error: no scanf_s";
    let hint = language::of("a.c".as_ref()).unwrap().hint_for_messages(messages);
    let mut report =
        Report::of_compile_error(&Complaint { hint, ..Complaint::new(messages, Kind::Errors) });
    report.add("Entry", "a.c");
    assert!(report.why.ends_with("Write scanf instead"));
    assert!(report.text().starts_with("Compile error\n\na.c:1: "));
    assert!(report.text().ends_with("Write scanf instead\n\nEntry: a.c\n"));
}

#[cfg(unix)]
#[test]
fn names_that_are_not_utf_8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let name = std::ffi::OsStr::from_bytes(b"s\xb1\xe8 \xea\xb9\x80");
    assert_eq!(crate::text::listed([name]), "s\\xb1\\xe8 김");
}

#[test]
fn the_score_is_empty_if_not_graded() {
    let mut broken = Report::of_compile_error(&Complaint::new("no main", Kind::Errors));
    broken.add_points(0);
    let rows = [row("a", broken), row("b", Report::default())];
    let csv = sheet::sheet(&[Column::File, Column::Verdict, Column::Score], &rows, Format::Csv);
    assert_eq!(csv, "file,verdict,score\na,Compile error,0\nb,Not graded,\n");
    assert_eq!(sheet::tally(&rows), "0 Passed, 1 Compile error, 1 Not graded");
}

#[test]
fn a_crash_s_message_is_found_among_its_runtime_s_lines() {
    for (before, message, after) in [
        ("a.js:1\n  ^\n\n", "Error: ENOENT", "\n    at a.js {\n  errno: -2\n}\n\nNode.js v20"),
        ("", "Error: no module", "\nRequire stack:\n- a.js\n    at a.js"),
        ("throw 'no'\n^\n", "no", "\n(Use `node --trace-uncaught ...`)\n\nNode.js v20"),
        ("KeyError: 1\n\nTraceback:\n  File a.py\n", "queue.Empty", "\n"),
        ("", "panic: runtime error: no", "\n\ngoroutine 1 [running]:\nmain.main()\n\ta.go:3"),
        ("", "Exception in thread \"main\" java.lang.Error", "\n\tat Main.main(Main.java:1)"),
        ("thread 'main' panicked:\n", "no", "\nnote: run with a backtrace"),
    ] {
        assert_eq!(error_line(&[before, message, after].concat()), Some(message));
    }
}
