//! Someone's program, ready to run: a command, or a source file that has been built.

use crate::language::Language;
use crate::platform::Usage;
use crate::run::{self, Ending, MB, Run, no_temporary};
use crate::verdict::Solution;
use itertools::Itertools;
use knight_cli::error::path_error;
use knight_core::quoting::quote;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
use walkdir::WalkDir;

const BUILD_LIMIT: Usage = Usage { time: Duration::from_secs(60), memory: 2048 * MB };
const LONGEST_SOURCE: u64 = 16 * MB;

pub struct Program {
    command: Vec<OsString>,
    pub limit: Usage,
    /// Where a source file was built. A command runs in the user's folder.
    folder: Option<TempDir>,
    /// The files that may show what it does.
    pub files: Vec<PathBuf>,
}

/// What a compiler said about a source file that it did not build.
pub struct CompileError(pub String);

impl Program {
    pub fn of_command(command: &[OsString], limit: Usage) -> Program {
        let files = command.iter().map(PathBuf::from).collect();
        Program { command: command.to_vec(), limit, folder: None, files }
    }

    /// Builds a copy of `path`, so that neither its name nor its neighbours matter.
    pub fn build(
        path: &Path,
        language: &Language,
        limit: Usage,
    ) -> io::Result<Result<Program, CompileError>> {
        let text = read_source(path).map_err(|error| path_error("read", path, &error))?;
        let folder = tempfile::tempdir().map_err(no_temporary)?;
        let mut build = Build { folder: folder.path(), tool: "", source: String::new() };
        let mut run =
            build.compile(language, &format!("Main.{}", language.extensions[0]), &text)?;
        if let Some(name) = wanted_name(&run) {
            run = build.compile(language, &name, &text)?;
        }
        let messages = String::from_utf8_lossy(&[run.errors, run.output].concat()).into_owned();
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        let complaint = match run.ending {
            Ending::Finished if language.run.contains("CLASS") && build.main_class().is_none() => {
                "No class has public static void main(String[] args).".to_string()
            }
            Ending::Finished => {
                let (command, files) = (build.expand(language.run), vec![path.to_owned()]);
                return Ok(Ok(Program { command, limit, folder: Some(folder), files }));
            }
            Ending::Crashed(_) | Ending::Flooded => messages.replace(&build.source, &own_name),
            _ => format!("The compiler used too much time or memory.\n{messages}"),
        };
        Ok(Err(CompileError(complaint)))
    }
}

impl Solution for Program {
    fn run(&self, input: &str) -> io::Result<Run> {
        let mut command = command_of(&self.command);
        let folder =
            self.folder.as_ref().map(tempfile::tempdir_in).transpose().map_err(no_temporary)?;
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        run::run(command, input, self.limit).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted | io::ErrorKind::Other => error,
            _ => cannot_start(self.command[0].as_ref(), &error),
        })
    }

    fn is_isolated(&self) -> bool {
        self.folder.is_some()
    }
}

/// The text that its author would paste into a judge's page.
fn read_source(path: &Path) -> io::Result<String> {
    let (metadata, mut bytes) = (fs::metadata(path)?, Vec::new());
    if !metadata.is_file() || metadata.len() > LONGEST_SOURCE {
        return Err(io::Error::other(format!("not a file of at most {} MB", LONGEST_SOURCE / MB)));
    }
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

struct Build<'a> {
    folder: &'a Path,
    tool: &'static str,
    source: String,
}

impl Build<'_> {
    fn compile(&mut self, language: &Language, name: &str, text: &str) -> io::Result<Run> {
        fs::write(self.folder.join(name), text).map_err(no_temporary)?;
        self.source = name.to_owned();
        for tool in language.tools {
            self.tool = tool;
            let mut command = command_of(&self.expand(language.build));
            command.current_dir(self.folder).env("TMPDIR", self.folder);
            match run::run(command, "", BUILD_LIMIT) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                run => return run,
            }
        }
        let (tool, name) = (language.tools[0], language.name);
        Err(io::Error::other(format!("cannot find {tool}, which {name} needs; install it")))
    }

    fn expand(&self, command: &str) -> Vec<OsString> {
        let word = |word: &str| match word.replace("SOURCE", &self.source) {
            _ if word == "TOOL" => self.tool.into(),
            _ if word == "CLASS" => self.main_class().unwrap_or_default().into(),
            _ if word == "FOLDER" => self.folder.into(),
            word => word
                .strip_prefix("FOLDER/")
                .map_or((&word).into(), |name| self.folder.join(name).into()),
        };
        command.split(' ').map(word).collect()
    }

    /// The full name of the class that has `main`. The one that names the file comes first.
    fn main_class(&self) -> Option<String> {
        let has_main = |path: &PathBuf| {
            let bytes = fs::read(path).unwrap_or_default();
            let has = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
            has(b"\x01\0\x04main") && has(b"([Ljava/lang/String;)V")
        };
        let files = WalkDir::new(self.folder).into_iter().flatten().map(|file| file.into_path());
        let is_other = |path: &PathBuf| path.file_stem() != Path::new(&self.source).file_stem();
        let class = files.filter(has_main).min_by_key(|path| (is_other(path), path.clone()))?;
        let name = class.strip_prefix(self.folder).ok()?.with_extension("");
        Some(name.iter().map(|part| part.to_string_lossy()).join("."))
    }
}

/// The name that `javac` asks for, if the public class is not `Main`.
fn wanted_name(run: &Run) -> Option<String> {
    let messages = String::from_utf8_lossy(&run.errors);
    let name = messages.split_once("should be declared in a file named ")?.1.lines().next()?;
    let is_plain = |class: &str| class.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
    is_plain(name.strip_suffix(".java")?).then(|| name.to_owned())
}

fn command_of(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

fn cannot_start(program: &Path, error: &io::Error) -> io::Error {
    let name = program.to_string_lossy();
    let hint = match program.extension().and_then(|extension| extension.to_str()) {
        _ if name.contains(' ') && !program.exists() => "; do not put the whole command in quotes",
        _ if Language::of(program).is_some() => "; this is a source file, so leave out the --",
        Some("sh" | "rb" | "pl") => "; this is a source file, so put its interpreter before it",
        _ if error.kind() == io::ErrorKind::NotFound
            && program.is_file()
            && program.iter().count() == 1 =>
        {
            "; for a file in this folder, put ./ before its name"
        }
        _ => "",
    };
    io::Error::other(format!("cannot start {}: {error}{hint}", quote(&name)))
}
