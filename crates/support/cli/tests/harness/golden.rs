//! Every fixture, byte for byte.

use super::{command, fixture, fixtures};
use crate::ANSWERED;
use assert_cmd::Command;
use itertools::Itertools;
use knight_core::quoting::shorten;
use std::fs;
use std::path::Path;

/// Where `found` first differs from `expected`, in three short lines.
fn first_difference(expected: &str, found: &str) -> Option<String> {
    let pairs = expected.split_inclusive('\n').zip_longest(found.split_inclusive('\n'));
    let (index, (expected, found)) =
        pairs.map(|pair| pair.left_and_right()).find_position(|(a, b)| a != b)?;
    // A long line is shown from just before the difference.
    let both = expected.unwrap_or("").chars().zip(found.unwrap_or("").chars());
    let skipped = both.take_while(|(a, b)| a == b).count().saturating_sub(40);
    let show = |line: Option<&str>| match line {
        None => "the end".to_string(),
        Some(line) => format!("{:?}", shorten(&line.chars().skip(skipped).collect::<String>(), 70)),
    };
    let column = if skipped > 0 { format!(", from column {}", skipped + 1) } else { String::new() };
    Some(format!(
        "line {}{column}\nexpected: {}\n   found: {}",
        index + 1,
        show(expected),
        show(found)
    ))
}

/// Compares what was `printed` with the golden file at `path`. A missing file is an empty one.
#[track_caller]
pub fn assert_golden(path: &Path, printed: &[u8]) {
    let expected = fs::read_to_string(path).unwrap_or_default();
    if let Some(difference) = first_difference(&expected, &String::from_utf8_lossy(printed)) {
        let advice = "If the change is meant, run scripts/refresh-golden.";
        panic!("{} differs at {difference}\n{advice}", path.display());
    }
}

#[track_caller]
fn assert_run(command: &mut Command, case: &Path, status: i32, extension: &str) {
    let output = command.output().unwrap();
    assert_golden(&case.with_extension("err"), &output.stderr);
    assert_golden(&case.with_extension(extension), &output.stdout);
    assert_eq!(output.status.code(), Some(status), "the exit status of {}", case.display());
}

#[test]
fn a_difference_is_shown_by_its_first_line() {
    let difference = |found| first_difference("1\n2\n3\n", found);
    assert_eq!(difference("1\n2\n3\n"), None);
    assert_eq!(difference("1\n7\n9\n").unwrap(), "line 2\nexpected: \"2\\n\"\n   found: \"7\\n\"");
    assert!(difference("1\n2\n").unwrap().ends_with("found: the end"));
    let long = first_difference(&"0".repeat(900), &format!("{:0900}", 7)).unwrap();
    assert!(long.len() < 200 && long.ends_with("07\""), "{long}");
}

#[test]
fn answers_match_on_standard_input_and_as_a_file() {
    for input in ANSWERED.iter().flat_map(|folder| fixtures(folder, "in")) {
        assert_run(command("").pipe_stdin(&input).unwrap(), &input, 0, "out");
        assert_run(command("").arg(&input), &input, 0, "out");
    }
}

#[test]
fn refusals_match() {
    for input in fixtures("refused", "in") {
        assert_run(command("").pipe_stdin(&input).unwrap(), &input, 2, "out");
    }
}

#[test]
fn commands_match() {
    for (folder, extension) in [("pictures", "svg"), ("files", "out")] {
        for case in fixtures(folder, "args") {
            let text = fs::read_to_string(&case).unwrap();
            let (arguments, status) =
                text.trim_end().split_once("\nstatus ").expect("a status line");
            let mut command = command(arguments);
            assert_run(
                command.current_dir(fixture(folder)),
                &case,
                status.parse().unwrap(),
                extension,
            );
        }
    }
}
