use super::{read, shown};
use crate::clues::has_main;
use crate::entry::candidates;
use crate::source::SourceFile;
use itertools::Itertools;

const MAIN: &str = "int main() { getchar(); }";

fn candidates_of(files: &[(&str, &str)]) -> String {
    let folder = read(files).unwrap();
    shown(candidates(&folder.files, &folder.starts).iter().map(|it| &folder.files[it.index].name))
}

#[test]
fn main_counts_only_as_a_function_in_the_code() {
    for text in ["int main ()", "int _tmain(int n)", "char c = '\"'; fn main() {}"] {
        assert!(has_main(text), "{text}");
    }
    for text in ["// main()", "/* main() */", "\"\\\"main()\"", "int domain()", "App.main(a)"] {
        assert!(!has_main(text), "{text}");
    }
}

#[test]
fn an_import_may_be_long_but_is_never_in_a_comment() {
    let imports = |text: &str, name: &str| SourceFile::new("a.py", text).imports(name.as_ref());
    assert!(imports("from pkg import (\n  other,\n  bfs,\n)", "pkg/bfs.py"));
    assert!(imports("import os, \\\n  bfs", "bfs.py"));
    assert!(imports("const it = require('./lib');", "lib/index.js"));
    for text in
        ["\"\"\"\nimport bfs\n\"\"\"", "# import bfs", "import old_bfs", "import os\nbfs = 1"]
    {
        assert!(!imports(text, "bfs.py"), "{text}");
    }
}

#[test]
fn what_reads_the_input_is_tried_first_whatever_its_name() {
    let files = [("a.py", "import lib"), ("lib.py", ""), ("test.py", "input()")];
    assert_eq!(candidates_of(&files), "test.py a.py lib.py");
}

#[test]
fn a_copy_is_no_candidate_unless_its_helpers_differ() {
    assert_eq!(candidates_of(&[("a - Copy.c", MAIN), ("a.c", MAIN), ("old/a.c", MAIN)]), "a.c");
    let files = [("v1/a.c", MAIN), ("v1/b.h", "1"), ("v2/a.c", MAIN), ("v2/b.h", "2")];
    assert_eq!(candidates_of(&files), "v1/a.c v2/a.c");
}

#[test]
fn a_tool_s_folder_is_left_out_unless_the_solution_is_there() {
    let id = ("hw/CMakeFiles/id.c", "int main() {}");
    assert_eq!(candidates_of(&[("a.c", MAIN), ("build/b.c", "int main() {}")]), "a.c");
    assert_eq!(candidates_of(&[("Release/a.c", MAIN)]), "Release/a.c");
    assert_eq!(candidates_of(&[("hw/a.c", MAIN), ("hw/CMakeCache.txt", ""), id]), "hw/a.c");
    let folder = read(&[("a.py", "input()"), ("tempCodeRunnerFile.py", "input() ")]).unwrap();
    assert_eq!(shown(folder.left_out(&["a.py".into()])), "tempCodeRunnerFile.py");
}

#[test]
fn a_solution_gets_its_helpers_but_no_other_main() {
    let files = [("a.c", MAIN), ("bfs.c", "#include \"k.h\""), ("k.h", ""), ("t.c", "main() {}")];
    let sources = read(&files).unwrap().sources(0, None);
    assert_eq!(shown(sources.used(&sources.given(sources.language()))), "a.c bfs.c k.h");
}

#[test]
fn python_decodes_a_file_that_names_its_encoding() {
    let read = |bytes: &[u8]| SourceFile::decoded("a.py".as_ref(), bytes.to_vec()).bytes;
    assert_eq!(read(b"# coding: cp949\n\xb1\xe2"), b"# coding: cp949\n\xb1\xe2");
    assert_eq!(read(b"# \xb1"), "# \u{fffd}".as_bytes());
}

#[test]
fn a_folder_with_no_program_says_what_to_do() {
    let (huge, many) = (" ".repeat((16 << 20) + 1), (0..1001).map(|n| format!("{n}.pdf")));
    let many = many.collect_vec();
    let many = many.iter().map(|name| (name.as_str(), "")).collect_vec();
    let folders: [(&[_], _); 8] = [
        (&[(".gitkeep", "")], "no files; ask for a source file"),
        (&[("j.c", ""), ("k.c", "int domain(void);")], "no program starts in j.c, k.c"),
        (&[("a.txt", "")], "if a.txt holds the program"),
        (&[("a.tar.gz", "")], "unpack a.tar.gz into a new folder a"),
        (&[("log.txt", &huge)], "over 16 MB of code and text; take out or shorten log.txt"),
        (&many, "over 1000 files"),
        (&[("a.ipynb", "{}")], "export a.ipynb as a .py file"),
        (&[("any/pyvenv.cfg", ""), ("any/site.py", "")], "only any; ask for a source file"),
    ];
    for (files, cause) in folders {
        let error = read(files).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_only_source_file_is_the_entry() {
    assert_eq!(candidates_of(&[("a.c", "int main;")]), "a.c");
}

#[test]
fn a_comment_or_a_test_is_not_taken_for_reading() {
    let files = [
        ("a.py", "# stdin"),
        ("b.py", "subprocess.run(a, stdin=f)"),
        ("c.c", "main() { sscanf(); }"),
        ("d.py", "input()"),
    ];
    assert_eq!(candidates_of(&files), "d.py a.py b.py c.c");
}
