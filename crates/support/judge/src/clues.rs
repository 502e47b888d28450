//! What a file's text suggests. These are guesses: they list and order what a run then tries.

use itertools::Itertools;

/// The function that starts a program, and Visual Studio's names for it.
const MAINS: [&str; 4] = ["main", "_tmain", "wmain", "WinMain"];
/// How the languages read standard input.
const READING: &str = "stdin|Stdin|input(|open(0|read(0|Sync(0|scanf|getchar|gets(|cin>|cin >|(cin\
|System.in|System.`in`|readln|readLine|.Scan";
const IMPORTING: [&str; 4] = ["import", "require", "include", "mod"];

pub fn reads_input(text: &str) -> bool {
    READING.split('|').any(|sign| text.contains(sign))
}

/// The statements of `text` that bring in other files, without comments and docstrings.
pub fn imports(text: &str) -> String {
    let code = text.split("\"\"\"").step_by(2).flat_map(|part| part.split("'''").step_by(2));
    let lines = code.flat_map(str::lines).map(|line| {
        let line = line.trim().strip_prefix("#include").map_or(line.trim(), |_| &line.trim()[1..]);
        line.split('#').next().and_then(|line| line.split("//").next()).unwrap_or(line)
    });
    let (mut depth, mut goes_on) = (0, false);
    let is_import = |line: &&str| {
        let has_path = line.contains("from '") || line.contains("from \"");
        let is_import = goes_on || has_path || IMPORTING.iter().any(|word| names(line, word));
        if is_import {
            depth += line.matches(['(', '{']).count();
            depth = depth.saturating_sub(line.matches([')', '}']).count());
            goes_on = depth > 0 || line.ends_with('\\');
        }
        is_import
    };
    lines
        .filter(|line| !line.starts_with("/*") && !line.starts_with("* "))
        .filter(is_import)
        .join("\n")
}

/// Whether `name` stands in `text`, and not just inside a longer name.
pub fn names(text: &str, name: &str) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || "_-".contains(c);
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(is_in_name) && !text[start + name.len()..].starts_with(is_in_name)
    })
}

/// Whether `text` has `main(` outside its comments and strings, and not as some object's method.
pub fn has_main(text: &str) -> bool {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let mut is_escaped = false;
        let ends_string = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == '\n' || c == '"' && !was_escaped
        };
        let skipped = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n'),
            [b'/', b'*', ..] => rest[2..].find("*/").map(|end| end + 4),
            [b'\'', b'"', b'\'', ..] => Some(3),
            [b'"', ..] => rest[1..].find(ends_string).map(|end| end + 2),
            _ => {
                code.push(first);
                Some(first.len_utf8())
            }
        };
        rest = &rest[skipped.unwrap_or(rest.len())..];
    }
    let is_in_name = |c: char| c.is_alphanumeric() || "_.:".contains(c);
    let mut before_brackets = code.split('(').rev().skip(1);
    before_brackets.any(|text| {
        text.trim_end().rsplit(|c| !is_in_name(c)).next().is_some_and(|name| MAINS.contains(&name))
    })
}

/// The lines of a compiler's `messages` that state an error, and not those that quote the source.
pub fn error_lines(messages: &str) -> impl Iterator<Item = &str> {
    let signs = ["error", "Error", "undefined", "referenced from"];
    let lines = messages.lines().filter(|line| !line.contains(" | "));
    lines.filter(move |line| signs.iter().any(|sign| line.contains(sign)))
}
