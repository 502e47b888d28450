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
    let (language, mut complaints, mut hint) = (sources.language(), Vec::new(), None);
    for mut way in (language.ways)(sources) {
        way.flags.extend(flags);
        let outcome = match build_in(&way, sources, tools) {
            Err(Stop::Machine(_)) if way.hint.is_some() => continue,
            outcome => outcome?,
        };
        match outcome {
            _ if way.hint.is_some() => hint = way.hint.filter(|_| outcome.is_ok()),
            Ok(built) => return Ok(Ok(built)),
            // Another `main` that defines the same names is another program, and no helper.
            Err(complaint) if complaint.is_clash && way.takes_rivals => {}
            Err(complaint) if complaint.is_clash => {
                return blame_header(way, sources, tools).map(Err);
            }
            Err(complaint) => complaints.push(complaint),
        }
    }
    if let Some(stop) = complaints.iter().find_map(|it| (language.excuse)(sources, &it.messages)) {
        return Err(stop);
    }
    let complaint =
        complaints.into_iter().min_by_key(Complaint::distance).expect("the first way is a judge's");
    let hint = hint.map(String::from).or_else(|| (language.hint)(&complaint.messages));
    Ok(Err(Complaint { hint, ..complaint }))
}

/// Two files define one name. That is the author's fault only if both get it from a header.
fn blame_header(mut way: Way, sources: &Sources, tools: &Toolchains) -> Result<Complaint, Stop> {
    way.flags.push("-gdwarf-4");
    match sources.language().is_like_gcc.then(|| build_in(&way, sources, tools)).transpose()? {
        Some(Err(complaint)) if !complaint.is_clash => {
            let hint = "A header defines a name, and two files include it. Only declare it there (a variable with extern), and define it in one file";
            Ok(Complaint { hint: Some(hint.into()), ..complaint })
        }
        _ => {
            let names =
                sources.files.iter().filter(|it| it.language().is_some()).map(|it| &it.name);
            Err(Stop::unclear(
                format!("a name is defined twice in {}", listed(names)),
                "keep only one version",
            ))
        }
    }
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
