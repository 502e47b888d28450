//! C++.

use super::gcc::{self, ALL_CPP, CPP_EXTENSIONS, LIKE_GCC};
use super::spec::{Language, Site, Way};
use crate::source::Sources;
use crate::stop::Stop;
use std::io;

/// Here `-w` would hide errors too. The judge's GCC only warns of `register`.
const FLAGS: &str = "-std=gnu++17 -Wno-register -idirafter .judge";
/// Baekjoon lets the author choose.
const STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"];
/// What clang says of `int z[n] = {0}`, which the judge's GCC builds.
const ONLY_CLANG: &str = "variable-sized object may not be initialized";

pub const CPP: Language = Language {
    name: "C++",
    extensions: CPP_EXTENSIONS,
    tools: &["g++", "clang++"],
    tiny: "#include <iostream>\nint main() { std::cout << '\\n'; }",
    preludes: &[gcc::TMPFILE, ("bits/stdc++.h", include_str!("preludes/stdc++.h"))],
    is_given: |_, _| true,
    ways,
    build: |site| gcc::commands(site, FLAGS),
    mend,
    excuse,
    ..LIKE_GCC
};

fn ways(sources: &Sources) -> Vec<Way> {
    // `.C` is C on Windows, but C++ to GCC.
    let may_be_cpp = sources.files.iter().any(|it| it.name.extension() == Some("C".as_ref()));
    let as_cpp = may_be_cpp.then(|| Way::with(&[STANDARDS[0], ALL_CPP]));
    STANDARDS.iter().map(|it| Way::with(&[it])).chain(as_cpp).collect()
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

fn excuse(_: &Sources, messages: &str) -> Option<Stop> {
    let cause = format!(
        "this machine's clang says \"{ONLY_CLANG}\", but a judge's GCC allows that; install g++"
    );
    messages.contains(ONLY_CLANG).then_some(Stop::Machine(cause))
}
