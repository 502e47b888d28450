use crate::harness::{assert_says, command, stdout};
use itertools::Itertools;
use std::fs;

#[test]
fn a_class_is_built_with_rustc_and_graded() {
    let class = tempfile::tempdir().unwrap();
    let right = stdout(&mut command("submission"));
    let small = right.replace("1_000_000_000", "20");
    for (name, text) in [
        ("=1+1.rs", &right[..]),
        ("kim, j/main.rs", &small),
        ("lee/main.rs", "fn main() { loop { println!() } }"),
        ("lee/notes.pdf", ""),
        ("park.rs", "fn main() { oops }"),
        (".git/hook.rs", ""),
    ] {
        let path = class.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut run = command("grade park.rs lee =1+1.rs lee/main.rs --format csv --reports back");
    let run = assert_says(run.arg("kim, j").current_dir(&class), 0, "skipped 1 file");
    let sheet = String::from_utf8_lossy(&run.get_output().stdout).replace('\\', "/");
    let without_usage = |line: &str| {
        let cells = line.rsplitn(4, ',').collect_vec();
        format!("{},{}", cells[3], cells[0])
    };
    let expected = [
        "file,verdict,right up to",
        "./=1+1.rs,Passed,300x300",
        "\"kim, j/main.rs\",Runtime error,17x17",
        "lee/main.rs,Wrong answer,",
        "park.rs,Compile error,",
    ];
    assert_eq!(sheet.lines().map(without_usage).collect_vec(), expected);
    let report = |name: &str| fs::read_to_string(class.path().join("back").join(name)).unwrap();
    assert!(report("=1+1.rs.txt").contains("(limit 1 s)\nMemory: "));
    assert!(report("kim, j/main.rs.txt").starts_with("Runtime error\n\nInput:\n1\n21\n"));
    assert!(report("lee/main.rs.txt").contains("the output does not end"));
    assert!(report("park.rs.txt").contains("park.rs:1:13"));
}

#[test]
fn a_missing_compiler_is_named_and_stops_nothing() {
    let class = tempfile::tempdir().unwrap();
    for name in ["a.go", "b.kt"] {
        fs::write(class.path().join(name), "").unwrap();
    }
    let mut stress = command("stress a.go");
    assert_says(stress.current_dir(&class).env("PATH", ""), 2, "cannot find go").stdout("");
    let run = command("grade a.go b.kt").current_dir(&class).env("PATH", "").assert().code(2);
    let table = "file  verdict     seconds  MB  right up to\na.go  Not graded\nb.kt  Not graded\n";
    run.stdout(table).stderr(predicates::str::contains("\"b.kt\": cannot find kotlinc"));
}

#[test]
fn nothing_to_grade_is_an_error() {
    let empty = tempfile::tempdir().unwrap();
    assert_says(command("grade").arg(empty.path()), 2, "found no source file");
    assert_says(&mut command("grade missing"), 2, "cannot read \"missing\"");
}
