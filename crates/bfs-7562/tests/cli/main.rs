//! The `bfs-7562` binary, run as people run it.

#[path = "../../../support/cli/tests/harness/mod.rs"]
mod harness;

mod grade;
mod gradebook;
mod queries;
mod sandbox;
mod stress;

use std::fs;
use std::io::Write;
use std::sync::LazyLock;

/// The folders of fixtures whose cases judge mode answers.
const ANSWERED: &[&str] = &["", "untidy", "beyond"];
/// The command for each submission, and the most lines that it may have.
const SUBMISSIONS: &[(&str, usize)] = &[("submission", 95), ("submission --method bfs", 130)];

fn class_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let class = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = class.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    class
}

static HAS_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
    let run = harness::command("grade --students").arg(class_of(&[("a.pdf", "")]).path()).output();
    !String::from_utf8(run.unwrap().stderr).unwrap().contains("has no sandbox")
});

/// If there is none, it says that the test is skipped.
fn has_sandbox() -> bool {
    if !*HAS_SANDBOX {
        assert!(std::env::var_os("KNIGHT_NEEDS_SANDBOX").is_none(), "there is no sandbox");
        // Unlike `eprintln`, this is shown for a test that passes.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "skipped, since there is no sandbox: {test}");
    }
    *HAS_SANDBOX
}

/// `grade`, in the sandbox if there is one.
fn grade(arguments: &str) -> assert_cmd::Command {
    harness::command(&format!(
        "grade {} {arguments}",
        if *HAS_SANDBOX { "" } else { "--no-sandbox" }
    ))
}
