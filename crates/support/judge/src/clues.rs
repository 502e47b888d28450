//! What the text of a file or a message suggests. These are guesses: they list and order what a run then tries.

use itertools::Itertools;
use std::path::Path;

/// The function that starts a program, and Visual Studio's names for it.
const MAINS: [&str; 4] = ["main", "_tmain", "wmain", "WinMain"];
/// How the languages read standard input.
const READING: &str = "stdin|Stdin|input(|open(0|read(0|Sync(0|getchar|gets(|cin>|cin >|(cin\
|System.in|System.`in`|readln|readLine|.Scan";
/// How a test gives a program its input, or starts it.
const TESTING: &str = "unittest|pytest|junit|gtest|node:test|subprocess|child_process|ProcessBuilder\
|popen(|stdin = io.StringIO|stdin = StringIO|setIn(new Byte";
const IMPORTING: [&str; 4] = ["import", "require", "include", "mod"];
/// What compilers and runtimes say before the name of something that they lack.
const LACKING: &str = "fatal error: |No module named |Cannot find module |not found for module \
|undefined reference to |symbol:   class |symbol:   variable |undefined: |nresolved reference";
const TRACES: &str =
    "Traceback (most|Exception in thread|\n\tat |\n    at | panicked at |\ngoroutine ";

fn has_any(text: &str, signs: &str) -> bool {
    signs.split('|').any(|sign| text.contains(sign))
}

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

/// The headers, modules and functions that the `messages` of a build or a run say are missing.
pub fn missing(messages: &str) -> Vec<String> {
    let rests = LACKING.split('|').flat_map(|words| messages.split(words).skip(1));
    let name = |rest: &str| {
        let word = rest
            .split(|c: char| c.is_whitespace() || "`'\"‘’:(".contains(c))
            .find(|it| !it.is_empty())?;
        Some(Path::new(word).file_stem()?.to_str()?.to_owned())
    };
    rests.filter_map(name).filter(|name| name != "main").unique().collect()
}

/// The lines of `text` without comments and docstrings.
fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    let code = text.split("\"\"\"").step_by(2).flat_map(|part| part.split("'''").step_by(2));
    let lines = code.flat_map(str::lines).map(str::trim).map(|line| {
        let is_directive = line.starts_with("#include") || line.starts_with("#define");
        let line = &line[usize::from(is_directive)..];
        line.split('#').next().and_then(|line| line.split("//").next()).unwrap_or(line)
    });
    lines.filter(|line| !line.starts_with("/*") && !line.starts_with("* "))
}

/// The statements of `text` that bring in other files.
pub fn imports(text: &str) -> String {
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
    code_lines(text).filter(is_import).join("\n")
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

/// The line of standard error that says why a program crashed.
pub fn crash_message(errors: &str) -> Option<&str> {
    // Runtimes indent the calls that led to a crash, and some end with lines of their own.
    let is_own = |line: &str| {
        [" ", "\t", "note: ", "Node.js ", "(Use `node"].iter().any(|start| line.starts_with(start))
    };
    let mut lines = errors.lines().filter(|it| !is_own(it) && it.contains(char::is_alphanumeric));
    // Node's message may go on over more lines.
    let is_node_s = |line: &&str| {
        errors.contains("\n    at ")
            && line.split([':', ' ']).take(1).any(|it| it.ends_with("Error"))
    };
    lines.clone().rfind(is_node_s).or_else(|| lines.next_back())
}

/// The message of an error that was printed with its calls, as when a thread crashes.
pub fn uncaught(errors: &str) -> Option<&str> {
    let named =
        errors.lines().rfind(|it| !it.starts_with([' ', '\t']) && has_any(it, "Error|Exception"));
    named.or(crash_message(errors)).filter(|_| has_any(errors, TRACES))
}
