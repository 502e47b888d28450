use crate::build::complaint::Complaint;
use crate::clues::crash_message;
use crate::report::sheet::{Format, Sheet};
use crate::report::single::Report;
use crate::stop::Stop;

fn sheet(rows: &[(&str, &str)], format: Format) -> String {
    let mut sheet = Sheet::new(true, false);
    for &(name, why) in rows {
        sheet.add(name.as_ref(), &Report::not_graded(&Stop::Machine(why.into())));
    }
    sheet.text(format)
}

#[test]
fn names_are_kept_and_line_up_and_no_cell_is_a_formula() {
    let rows = [("기사\u{2005}1", ""), ("＝1", "only x;=2.pdf")];
    let (text, csv) = (sheet(&rows, Format::Text), sheet(&rows, Format::Csv));
    assert!(text.starts_with("student  verdict") && text.contains("\n기사\u{2005}1   Not"));
    assert!(csv.starts_with('\u{feff}'));
    assert!(csv.ends_with("\n./＝1,Not graded,,,,\"only x;'=2.pdf\"\n"), "{csv}");
}

#[test]
fn a_hint_is_the_cause_and_facts_come_last() {
    let messages = "a.c:1: error: no scanf_s";
    let hint = (crate::language::gcc::LIKE_GCC.hint)(messages);
    let mut report = Report::of_compile_error(&Complaint { hint, ..Complaint::new(messages) });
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
fn the_score_is_the_last_column_and_empty_if_not_graded() {
    let (mut sheet, mut broken) =
        (Sheet::new(false, true), Report::of_compile_error(&Complaint::new("no main")));
    broken.add_points(0);
    sheet.add("a".as_ref(), &broken);
    sheet.add("b".as_ref(), &Report::default());
    let csv = "file,verdict,seconds,MB,right up to,score\na,Compile error,,,,0\nb,Not graded,,,,\n";
    assert_eq!(sheet.text(Format::Csv), csv);
}

#[test]
fn a_crash_s_message_is_found_among_its_runtime_s_lines() {
    for (before, message, after) in [
        ("a.js:1\n  ^\n\n", "Error: ENOENT", "\n    at a.js {\n  errno: -2\n}\n\nNode.js v20"),
        ("", "Error: no module", "\nRequire stack:\n- a.js\n    at a.js"),
        ("throw 'no'\n^\n", "no", "\n(Use `node --trace-uncaught ...`)\n\nNode.js v20"),
        ("KeyError: 1\n\nTraceback:\n  File a.py\n", "queue.Empty", "\n"),
        ("thread 'main' panicked:\n", "no", "\nnote: run with a backtrace"),
    ] {
        assert_eq!(crash_message(&[before, message, after].concat()), Some(message));
    }
}
