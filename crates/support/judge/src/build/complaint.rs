//! What a compiler said of a solution that it did not build, and whose fault that is.

use crate::clues::error_lines;
use crate::run::once::{Ending, Exit};
use crate::source::{Sources, is_header};
use crate::stop::Stop;
use crate::text::{printable, short_line};
use itertools::Itertools;
use std::path::PathBuf;

/// What compilers say when the machine, or the compiler itself, has failed.
const MACHINE_FAULTS: [&str; 10] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "File too large",
    "Cannot allocate memory",
    "virtual memory exhausted",
    "out of memory allocating",
    "Resource temporarily unavailable",
    "Killed signal terminated",
    "internal compiler error",
];
/// What linkers and `javac` say when two files define one thing.
const CLASHES: [&str; 3] = ["multiple definition", "duplicate symbol", "duplicate class"];
/// What Go and Kotlin say of that, and also if one file defines a thing twice.
const REPEATS: [&str; 2] = ["redeclared in this block", "onflicting overloads"];
/// What compilers say when they lack a header, a class, a function or an edition.
const LACKS: [&str; 5] =
    ["No such file", "file not found", "cannot find symbol", "nresolved reference", "Rust 2024"];

/// A compile error.
pub struct Complaint {
    pub messages: String,
    /// What to write instead.
    pub hint: Option<String>,
    /// Whether two of the files define one name. Then we cannot tell which is meant.
    pub is_clash: bool,
}

impl Complaint {
    pub fn new(messages: impl Into<String>) -> Complaint {
        Complaint { messages: messages.into(), hint: None, is_clash: false }
    }

    /// The complaint of a compiler that had this `ending`. It stops if the machine failed.
    pub fn of(ending: &Ending, messages: String, sources: &Sources) -> Result<Complaint, Stop> {
        // A compiler quotes the source, so words that stand there show nothing.
        let is_quoted = |words: &str| sources.files.iter().any(|file| file.text().contains(words));
        let faults = MACHINE_FAULTS.iter().filter(|words| !is_quoted(words)).collect_vec();
        let fault = messages.lines().find(|line| faults.iter().any(|words| line.contains(*words)));
        let cause = match (fault, ending) {
            (Some(line), _) => short_line(line.trim(), printable),
            (_, Ending::Stalled(_)) => "it only waited".to_string(),
            (_, Ending::Crashed(exit))
                if matches!(exit, Exit::Signal(_)) || messages.trim().is_empty() =>
            {
                format!("it ended with {exit}")
            }
            (_, Ending::Crashed(_) | Ending::Flooded) => {
                return Ok(Complaint {
                    is_clash: is_clash(&messages, sources),
                    ..Complaint::new(messages)
                });
            }
            _ => {
                let messages = format!("The compiler used too much time or memory.\n{messages}");
                return Ok(Complaint::new(messages));
            }
        };
        Err(Stop::Machine(format!("the compiler failed on this machine: {cause}")))
    }

    /// How far the build was from the one that the author meant. First comes what another way to
    /// build might give.
    pub fn distance(&self) -> (usize, usize) {
        let lacks = LACKS.iter().map(|words| self.messages.matches(words).count()).sum();
        (lacks, error_lines(&self.messages).count())
    }

    /// The line that says the most.
    pub fn first_error(&self) -> &str {
        let other = || self.messages.lines().find(|line| !line.starts_with('#'));
        error_lines(&self.messages).next().or_else(other).unwrap_or_default().trim()
    }
}

/// A name that a header defines is no clash of files. With debug data, the linker names the header.
fn is_clash(messages: &str, sources: &Sources) -> bool {
    let names = sources.files.iter().map(|file| file.name.clone()).collect_vec();
    let is_of_header = |line: &&str| {
        let [_, places] = blamed(line, &names);
        matches!(places[..], [only] if is_header(&names[only]))
    };
    let mut lines =
        messages.lines().filter(|line| CLASHES.iter().any(|words| line.contains(words)));
    let has_repeat = REPEATS.iter().any(|words| messages.contains(words));
    !sources.is_alone
        && (lines.any(|it| !is_of_header(&it))
            || has_repeat && blamed(messages, &names)[1].len() > 1)
}

/// The indices of the `paths` that the `messages` find an error in, and of all that they point to.
pub fn blamed(messages: &str, paths: &[PathBuf]) -> [Vec<usize>; 2] {
    let paths = paths.iter().map(|path| path.to_string_lossy()).collect_vec();
    let in_line = |line: &str| {
        // A line number or a linker's section follows a file's name.
        let is_place = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit() || c == '(');
        let heads = line.match_indices(':').filter(|&(end, _)| is_place(&line[end + 1..]));
        // One name may end with another.
        let longest = |(end, _): (usize, &str)| {
            let named = paths.iter().positions(|path| line[..end].ends_with(&**path));
            named.max_by_key(|&index| paths[index].len())
        };
        heads.filter_map(longest).collect_vec()
    };
    let lines = messages.lines().filter(|line| !line.contains(": note: "));
    [lines.clone().filter(|line| line.contains("error: ")).collect_vec(), lines.collect()]
        .map(|lines| lines.into_iter().flat_map(in_line).unique().collect())
}

/// A compiler's `messages` without its warnings, which could crowd the errors out.
pub fn errors_only(messages: &str) -> String {
    let mut is_warning = false;
    let is_kept = |line: &&str| {
        // Notes and quoted lines belong to the message above them.
        let goes_on = line.starts_with([' ', '\t']) || line.contains(": note: ");
        is_warning = if goes_on { is_warning } else { line.contains(": warning: ") };
        !is_warning
    };
    messages.lines().filter(is_kept).join("\n")
}
