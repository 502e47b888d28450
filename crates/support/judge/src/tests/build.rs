use super::read;
use crate::build::complaint::{Complaint, blamed, errors_only};
use crate::language::spelling::with_true_paths;
use crate::run::once::{Ending, Exit};
use crate::source::{SourceFile, Sources};

const FAILED: Ending = Ending::Crashed(Exit::Status(1));

fn sources(files: &[(&str, &str)]) -> Sources {
    let folder = read(files).unwrap();
    folder.sources(folder.starts[0], None)
}

#[test]
fn a_message_blames_the_file_with_that_whole_name() {
    let paths = ["bfs.c", "old_bfs.c", "k.h"].map(Into::into);
    let messages = "In file included from old_bfs.c:1:\nk.h:2:1: error: no\nbfs.c:3: note: here";
    assert_eq!(blamed(messages, &paths), [vec![2], vec![1, 2]]);
}

#[test]
fn warnings_go_with_their_notes() {
    let messages = "a.c:1: warning: w\n  1 | x\na.c:2: note: n\na.c:3: error: e\n  3 | y";
    assert_eq!(errors_only(messages), "a.c:3: error: e\n  3 | y");
}

#[test]
fn a_name_is_defined_twice_only_if_two_files_define_it() {
    let sources = sources(&[("a.go", "func main() {}"), ("b.go", "")]);
    let clashes = |text: &str| Complaint::of(&FAILED, text.into(), &sources).unwrap().is_clash;
    assert!(clashes("b.go:2:5: n redeclared in this block\n\ta.go:2:5: other declaration"));
    assert!(!clashes("a.go:3:5: n redeclared in this block\n\ta.go:2:5: other declaration"));
    assert!(!clashes("a.go:2:5: error: 'int y1' redeclared as different kind of entity"));
}

#[test]
fn only_a_crate_that_the_manifest_asks_for_is_missing() {
    let manifest = "[package]\n[dependencies]\nrand = \"1\"\ntext-io = \"1\"";
    let sources = sources(&[("Cargo.toml", manifest), ("src/main.rs", "")]);
    let missing = |name: &str| {
        let messages = format!("error[E0432]: unresolved import `{name}`");
        (sources.language().excuse)(&sources, &messages).map(|stop| stop.to_string())
    };
    assert!(missing("text_io").unwrap().starts_with("needs the crate text-io"));
    assert_eq!(missing("stdd"), None);
}

#[test]
fn a_full_disk_is_the_machine_s_fault_unless_the_source_says_those_words() {
    let is_theirs = |text: &str| {
        let (ending, said) = (FAILED, "No space left on device");
        Complaint::of(&ending, said.into(), &sources(&[("a.py", text)])).is_ok()
    };
    assert!(!is_theirs("") && is_theirs("No space left on device"));
}

#[test]
fn a_path_from_windows_is_spelled_as_the_file_is_named() {
    let files = ["lib/search.h", "lib/index.js"].map(|name| SourceFile::new(name, ""));
    let mended =
        |name: &str, text: &str| with_true_paths(SourceFile::new(name, text), &files).bytes;
    assert_eq!(mended("a.c", r#"#include "..\LIB\Search.h""#), br#"#include "../lib/search.h""#);
    assert_eq!(mended("a.js", "require('./Lib')"), b"require('./lib')");
    assert_eq!(mended("a.c", r#"puts("LIB\Search.h")"#), br#"puts("LIB\Search.h")"#);
}
