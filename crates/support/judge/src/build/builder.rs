//! From a solution's files to a program. The language's ways to build it are tried in turn.

use super::compile::{Built, compile};
use super::complaint::Complaint;
use super::toolchain::Toolchains;
use crate::clues::has_main;
use crate::language::spec::Way;
use crate::source::Sources;
use crate::stop::Stop;
use crate::text::listed;
use std::fs;

/// Builds `sources`. The `flags` come after the language's own. It stops if the machine, or our
/// choice of files, may be why they do not build.
pub fn build(
    sources: &Sources,
    flags: &[&'static str],
    tools: &Toolchains,
) -> Result<Result<Built, Complaint>, Stop> {
    let (language, mut complaints) = (sources.language(), Vec::new());
    for mut way in (language.ways)(sources) {
        way.flags.extend(flags);
        match build_in(&way, sources, tools)? {
            Ok(built) => return Ok(Ok(built)),
            // Another `main` that defines the same names is another program, and no helper.
            Err(complaint) if complaint.is_clash && way.takes_rivals => {}
            Err(complaint) if complaint.is_clash => {
                let names = sources.files.iter().filter(|it| it.language().is_some());
                let cause =
                    format!("a name is defined twice in {}", listed(names.map(|it| &it.name)));
                return Err(Stop::unclear(cause, "keep only one version"));
            }
            Err(complaint) => complaints.push(complaint),
        }
    }
    let is_first_meant = !complaints[0].lacks_something();
    let mut complaint = complaints.remove(if is_first_meant { 0 } else { complaints.len() - 1 });
    complaint.hint = (language.hint)(&complaint.messages);
    (language.excuse)(sources, &complaint.messages).map_or(Ok(Err(complaint)), Err)
}

fn build_in(
    way: &Way,
    sources: &Sources,
    tools: &Toolchains,
) -> Result<Result<Built, Complaint>, Stop> {
    compile(sources, way, &*tools.of(way.language.unwrap_or(sources.language()))?)
}

/// Whether the preprocessor takes the entry's `main` away, as `#if 0` does.
pub fn loses_main(sources: &Sources, tools: &Toolchains) -> bool {
    let has_condition = sources.files[0].text().lines().any(|line| {
        line.trim_start().strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("if"))
    });
    let text = || {
        let alone = Sources { rivals: (1..sources.files.len()).collect(), ..sources.clone() };
        // With this flag, the compiler writes text in place of the program.
        let built = build_in(&Way::with(&["-E"]), &alone, tools).ok()?.ok()?;
        fs::read(&built.command[0]).ok()
    };
    sources.language().is_like_gcc
        && has_condition
        && text().is_some_and(|text| !has_main(&String::from_utf8_lossy(&text)))
}
