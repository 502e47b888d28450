//! Reading what a compiler prints.

use crate::text::has_any;
use itertools::Itertools;

const ERROR_SIGNS: [&str; 4] = ["error", "Error", "undefined", "referenced from"];

/// The lines that state an error, and not those that quote the source.
pub fn error_lines(messages: &str) -> impl Iterator<Item = &str> {
    messages.lines().filter(|line| !line.contains(" | ") && has_any(line, &ERROR_SIGNS))
}

/// The `messages` without the warnings, which could crowd the errors out.
pub fn without_warnings(messages: &str) -> String {
    let mut kept = Vec::new();
    let mut is_warning = false;
    for line in messages.lines() {
        // Notes and quoted lines belong to the message above them.
        if !line.starts_with([' ', '\t']) && !line.contains(": note: ") {
            is_warning = line.contains(": warning: ");
        }
        if !is_warning {
            kept.push(line);
        }
    }
    kept.iter().join("\n")
}
