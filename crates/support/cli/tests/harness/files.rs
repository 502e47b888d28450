//! Files as people save them, and what else can go wrong around the answer.

use super::{NAME, assert_says, command, fixture, fixture_text};
use predicates::str::contains;

#[test]
fn the_sample_reads_the_same_however_it_is_saved() {
    let (input, output) = (fixture_text("sample.in"), fixture_text("sample.out"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", input.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let respaced = ["\r\n", "\r", "\n\n", " \n\t", " ", "\u{a0}\n", "\u{200b}\n", "\u{3000}"]
        .map(|gap| input.replace('\n', gap).into_bytes());
    let others: [Vec<u8>; 4] = [
        format!("\u{feff}{input}").into(),
        input.trim_end().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for saved in respaced.into_iter().chain(others) {
        command("").write_stdin(saved).assert().success().stdout(output.clone()).stderr("");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    assert_says(&mut command("missing.in"), 2, "cannot read \"missing.in\"");
    assert_says(command("").arg(fixture("refused")), 2, "is a directory");
    assert_says(command("").write_stdin(*b"\x7fELF\x02\x01\x01\0"), 2, "binary data");
}

#[test]
fn bad_usage_is_one_short_safe_line() {
    assert_says(&mut command("--frobnicate"), 2, "'--frobnicate' found (see --help)");
    assert_says(&mut command("--hepl"), 2, "found; a similar argument exists: '--help' (see");
    assert_says(&mut command("sbumission now"), 2, "'now': give one FILE, or begin with a command");
    let long = format!("--\x1b[2J{}", "x".repeat(5000));
    let run = assert_says(command("").arg(long), 2, "xxx...");
    assert!(run.get_output().stderr.len() < 400 && !run.get_output().stderr.contains(&0x1b));
}

#[test]
fn help_gives_the_format_and_an_example() {
    command("--help").assert().success().stdout(contains("Input:")).stdout(contains("Example:"));
    command("--version")
        .assert()
        .success()
        .stdout(format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(target_os = "linux")]
mod linux {
    use super::super::{BINARY, assert_says, command, fixture};
    use assert_cmd::prelude::*;
    use predicates::str::contains;
    use std::fs::File;
    use std::io::Write;
    use std::os::unix::ffi::OsStrExt;
    use std::process::{Command, Stdio};

    #[test]
    fn a_name_that_is_not_utf8_is_read_or_shown_escaped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.in"));
        assert_says(command("").arg(&path), 2, r"caf\xE9.in");
        std::fs::copy(fixture("sample.in"), &path).unwrap();
        command("").arg(&path).assert().success();
    }

    #[test]
    fn a_full_disk_is_an_error() {
        let mut run = Command::new(BINARY);
        run.arg(fixture("sample.in")).stdout(File::create("/dev/full").unwrap());
        run.assert().code(2).stderr(contains("cannot write standard output"));
    }

    #[test]
    fn a_closed_pipe_is_not() {
        let mut run = Command::new(BINARY);
        run.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = run.spawn().unwrap();
        drop(child.stdout.take());
        child
            .stdin
            .take()
            .unwrap()
            .write_all(&std::fs::read(fixture("sample.in")).unwrap())
            .unwrap();
        child.wait_with_output().unwrap().assert().success().stderr("");
    }
}
