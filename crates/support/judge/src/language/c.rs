//! C.

use super::cpp::CPP;
use super::gcc::{self, ALL_CPP, C_EXTENSIONS, C_FLAGS, LIKE_GCC};
use super::spec::{Language, Way};
use crate::source::{Sources, has_extension};

pub const C: Language = Language {
    name: "C",
    extensions: C_EXTENSIONS,
    tools: &["gcc", "clang"],
    tiny: "#include <stdio.h>\nint main(void) { puts(\"\"); }",
    is_given: |file, _| has_extension(file, C_EXTENSIONS),
    ways,
    build: |site| gcc::commands(site, C_FLAGS),
    ..LIKE_GCC
};

fn ways(sources: &Sources) -> Vec<Way> {
    // `.C` is C on Windows, but C++ to GCC.
    let may_be_cpp = sources.files.iter().any(|it| it.name.extension() == Some("C".as_ref()));
    let hint = (!may_be_cpp).then_some("This is C++, but its name ends in .c. End it in .cpp");
    let in_cpp = Way { language: Some(&CPP), ..Way::default() };
    let has_cpp = sources.given(&CPP).into_iter().any(|it| CPP.has(&sources.files[it].name));
    let all_cpp = Way { flags: vec![ALL_CPP], hint, ..in_cpp.clone() };
    [Way::default()].into_iter().chain(has_cpp.then_some(in_cpp)).chain([all_cpp]).collect()
}
