//! Building a copy of a solution in a temporary folder, in one way.

use super::complaint::{self, Complaint};
use crate::language::Language;
use crate::language::spec::{OURS, Site, Way};
use crate::run::job::Words;
use crate::run::once::{Bounds, Ending, Run};
use crate::run::platform::private_folder;
use crate::run::program::Program;
use crate::run::sandbox::Sandbox;
use crate::source::Sources;
use crate::stop::Stop;
use crate::text::listed;
use crate::usage::{BUILD_LIMIT, Usage};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// A language's compiler, and the sandbox in which it works.
pub struct Toolchain {
    pub language: &'static Language,
    pub tool: PathBuf,
    pub sandbox: Sandbox,
    /// The variable that names the compiler's cache, and that folder. No program can reach it.
    pub cache: Option<(&'static str, TempDir)>,
}

/// A solution that has been built.
pub struct Built {
    _folder: TempDir,
    language: &'static Language,
    pub sandbox: Sandbox,
    pub command: Words,
    /// The indices of the files that the compiler was given.
    pub given: Vec<usize>,
    /// Each file that has another name in the copy, and its own name.
    pub renamed: Vec<(PathBuf, PathBuf)>,
}

impl Built {
    /// The program, whose runs each get an empty folder.
    pub fn program(&self, limit: Usage) -> Program<'_> {
        Program {
            sandbox: Some(&self.sandbox),
            refusal: self.language.refusal,
            ..Program::of_command(&self.command, limit)
        }
    }
}

pub fn compile(
    sources: &Sources,
    way: &Way,
    toolchain: &Toolchain,
) -> Result<Result<Built, Complaint>, Stop> {
    let (&Toolchain { language, ref tool, .. }, folder) = (toolchain, private_folder()?);
    let paths = copy(sources, language, folder.path()).map_err(Stop::no_temporary)?;
    let mut given = sources.given(language);
    let is_helper = |&&it: &&usize| way.takes_rivals && language.has(&sources.files[it].name);
    given.extend(sources.rivals.iter().filter(is_helper));
    let flags = way.flags.clone();
    let mut site = Site { sources, tool, root: folder.path(), flags, paths, given };
    let mut first: Option<Complaint> = None;
    while let Some(Run { ending, errors, output, .. }) = failing_step(&site, toolchain)? {
        let messages = complaint::errors_only(&String::from_utf8_lossy(&[errors, output].concat()));
        if (language.mend)(&mut site, &messages).map_err(Stop::no_temporary)? {
            continue;
        }
        let latest = Complaint::of(&ending, with_own_names(&messages, &renamed(&site)), sources)?;
        let complaint = Complaint {
            is_clash: latest.is_clash || first.as_ref().is_some_and(|it| it.is_clash),
            ..first.unwrap_or(latest)
        };
        if !leave_out_blamed(&mut site, &messages) {
            return Ok(Err(complaint));
        }
        first = Some(complaint);
    }
    // In the sandbox, a linker cannot change the mode of its program.
    #[cfg(unix)]
    let _ = fs::set_permissions(
        site.root.join(OURS).join("Main.exe"),
        std::os::unix::fs::PermissionsExt::from_mode(0o700),
    );
    let mut sandbox = toolchain.sandbox.clone();
    sandbox.readable.push(site.root.into());
    let (command, renamed, given) = ((language.run)(&site), renamed(&site), site.given);
    Ok(command
        .map(|command| Built { _folder: folder, language, sandbox, command, given, renamed })
        .map_err(Complaint::new))
}

/// Writes the files into `root`, and returns their paths there.
fn copy(sources: &Sources, language: &Language, root: &Path) -> io::Result<Vec<PathBuf>> {
    let write = |path: PathBuf, bytes: &[u8]| {
        root.join(&path).parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(root.join(&path), bytes).map(|()| path)
    };
    fs::create_dir(root.join(OURS))?;
    for (name, text) in language.preludes {
        write(Path::new(OURS).join(name), text.as_bytes())?;
    }
    let files = (0..sources.files.len()).map(|index| (language.copy)(sources, index));
    files.map(|file| write(file.name, &file.bytes)).collect()
}

/// Runs the commands that build, up to one that fails.
fn failing_step(site: &Site, toolchain: &Toolchain) -> Result<Option<Run>, Stop> {
    let mut sandbox = toolchain.sandbox.clone();
    if let Some((name, cache)) = &toolchain.cache {
        sandbox.writable.push(cache.path().into());
        sandbox.environment.push((name, cache.path().into()));
    }
    for words in (toolchain.language.build)(site) {
        // Go ignores a `go.mod` that is directly in its temporary folder.
        let folders = [site.root, &site.root.join(OURS)];
        let run =
            sandbox.run(words, folders, "", Bounds { limit: BUILD_LIMIT, ..Bounds::default() })?;
        if run.ending != Ending::Finished {
            return Ok(Some(run));
        }
    }
    Ok(None)
}

/// The program may not need a file with errors, such as a test or a draft. False if none.
fn leave_out_blamed(Site { paths, given, .. }: &mut Site, messages: &str) -> bool {
    let (before, blamed) = (given.len(), complaint::blamed(messages, paths));
    let is_kept = |blamed: &[usize], index: usize| index == 0 || !blamed.contains(&index);
    if let Some(blamed) = blamed.iter().find(|it| !given.iter().all(|&index| is_kept(it, index))) {
        given.retain(|&index| is_kept(blamed, index));
    }
    given.len() < before
}

fn renamed(site: &Site) -> Vec<(PathBuf, PathBuf)> {
    let names = site.sources.files.iter().map(|file| file.name.clone());
    site.paths.iter().cloned().zip(names).filter(|(path, name)| path != name).collect()
}

/// `text` about the copy, as if it were about the files themselves.
pub fn with_own_names(text: &str, renamed: &[(PathBuf, PathBuf)]) -> String {
    renamed.iter().fold(text.to_owned(), |text, (path, name)| {
        text.replace(&*path.to_string_lossy(), &listed([name]))
    })
}
