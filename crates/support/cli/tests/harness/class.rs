//! What the tests of `grade` and `stress` need, when they hand in files to be built.

use crate::harness;
use std::fs;
use std::io::Write;
use std::sync::LazyLock;

pub fn class_of(files: &[(&str, &str)]) -> tempfile::TempDir {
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
pub fn has_sandbox() -> bool {
    if !*HAS_SANDBOX {
        assert!(std::env::var_os("KNIGHT_NEEDS_SANDBOX").is_none(), "there is no sandbox");
        say_skipped("there is no sandbox");
    }
    *HAS_SANDBOX
}

/// Whether the judge `said` that this machine lacks a compiler. If so, the case is skipped.
pub fn lacks_tool(said: &str) -> bool {
    let Some((before, _)) = said.split_once(" needs; install it") else { return false };
    let tool = before.rsplit("cannot find ").next().unwrap().split(',').next().unwrap();
    let needed = std::env::var("KNIGHT_NEEDS_TOOLS").unwrap_or_default();
    assert!(!needed.split(' ').any(|it| it == tool), "{said}");
    say_skipped(&format!("there is no {tool}"));
    true
}

/// Unlike `eprintln`, this is shown for a test that passes.
fn say_skipped(reason: &str) {
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "skipped a case, since {reason}: {test}");
}

/// `grade`, in the sandbox if there is one.
pub fn grade(arguments: &str) -> assert_cmd::Command {
    harness::command(&format!(
        "grade {} {arguments}",
        if *HAS_SANDBOX { "" } else { "--no-sandbox" }
    ))
}

/// All that a `command` prints and says.
pub fn said_by(command: &mut assert_cmd::Command) -> String {
    let run = command.output().unwrap();
    String::from_utf8([run.stdout, run.stderr].concat()).unwrap()
}
