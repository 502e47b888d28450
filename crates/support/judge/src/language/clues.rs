//! What the text of a source file suggests. These are only clues to what a run should try.

use crate::text::has_any;
use itertools::Itertools;

/// The function that starts a program, and Visual Studio's names for it.
const MAINS: [&str; 4] = ["main", "_tmain", "wmain", "WinMain"];
/// How the languages read standard input.
#[rustfmt::skip]
const READING: &[&str] = &[
    "stdin", "Stdin", "input(", "open(0", "read(0", "Sync(0", "getchar", "gets(", "cin>", "cin >",
    "(cin", "System.in", "System.`in`", "readln", "readLine", ".Scan",
];
/// How a test gives a program its input, or starts it.
#[rustfmt::skip]
const TESTING: &[&str] = &[
    "unittest", "pytest", "junit", "gtest", "node:test", "subprocess", "child_process",
    "ProcessBuilder", "popen(", "stdin = io.StringIO", "stdin = StringIO", "setIn(new Byte",
];
const IMPORTING: [&str; 4] = ["import", "require", "include", "mod"];

pub fn reads_input(text: &str) -> bool {
    code_lines(text).any(|it| has_any(it, READING) || names(it, "scanf") || names(it, "scanf_s"))
}

pub fn is_test(text: &str) -> bool {
    code_lines(text).any(|line| has_any(line, TESTING))
}

/// Whether `text` seems to hold a program, and not just to speak of one.
pub fn is_program(text: &str) -> bool {
    let is_statement = |line: &&str| line.contains(['=', ';']) || line.ends_with("):");
    has_main(text) && text.contains('{') || text.lines().filter(is_statement).any(reads_input)
}

/// The lines of `text`, without comments and docstrings.
fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    let code = text.split("\"\"\"").step_by(2).flat_map(|part| part.split("'''").step_by(2));
    code.flat_map(str::lines).map(|line| without_comment(line.trim()))
}

fn without_comment(line: &str) -> &str {
    if line.starts_with("/*") || line.starts_with("* ") {
        return "";
    }
    let is_directive = line.starts_with("#include") || line.starts_with("#define");
    let line = if is_directive { &line[1..] } else { line };
    let line = line.split_once('#').map_or(line, |(code, _)| code);
    line.split_once("//").map_or(line, |(code, _)| code)
}

/// The statements of `text` that bring in other files.
pub fn imports(text: &str) -> String {
    let mut lines = Vec::new();
    let mut depth = 0;
    let mut goes_on = false;
    for line in code_lines(text) {
        let has_path = line.contains("from '") || line.contains("from \"");
        if goes_on || has_path || IMPORTING.iter().any(|word| names(line, word)) {
            lines.push(line);
            depth += line.matches(['(', '{']).count();
            depth = depth.saturating_sub(line.matches([')', '}']).count());
            goes_on = depth > 0 || line.ends_with('\\');
        }
    }
    lines.join("\n")
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_-".contains(letter)
}

/// The names in `text`, such as `my_bfs` and `h` in `my_bfs.h`.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_name(letter)).filter(|name| !name.is_empty())
}

/// Whether `name` stands in `text`, and not just inside a longer name.
pub fn names(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(is_in_name) && !text[start + name.len()..].starts_with(is_in_name)
    })
}

/// Whether `text` has `main(` outside its comments and strings, and not as some object's method.
pub fn has_main(text: &str) -> bool {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_.:".contains(letter);
    bare_code(text).split('(').tuple_windows().any(|(before, _)| {
        let name = before.trim_end().rsplit(|letter| !is_in_path(letter)).next();
        name.is_some_and(|name| MAINS.contains(&name))
    })
}

/// `text` in a language like C, without its comments and strings.
pub fn bare_code(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n'),
            [b'/', b'*', ..] => rest[2..].find("*/").map(|end| end + 4),
            [b'\'', b'"', b'\'', ..] => Some(3),
            [b'"', ..] => string_length(rest),
            _ => {
                code.push(first);
                Some(first.len_utf8())
            }
        };
        rest = &rest[length.unwrap_or(rest.len())..];
    }
    code
}

/// The length of the string that begins `text`. It ends with its line at the latest.
fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'\n' || byte == b'"' && !is_escaped {
            return Some(index + 1);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}
