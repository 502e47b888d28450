//! A small process of ours between the judge and each program: `--launch LOG CAP COMMAND...`.
//!
//! It sets the limits, ends the program's process group, and logs what the program used. The judge
//! cannot measure that itself: on Linux, a child's peak memory starts at its parent's.

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitIdStatus};
use signal_hook::consts::{SIGCHLD, SIGCONT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use wait4::Wait4;

pub const LAUNCH: &str = "--launch";
/// Threads get a stack of this size too. With no limit, they would get only 2 MB.
pub const STACK: u64 = 512 << 20;

/// What a line of the log tells. Its name comes first, and then its value.
#[derive(Clone, Copy, Debug)]
pub enum Fact {
    /// The program's process id.
    Started,
    /// The system's number for why it did not start.
    Refused,
    /// How it ended, as `wait` tells it. This is the last line.
    Status,
    Microseconds,
    Bytes,
}

pub fn launch(arguments: &[OsString]) -> io::Result<()> {
    let [log, cap, program, arguments @ ..] = arguments else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let mut log = File::options().append(true).open(log)?;
    let mut tell =
        |fact: Fact, value: &dyn Display| log.write_all(format!("{fact:?} {value}\n").as_bytes());
    let mut signals = Signals::new([SIGCHLD, SIGCONT, SIGTERM, SIGTSTP])?;
    #[cfg(target_os = "linux")]
    process::set_parent_process_death_signal(Some(Signal::TERM))?;
    set_limits(cap.to_str().and_then(|cap| cap.parse().ok()))?;
    let mut child = match Command::new(program).args(arguments).process_group(0).spawn() {
        Ok(child) => child,
        Err(error) => return tell(Fact::Refused, &error.raw_os_error().unwrap_or_default()),
    };
    let group = Pid::from_child(&child);
    let send = |signal: Signal| _ = process::kill_process_group(group, signal);
    if tell(Fact::Started, &child.id()).is_ok() {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => send(Signal::STOP),
                SIGCONT => send(Signal::CONT),
                SIGCHLD if !has_ended(&child) => {}
                _ => break,
            }
        }
    }
    send(Signal::KILL);
    // A command may have left its group.
    let _ = child.kill();
    let wait4::ResUse { status, rusage } = child.wait4()?;
    tell(Fact::Microseconds, &(rusage.utime + rusage.stime).as_micros())?;
    tell(Fact::Bytes, &rusage.maxrss)?;
    tell(Fact::Status, &status.into_raw())
}

/// It leaves the `child` to be waited for, so no other process can get its number.
pub fn has_ended(child: &Child) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    match process::waitid(WaitId::Pid(Pid::from_child(child)), options) {
        // macOS also tells of a child that Ctrl-Z has only stopped.
        Ok(Some(status)) => is_end(&status),
        Ok(None) => false,
        Err(_) => true,
    }
}

pub fn is_end(status: &WaitIdStatus) -> bool {
    status.exited() || status.killed() || status.dumped()
}

/// The bytes of a program's stack. macOS allows fewer than we ask for.
pub fn stack() -> u64 {
    process::getrlimit(Resource::Stack).maximum.map_or(STACK, |most| most.min(STACK))
}

/// No file gets longer than the `cap`.
fn set_limits(cap: Option<u64>) -> io::Result<()> {
    let fixed = |limit: u64| Rlimit { current: Some(limit), maximum: Some(limit) };
    let own = process::getrlimit(Resource::Stack);
    process::setrlimit(Resource::Stack, Rlimit { current: Some(stack()), ..own })?;
    process::setrlimit(Resource::Core, fixed(0))?;
    if let Some(cap) = cap {
        process::setrlimit(Resource::Fsize, fixed(cap))?;
    }
    Ok(())
}
