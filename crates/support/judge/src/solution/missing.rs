//! A header or a module that a program asked for, and did not get.

use crate::language::source::Sources;

/// What compilers and runtimes say before the name of a module that they lack.
const LACKING_MODULE: [&str; 3] =
    ["No module named ", "Cannot find module ", "not found for module "];
const LACKING_HEADER: &str = "fatal error: ";

/// The name of a file of its own that the `sources` lack, as the `messages` of a build or a run
/// tell. A header is their own if they include it in quotes. Any module may be their own.
pub fn own_file(messages: &str, sources: &Sources) -> Option<String> {
    let module = LACKING_MODULE.iter().find_map(|words| name_after(messages, words));
    let header = name_after(messages, LACKING_HEADER);
    let is_in_quotes = |name: &&str| sources.contain(&format!("\"{name}\""));
    module.or(header.filter(is_in_quotes)).map(String::from)
}

fn name_after<'a>(messages: &'a str, words: &str) -> Option<&'a str> {
    let (_, rest) = messages.split_once(words)?;
    rest.trim_start_matches(['`', '\'', '"']).split(['`', '\'', '"', ':', '\n']).next()
}
