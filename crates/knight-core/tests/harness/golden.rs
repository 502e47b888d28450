//! Every fixture, byte for byte.

use super::{command, fixture, fixtures};
use assert_cmd::Command;
use predicates::prelude::*;
use std::fs;
use std::path::Path;

fn assert_golden(command: &mut Command, case: &Path, status: i32, extension: &str) {
    let expected =
        |extension| fs::read_to_string(case.with_extension(extension)).unwrap_or_default();
    (command.assert().append_context("fixture", case.display().to_string()))
        .code(status)
        .stdout(predicate::eq(expected(extension).as_str()))
        .stderr(predicate::eq(expected("err").as_str()));
}

#[test]
fn answers_match_on_standard_input_and_as_a_file() {
    let folders = ["", "untidy", "beyond"].into_iter().filter(|folder| fixture(folder).exists());
    for input in folders.flat_map(|folder| fixtures(folder, "in")) {
        assert_golden(command("").pipe_stdin(&input).unwrap(), &input, 0, "out");
        assert_golden(command("").arg(&input), &input, 0, "out");
    }
}

#[test]
fn refusals_match() {
    for input in fixtures("refused", "in") {
        assert_golden(command("").pipe_stdin(&input).unwrap(), &input, 2, "out");
    }
}

#[test]
fn pictures_match() {
    for case in fixtures("pictures", "args") {
        let mut command = command(&fs::read_to_string(&case).unwrap());
        let is_invalid =
            fs::read_to_string(case.with_extension("svg")).unwrap().contains("Invalid");
        assert_golden(command.current_dir(fixture("pictures")), &case, is_invalid.into(), "svg");
    }
}
