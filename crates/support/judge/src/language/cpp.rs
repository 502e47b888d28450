//! C++.

use super::gcc::{self, ALL_CPP, CPP_EXTENSIONS, LIKE_GCC};
use super::spec::{Language, Site, Way};
use crate::source::Sources;
use std::io;

/// Here `-w` would hide errors too.
const FLAGS: &str = "-std=gnu++17 -idirafter .judge";

pub const CPP: Language = Language {
    name: "C++",
    extensions: CPP_EXTENSIONS,
    tools: &["g++", "clang++"],
    tiny: "#include <iostream>\nint main() { std::cout << '\\n'; }",
    preludes: &[gcc::TMPFILE, ("bits/stdc++.h", include_str!("preludes/stdc++.h"))],
    is_given: |_, _| true,
    ways,
    build: |site| vec![gcc::command(site, FLAGS)],
    mend,
    ..LIKE_GCC
};

fn ways(sources: &Sources) -> Vec<Way> {
    // `.C` is C on Windows, but C++ to GCC.
    let may_be_cpp = sources.files.iter().any(|it| it.name.extension() == Some("C".as_ref()));
    [Way::default()].into_iter().chain(may_be_cpp.then(|| Way::with(&[ALL_CPP]))).collect()
}

/// Clang refuses to narrow any number in braces, and GCC only a constant.
fn mend(site: &mut Site, messages: &str) -> io::Result<bool> {
    const NARROWING: &str = "-Wno-c++11-narrowing";
    let is_due = messages.contains("error: non-constant-expression cannot be narrowed")
        && !messages.contains("error: constant expression evaluates to")
        && !site.flags.contains(&NARROWING);
    site.flags.extend(is_due.then_some(NARROWING));
    Ok(is_due)
}
