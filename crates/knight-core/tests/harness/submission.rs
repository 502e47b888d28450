//! The submission file, compiled as a judge would and run on the fixtures.

use super::{assert_says, command, fixtures, stdout};
use assert_cmd::Command;
use std::ffi::OsStr;
use std::fs;

fn compiles_and_answers(rustc: impl AsRef<OsStr>, edition: &str) {
    let folder = tempfile::tempdir().unwrap();
    command("submission -o main.rs").current_dir(&folder).assert().success().stdout("");
    let program = folder.path().join(format!("main{}", std::env::consts::EXE_SUFFIX));
    let mut compile = Command::new(rustc);
    compile.args(["-O", "--edition", edition]).arg(folder.path().join("main.rs")).arg("-o");
    compile.arg(&program).assert().success().stderr("");
    for input in [fixtures("", "in"), fixtures("untidy", "in")].concat() {
        let run = Command::new(&program).pipe_stdin(&input).unwrap().assert();
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        run.append_context("fixture", input.display().to_string()).success().stdout(expected);
    }
    Command::new(&program).write_stdin("x").assert().code(2).stdout("");
}

#[test]
fn works_on_every_edition() {
    for edition in ["2018", "2021", "2024"] {
        compiles_and_answers(std::env::var_os("RUSTC").unwrap_or("rustc".into()), edition);
    }
}

#[test]
#[ignore = "needs OLD_RUSTC, which scripts/check-old-rustc sets"]
fn works_on_an_old_compiler() {
    for edition in ["2018", "2021"] {
        compiles_and_answers(std::env::var_os("OLD_RUSTC").expect("OLD_RUSTC"), edition);
    }
}

#[test]
fn is_small_and_holds_only_the_solution() {
    let source = stdout(&mut command("submission"));
    assert!(source.len() < 24 * 1024, "{} bytes", source.len());
    for unwanted in ["#[test]", "cfg(", "```", "clap", "itertools", "unsafe", "\r"] {
        assert!(!source.contains(unwanted), "{unwanted:?}");
    }
}

#[test]
fn names_a_file_that_it_cannot_write() {
    assert_says(
        &mut command("submission -o no/such/folder.rs"),
        2,
        "cannot write \"no/such/folder.rs\"",
    );
}
