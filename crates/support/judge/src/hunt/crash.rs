//! Finding an error's own line among all that a runtime prints round it.

use crate::text::has_any;

/// How a runtime begins the calls that led to an error.
const TRACES: [&str; 6] = [
    "Traceback (most",
    "Exception in thread",
    "\n\tat ",
    "\n    at ",
    " panicked at ",
    "\ngoroutine ",
];
/// Runtimes indent those calls, and some end with lines of their own.
const NOT_THE_ERROR: [&str; 5] = [" ", "\t", "note: ", "Node.js ", "(Use `node"];

/// The line of standard error that says why a program crashed. Go and Node print it before lines
/// that look like any others. The other runtimes print it last.
pub fn error_line(errors: &str) -> Option<&str> {
    let is_plain = |line: &&str| {
        line.contains(char::is_alphanumeric) && !NOT_THE_ERROR.iter().any(|it| line.starts_with(it))
    };
    let mut lines = errors.lines().filter(is_plain);
    let own = if errors.contains("\ngoroutine ") {
        lines.clone().find(|line| line.starts_with("panic: ") || line.starts_with("fatal error: "))
    } else if errors.contains("\n    at ") {
        lines
            .clone()
            .rfind(|line| line.split([':', ' ']).next().is_some_and(|it| it.ends_with("Error")))
    } else {
        None
    };
    own.or(lines.next_back())
}

/// The line of an error that was printed with its calls, but did not end the program. That happens
/// when a thread crashes.
pub fn uncaught(errors: &str) -> Option<&str> {
    if !has_any(errors, &TRACES) {
        return None;
    }
    let is_named =
        |line: &&str| !line.starts_with([' ', '\t']) && has_any(line, &["Error", "Exception"]);
    errors.lines().rfind(is_named).or(error_line(errors))
}
