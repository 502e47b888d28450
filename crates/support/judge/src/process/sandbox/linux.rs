//! The sandbox on Linux: `--confine ABI CHILDREN READABLE... -- WRITABLE... -- COMMAND...`.
//!
//! This hidden command gives up its rights, and then becomes the program. Landlock guards the files.

use super::rights::{Children, Rights};
use super::seccomp;
use crate::process::job::Words;
use crate::process::run::Run;
use crate::process::start::in_etc;
use crate::stop::Stop;
use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};
use rustix::process::{self, Resource, Rlimit, Signal};
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

pub const CONFINE: &str = "--confine";
/// How standard error begins if the program did not start.
pub const FAILURE: &str = "knight-sandbox: ";
/// Standard error begins with this, and the nanoseconds that it took to get ready.
const READY: &str = "ready after ";
/// With this variable, the tests ask for what an older Linux has.
const OLDER_ABI: &str = "KNIGHT_LANDLOCK_ABI";
/// The judge looks at each open file of a program, so there must not be too many.
const MOST_OPEN_FILES: u64 = 1024;

/// `/usr/src`, `/opt` and most of `/etc` and `/proc` may hold what is no part of the system.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/sbin", "/lib", "/lib32", "/lib64",
    "/usr/bin", "/usr/sbin", "/usr/include", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec",
    "/usr/share", "/usr/local/bin", "/usr/local/include", "/usr/local/lib",
    "/nix/store", "/home/linuxbrew/.linuxbrew/Cellar",
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu", "/sys/fs/cgroup",
    "/dev/random", "/dev/urandom", "/dev/zero",
];
const SETTINGS: [&str; 5] = ["ld.so", "ld-musl", "localtime", "nsswitch.conf", "passwd"];

pub fn readable() -> Vec<PathBuf> {
    SYSTEM.iter().map(PathBuf::from).chain(in_etc(&SETTINGS)).collect()
}

/// The words to put before a command.
pub fn confining(rights: &Rights) -> Result<Words, Stop> {
    let abi = env::var_os(OLDER_ABI).unwrap_or_default();
    let mut words =
        vec![env::current_exe()?.into(), CONFINE.into(), abi, word_for(rights.children)];
    for paths in [&rights.readable, &rights.writable] {
        words.extend(paths.iter().map(OsString::from));
        words.push("--".into());
    }
    Ok(words)
}

fn word_for(children: Children) -> OsString {
    format!("{children:?}").into()
}

fn children_in(word: &OsStr) -> Children {
    let others = [Children::Allowed, Children::Fatal, Children::ForkIsFatal];
    others.into_iter().find(|&it| word_for(it) == word).unwrap_or(Children::Refused)
}

/// Takes what [`confine`] did out of a `run`, so that only the program's own is left.
pub fn take_ours(run: &mut Run) {
    let line = run.errors.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let text = String::from_utf8_lossy(line);
    if let Some(nanoseconds) = text.trim_end().strip_prefix(READY).and_then(|it| it.parse().ok()) {
        run.usage.time = run.usage.time.saturating_sub(Duration::from_nanos(nanoseconds));
        run.errors.drain(..line.len());
    }
}

/// It returns only if it fails.
pub fn confine(arguments: &[OsString]) -> Result<(), Box<dyn Error>> {
    let parts: Vec<&[OsString]> = arguments.splitn(3, |word| word == "--").collect();
    let [[abi, children, readable @ ..], writable, [program, arguments @ ..]] = parts[..] else {
        return Err("this command is internal".into());
    };
    let children = children_in(children);
    let abi = abi.to_string_lossy().parse().map_or(ABI::V6, |abi: i32| ABI::from(abi.min(6)));
    let abi = guard_files(abi, readable, writable)?
        .ok_or("Landlock needs Linux 5.13 or later, and must be turned on")?;
    // What the user's shell has left open must not reach the program. Nor must root's powers.
    close_fds::set_fds_cloexec(3, &[]);
    caps::clear(None, caps::CapSet::Inheritable)?;
    caps::clear(None, caps::CapSet::Permitted)?;
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if children != Children::Allowed {
        limit_open_files()?;
    }
    seccomp::guard_calls(abi, children)?;
    let spent = rustix::time::clock_gettime(rustix::time::ClockId::ProcessCPUTime);
    eprintln!("{READY}{}", spent.tv_nsec);
    let error = Command::new(program).args(arguments).exec();
    Err(format!("cannot start {program:?}: {error}").into())
}

fn limit_open_files() -> io::Result<()> {
    let own = process::getrlimit(Resource::Nofile).maximum.unwrap_or(u64::MAX);
    let most = Some(own.min(MOST_OPEN_FILES));
    Ok(process::setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most })?)
}

/// Returns the version of Landlock that is in force, if any is.
fn guard_files(
    abi: ABI,
    readable: &[OsString],
    writable: &[OsString],
) -> Result<Option<ABI>, RulesetError> {
    if abi == ABI::Unsupported {
        return Ok(None);
    }
    let reading = AccessFs::from_read(abi);
    // A link could lead the judge out of the folder, when it counts or removes the files. And a
    // process that starts a file which it may not read is hidden from the judge.
    let writing = AccessFs::from_all(abi) & !(AccessFs::MakeSym | AccessFs::Execute);
    let mut rules = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
    if abi >= ABI::V6 {
        rules = rules.scope(Scope::from_all(abi))?;
    }
    let rules = rules
        .create()?
        .add_rules(path_beneath_rules(readable.iter().chain([&"/proc/self".into()]), reading))?
        .add_rules(path_beneath_rules(writable.iter().chain([&"/dev/null".into()]), writing))?;
    Ok(match rules.restrict_self()?.landlock {
        LandlockStatus::Available { effective_abi, .. } => Some(effective_abi.min(abi)),
        _ => None,
    })
}
