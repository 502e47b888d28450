use crate::hand_in::export::Export;
use crate::hand_in::gradebook::Gradebook;

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (7),Knight (8),Current Score
,,,,,,,Manual Posting,
    Points Possible,,,,,,5.00,15.00,(read only)
\"Kim, Min\",11,0042,kim,A,slow,5.00,,100
\"=Lee, Su\",12,0043,lee,A,,,,
\"Park, Jo\",13,0044,park,A,,,EX,
";
const MOODLE: &str = "\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 5,Min Kim,Submitted,조 1,,20.00,Yes,\"Monday, 1 June 2026, 9:00 AM\",-,
Participant 6,이수,Submitted,조 1,3.00,20.00,Yes,-,\"Monday, 1 June 2026, 9:30 AM\",Good
";

fn found(text: &str, column: Option<&str>, export: Export, name: &str) -> Vec<usize> {
    let book = Gradebook::parse(text, column).unwrap();
    export.readings(name).iter().filter_map(|label| book.find(label)).collect()
}

#[test]
fn an_upload_has_only_the_new_marks_in_the_assignment_s_points() {
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Knight (8)\n\
        \"Kim, Min\",11,0042,kim,A,10.35\n\"'=Lee, Su\",12,0043,lee,A,0\n";
    let saved =
        CANVAS.replace(',', ";").replace("; ", ", ").replace(".00", ",00").replace('\n', "\r\n");
    for text in [CANVAS, &saved, &format!("sep=;\nMarks;;\n;;;\n{saved};;;\n")] {
        let book = Gradebook::parse(text, Some("knight")).unwrap();
        assert_eq!(book.upload(&[(1, 0), (0, 69)]), expected);
        assert!(book.students.iter().map(|it| it.has_mark).eq([false, false, true]));
    }
}

#[test]
fn moodle_s_worksheet_is_read_in_any_language_and_loses_its_comments() {
    let upload = |text: &str, column| Gradebook::parse(text, column).unwrap().upload(&[(0, 100)]);
    let row = "Participant 5,Min Kim,20,20.00,-\n";
    assert_eq!(
        upload(MOODLE, None),
        format!("Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n{row}")
    );
    let other = MOODLE.replace(",Grade,", ",성적,").replace("Last modified (grade)", "채점한 때");
    assert_eq!(
        upload(&other, Some("성적")),
        format!("Identifier,Full name,성적,Maximum Grade,채점한 때\n{row}")
    );
}

#[test]
fn what_is_in_doubt_is_refused() {
    for (text, column, cause) in [
        (CANVAS.to_owned(), None, "the choices are: \"Quiz (7)\", \"Knight (8)\""),
        (CANVAS.to_owned(), Some("Current Score"), "the choices are"),
        (CANVAS.replace("15.00", "0.00"), Some("Knight"), "no clear number of points"),
        (CANVAS.replace("15.00", "\"1,000\""), Some("Knight"), "no clear number of points"),
        (CANVAS.replace(",12,", ",1.2E+15,"), Some("Knight"), "no whole number"),
        (CANVAS.replace(",12,", ",11,"), Some("Knight"), "two rows have the id 11"),
        (MOODLE.replace("20.00", "Pass"), None, "no clear number of points"),
        (MOODLE.replace(",Grade,", ",Note,"), None, "\"Group\", \"Note\""),
        ("a,b,c\n1,2,3".into(), None, "neither"),
        (String::new(), None, "neither"),
    ] {
        let error = Gradebook::parse(&text, column).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_id_counts_only_if_it_is_a_student_s_and_no_team_s() {
    let canvas = |name| found(CANVAS, Some("Knight"), Export::Canvas, name);
    assert_eq!(canvas("kimmin_LATE_11_901_a.c"), [0]);
    assert_eq!(canvas("leesu_11_12_902_a.c"), [1]);
    assert!(canvas("cs_11_20240001_a.c").is_empty() && canvas("anon_x7Kp2_901_a.c").is_empty());
    let moodle =
        |name: &str| found(MOODLE, None, Export::Moodle, &format!("{name}_assignsubmission_file"));
    assert_eq!([moodle("Min Kim_5"), moodle("Participant_5"), moodle("이수_6")], [[0], [0], [1]]);
    assert!(moodle("Team A_5").is_empty() && moodle("조 1_6").is_empty());
}
