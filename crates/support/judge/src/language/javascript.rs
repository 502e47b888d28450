//! JavaScript, in Node.

use super::install::{Install, ask_path};
use super::spec::{Language, Site, USUAL, plain_copy, stem_or_folder};
use super::spelling::with_true_paths;
use crate::run::job::Words;
use crate::run::platform::small_stack;
use crate::source::{SourceFile, Sources};
use crate::usage::MB;

const MOST_STACK: u64 = 64 * MB;

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    seconds: (3, 2),
    megabytes: (2, 0),
    tools: &["node", "nodejs"],
    locate: |tool| ask_path(tool, &["-e", "console.log(process.execPath)"]).map(Install::of),
    // Node does not start if it may not read the system's settings for OpenSSL.
    environment: if cfg!(unix) { &[("OPENSSL_CONF", "/dev/null")] } else { &[] },
    tiny: "console.log()",
    is_script: true,
    is_start: |_, _| true,
    import_names: |path| stem_or_folder(path, "index"),
    preludes: &[("linux.cjs", include_str!("preludes/linux.cjs"))],
    copy,
    build: |site| vec![site.words("TOOL --check SOURCES")],
    run,
    ..USUAL
};

fn copy(sources: &Sources, index: usize) -> SourceFile {
    let file = plain_copy(sources, index);
    if JAVASCRIPT.has(&file.name) { with_true_paths(file, &sources.files) } else { file }
}

fn run(site: &Site) -> Result<Words, &'static str> {
    // Node must see the end of its stack come before the system does.
    let kilobytes = small_stack().map_or(MOST_STACK, |it| MOST_STACK.min(it / 16 * 15)) / 1024;
    Ok(site.words(&format!("TOOL --stack-size={kilobytes} --require OURS/linux.cjs ENTRY")))
}
