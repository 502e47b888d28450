//! The line at which a C or C++ program goes wrong, as the compiler's sanitizers find it.

use crate::build::builder::build;
use crate::build::compile::with_own_names;
use crate::build::toolchain::Toolchains;
use crate::language::is_code;
use crate::run::program::Solution;
use crate::source::Sources;
use crate::text::{listed, printable, short_line};
use crate::usage::{MB, Usage};
use std::path::Path;
use std::time::Duration;

const FLAGS: [&str; 4] = ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/// A leak, or a request for too much memory, is no fault at a judge.
const SETTINGS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const LIMIT: Usage = Usage { time: Duration::from_secs(5), memory: 2048 * MB };

/// `FILE:LINE: FAULT` for the first fault on `input`. Nothing, if there are no sanitizers.
pub fn locate(sources: &Sources, input: &str, tools: &Toolchains) -> Option<String> {
    let mut built =
        sources.language().is_like_gcc.then(|| build(sources, &FLAGS, tools))?.ok()?.ok()?;
    built.sandbox.environment.extend(SETTINGS.map(|(name, value)| (name, value.into())));
    let errors = built.program(LIMIT).run(input).ok()?.errors;
    let errors = with_own_names(&String::from_utf8_lossy(&errors), &built.renamed);
    let mut lines = errors.lines().skip_while(|line| fault(line).is_none()).peekable();
    let fault = fault(lines.peek()?)?;
    // The calls follow, the latest first. The fault's own end at a blank line.
    let place = lines.take_while(|line| !line.is_empty()).find_map(|line| {
        let names = sources.files.iter().map(|file| &file.name).filter(|name| is_code(name));
        names.filter_map(|name| Some(format!("{}:{}", listed([name]), line_of(name, line)?))).next()
    })?;
    Some(short_line(&format!("{place}: {fault}"), printable))
}

/// The fault that a `line` of a sanitizer's report names.
fn fault(line: &str) -> Option<String> {
    if let Some((_, fault)) = line.split_once(": runtime error: ") {
        return Some(fault.split(" for type ").next()?.to_owned());
    }
    let kind = line.split_once("ERROR: AddressSanitizer: ")?.1.trim_start_matches("attempting ");
    Some(match kind.split([' ', ':']).next()? {
        "SEGV" => "use of an address that the program does not own".to_string(),
        "free" => "free of an address that malloc did not give".to_string(),
        kind => kind.replace('-', " "),
    })
}

/// The number after the file's `name` in a `line` of the report.
fn line_of(name: &Path, line: &str) -> Option<u32> {
    let (before, after) = line.split_once(&format!("{}:", listed(name.file_name())))?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ']);
    after.split([':', ' ']).next()?.parse().ok().filter(|_| is_whole_name)
}
