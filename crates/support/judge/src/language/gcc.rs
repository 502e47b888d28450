//! What C and C++ share: GCC or clang builds them.

use super::install::{Install, ask};
use super::spec::{Language, Site, Symptom, USUAL, argument, plain_copy};
use super::spelling::with_true_paths;
use crate::clues::{error_lines, has_main};
use crate::run::job::Words;
use crate::source::{SourceFile, Sources, has_extension, is_header};
use crate::stop::Stop;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;

pub const C_EXTENSIONS: &[&str] = &["c"];
pub const CPP_EXTENSIONS: &[&str] = &["cpp", "cc", "cxx", "c++"];
/// Among a way's flags, it makes every file C++.
pub const ALL_CPP: &str = "-xc++";
pub const TMPFILE: (&str, &str) = ("tmpfile.h", include_str!("preludes/tmpfile.h"));
/// The judge's GCC only warns of these. Newer compilers refuse them.
pub const C_FLAGS: &str = "-std=gnu99 -w -fpermissive -Wno-implicit-function-declaration \
    -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";
const JUDGE_FLAGS: &str = "-O2 -fsigned-char -DONLINE_JUDGE -DBOJ";
/// On Windows, the size of the stack is a part of the program. MinGW's libraries are made a part
/// too, since other versions of them may be on the path.
const LINK_FLAGS: &str = if cfg!(windows) { "-static -Wl,--stack,536870912" } else { "" };
/// Names that only Visual Studio knows, and what to do about each.
const VISUAL_STUDIO: [(&str, &str); 14] = [
    ("scanf_s", "Write scanf instead"),
    ("sscanf_s", "Write sscanf instead"),
    ("printf_s", "Write printf instead"),
    ("gets_s", "Write fgets instead"),
    ("strcpy_s", "Write strcpy instead"),
    ("fopen_s", "Read standard input instead"),
    ("freopen_s", "Read standard input instead"),
    ("__int64", "Write long long instead"),
    ("stdafx.h", "Include the standard headers instead, such as <stdio.h>"),
    ("pch.h", "Include the standard headers instead, such as <stdio.h>"),
    ("sdkddkver.h", "Include the standard headers instead, such as <stdio.h>"),
    ("tchar.h", "Remove it, and write main instead of _tmain"),
    ("conio.h", "Remove it, and write getchar from <stdio.h> instead of getch"),
    ("windows.h", "Remove it, and use only the standard library"),
];
const INT_MAIN: &str = "Write int main in place of void main, and end it with return 0";
const ONE_KIND: &str = "After sync_with_stdio(false), print only with cout, or only with printf";

pub const LIKE_GCC: Language = Language {
    locate,
    preludes: &[TMPFILE],
    is_start,
    // `bfs.h` is not `bfs.c`.
    import_names: |path| Vec::from_iter(path.file_name()),
    is_akin: |path| is_source(path) || is_header(path),
    copy,
    hint,
    slips: &[
        (Symptom::BadStatus, "void main", INT_MAIN),
        (Symptom::OtherOrder, "sync_with_stdio", ONE_KIND),
    ],
    is_like_gcc: true,
    ..USUAL
};

/// The `tool` may be a script that starts the compiler.
pub fn locate(tool: &Path) -> Result<Install, Stop> {
    let real = ask(tool, &["-v"])?.lines().find_map(|line| {
        let clang = line.strip_prefix("InstalledDir: ").map(|it| Path::new(it).join("clang"));
        clang.or(line.strip_prefix("COLLECT_GCC=").map(Into::into)).filter(|it| it.is_absolute())
    });
    Ok(real.map(Install::of).into_iter().fold(Install::of(tool), Install::with))
}

fn is_source(path: &Path) -> bool {
    has_extension(path, C_EXTENSIONS) || has_extension(path, CPP_EXTENSIONS)
}

/// If only a header has `main`, the first source file starts the program.
fn is_start(file: &SourceFile, files: &[SourceFile]) -> bool {
    let first = files.iter().find(|it| is_source(&it.name));
    let mut mains = files.iter().filter(|it| is_source(&it.name) || is_header(&it.name));
    has_main(&file.text())
        || first.is_some_and(|first| first.name == file.name)
            && mains.clone().all(|it| is_header(&it.name) || !has_main(&it.text()))
            && mains.any(|it| has_main(&it.text()))
}

fn copy(sources: &Sources, index: usize) -> SourceFile {
    let file = plain_copy(sources, index);
    match is_source(&file.name) || is_header(&file.name) {
        true => with_true_paths(file, &sources.files),
        false => file,
    }
}

/// The commands that build the given files, with a language's own `flags`. Clang takes no flags of
/// C++ for a C file. So among C++ files, each C file is compiled first, by itself.
pub fn commands(site: &Site, flags: &str) -> Vec<Words> {
    let headers = site.paths.iter().filter(|path| is_header(path));
    let folders = headers.filter_map(|path| path.parent()).unique();
    let folders = folders.cartesian_product(["-iquote", "-idirafter"]);
    let folders =
        folders.flat_map(|(folder, option)| [option.into(), argument(folder)]).collect_vec();
    let has_tmpfile = site.sources.files.iter().any(|file| file.text().contains("tmpfile()"));
    let prelude = if has_tmpfile { "-include OURS/tmpfile.h" } else { "" };
    let start = |flags: &str| {
        [site.words(&format!("TOOL {JUDGE_FLAGS} {flags} {prelude} FLAGS")), folders.clone()]
            .concat()
    };
    let (mut commands, mut last) = (Vec::new(), start(flags));
    for (index, path) in site.given_paths().enumerate() {
        let is_c = has_extension(path, C_EXTENSIONS) && !site.flags.contains(&ALL_CPP);
        let file = [if is_c { "-xc" } else { ALL_CPP }.into(), argument(path)];
        if is_c && flags != C_FLAGS {
            let object = OsString::from(format!(".judge/{index}.o"));
            let own = start(C_FLAGS)
                .into_iter()
                .filter(|it| !it.to_string_lossy().starts_with("-std=gnu++"));
            commands
                .push(own.chain(file).chain(["-c".into(), "-o".into(), object.clone()]).collect());
            last.extend(["-xnone".into(), object]);
        } else {
            last.extend(file);
        }
    }
    commands.push([last, site.words(&format!("-o .judge/Main.exe -lm {LINK_FLAGS}"))].concat());
    commands
}

/// What to write in place of `void main` or of a name from Visual Studio, if an error is about one.
fn hint(messages: &str) -> Option<String> {
    if error_lines(messages).any(|line| line.contains("main") && line.contains("must return")) {
        return Some(INT_MAIN.into());
    }
    // A compiler may suggest such a name for a mistyped one.
    let errors = error_lines(messages).map(|it| it.split("did you mean").next().unwrap_or(it));
    let mut words =
        errors.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)));
    words.find_map(|word| {
        // On macOS, the linker puts `_` before a name.
        let is =
            |name: &str| word.eq_ignore_ascii_case(name) || word.strip_prefix('_') == Some(name);
        let (name, remedy) = VISUAL_STUDIO.iter().find(|(name, _)| is(name))?;
        Some(format!("{name} is from Visual Studio, and a judge does not have it. {remedy}"))
    })
}
