//! `stress` and `generate`, with real child processes.

use super::golden::assert_golden;
use super::{BINARY, assert_says, command, fixture, stdout};
use predicates::str::starts_with;

#[test]
fn the_binary_itself_passes() {
    command("stress --max-area 36 --time-limit 60 --")
        .arg(BINARY)
        .assert()
        .success()
        .stdout(starts_with("Passed "));
}

#[test]
fn a_seed_gives_the_same_legal_input_everywhere() {
    let input = stdout(&mut command("generate --seed 7"));
    assert_golden(&fixture("generated.in"), input.as_bytes());
    assert_ne!(stdout(&mut command("generate --seed 8")), input);
}

#[test]
fn what_cannot_run_is_refused() {
    for (arguments, message) in [
        ("", "<COMMAND>"),
        ("./a.out", "put -- before your command"),
        ("-- ./missing", "cannot start \"./missing\""),
        ("-- solution.py", "put python3 before it"),
        ("-- main.cpp", "compile it"),
        ("-- Cargo.toml", "put ./ before its name"),
        ("--time-limit nan -- x", "from 0.001 to 86400"),
        ("--max-area 3 -- x", "the smallest board has"),
    ] {
        assert_says(&mut command(&format!("stress {arguments}")), 2, message).stdout("");
    }
}

#[cfg(unix)]
mod unix {
    use super::super::{BINARY, command};
    use std::process::Command;
    use std::time::Duration;

    /// The report on a shell script that must fail.
    fn report(options: &str, script: &str, folder: &tempfile::TempDir) -> String {
        let mut run = command(&format!("stress {options} -- sh -c"));
        let run = run.arg(script).current_dir(folder).timeout(Duration::from_secs(60)).assert();
        String::from_utf8(run.code(1).stderr("").get_output().stdout.clone()).unwrap()
    }

    #[test]
    fn every_kind_of_bad_program_gets_a_short_safe_verdict() {
        for (script, verdict, detail) in [
            ("true", "Wrong answer", "Actual output:\n(nothing)"),
            ("yes", "Wrong answer", "the output does not end"),
            ("yes | tr -d '\\n'", "Wrong answer", "yyy..."),
            ("printf '\\033[2J\\377'", "Wrong answer", "\\u{1b}[2J"),
            (
                "seq 999999 >&2; printf 'the \\033end' >&2; exit 3",
                "Runtime error",
                "999999\nthe \\u{1b}end",
            ),
            ("kill -SEGV $$", "Runtime error", "SIGSEGV"),
            ("sleep 100 & echo no", "Wrong answer", "\nno\n"),
            ("sleep 100", "Too slow", "after 0 right answers"),
            ("yes >&2", "Too slow", "y\ny\n"),
        ] {
            let options =
                if verdict == "Too slow" { "--time-limit 0.2" } else { "--time-limit 50" };
            let report = report(options, script, &tempfile::tempdir().unwrap());
            assert!(
                report.starts_with(&format!("{verdict}\n")) && report.contains(detail),
                "{report}"
            );
            assert!(report.len() < 1000 && !report.contains('\x1b'), "{report}");
        }
    }

    #[test]
    fn the_saved_input_is_the_one_shown() {
        let folder = tempfile::tempdir().unwrap();
        let report = report("--save failed.in", "echo no", &folder);
        let saved = folder.path().join("failed.in");
        let (input, answer) =
            (std::fs::read_to_string(&saved).unwrap(), super::stdout(command("").arg(saved)));
        assert!(
            report.contains(&format!("Input:\n{input}\nExpected output:\n{answer}")),
            "{report}"
        );
    }

    /// `output` returns only when every process has closed the pipe on descriptor 3.
    #[test]
    fn no_grandchild_outlives_a_timeout_or_ctrl_c() {
        for (options, last_words, status) in
            [("0.2", "wait", 1), ("50", "kill -INT $PPID; wait", 130)]
        {
            let script = format!("(sleep 20; echo survived >&3) & {last_words}");
            let stress = format!("exec \"$0\" stress --time-limit {options} -- sh -c \"$1\" 3>&2");
            let run = Command::new("sh").args(["-c", &stress, BINARY, &script]).output().unwrap();
            assert_eq!((run.status.code(), &run.stderr[..]), (Some(status), &b""[..]));
        }
    }
}
