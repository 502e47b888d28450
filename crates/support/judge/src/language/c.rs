//! C.

use super::cpp::CPP;
use super::gcc::{self, ALL_CPP, C_EXTENSIONS, LIKE_GCC};
use super::spec::{Language, Way};
use crate::source::{Sources, has_extension};

/// The judge's GCC only warns of these. Newer compilers refuse them.
const FLAGS: &str = "-std=gnu99 -w -fpermissive -Wno-implicit-function-declaration \
    -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";

pub const C: Language = Language {
    name: "C",
    extensions: C_EXTENSIONS,
    tools: &["gcc", "clang"],
    tiny: "#include <stdio.h>\nint main(void) { puts(\"\"); }",
    is_given: |file, _| has_extension(file, C_EXTENSIONS),
    ways,
    build: |site| vec![gcc::command(site, FLAGS)],
    ..LIKE_GCC
};

fn ways(sources: &Sources) -> Vec<Way> {
    // `.C` is C on Windows, but C++ to GCC.
    let may_be_cpp = sources.files.iter().any(|it| it.name.extension() == Some("C".as_ref()));
    let as_cpp = may_be_cpp.then(|| Way { language: Some(&CPP), ..Way::with(&[ALL_CPP]) });
    [Way::default()].into_iter().chain(as_cpp).collect()
}
