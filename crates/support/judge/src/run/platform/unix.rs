//! A program in a process group of its own.

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::*;
use signal_hook::iterator::Signals;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard};

/// The signals that would end this process. The terminal does not send them to other groups.
const FATAL: [i32; 13] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
    SIGABRT, SIGTRAP, SIGSYS,
];

/// Threads get a stack of this size too. With no limit, they would get only 2 MB.
const STACK: u64 = 512 << 20;

static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Pid>> {
    RUNNING.lock().expect("nothing panics under the lock")
}

/// Makes signals set `is_interrupted`, and sets the limits that programs inherit.
pub fn prepare(is_interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    // Only a child can show, without `unsafe`, that `nohup` has us ignore a hang-up.
    let is_immune = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    let fatal = &FATAL[usize::from(is_immune.is_ok_and(|status| status.success()))..];
    // SIGSTKFLT, SIGIO, SIGPWR and the real-time signals.
    let of_linux = [16, 29, 30].into_iter().chain(35..=64).filter(|_| cfg!(target_os = "linux"));
    for signal in fatal.iter().copied().chain([SIGBUS]).chain(of_linux) {
        signal_hook::flag::register(signal, Arc::clone(is_interrupted))?;
    }
    knight_cli::save::survive_size_limit()?;
    let mut pauses = Signals::new([SIGTSTP])?;
    std::thread::spawn(move || pauses.forever().for_each(|_| pause()));

    let limit = |resource: Resource, current: fn(Rlimit) -> Option<u64>| {
        let old = process::getrlimit(resource);
        process::setrlimit(resource, Rlimit { current: current(old), ..old })
    };
    limit(Resource::Core, |_| Some(0))?;
    Ok(limit(Resource::Stack, |old| Some(old.maximum.map_or(STACK, |most| most.min(STACK))))?)
}

/// The bytes of a program's stack, if the system allows fewer than we ask for, as macOS does.
pub fn small_stack() -> Option<u64> {
    process::getrlimit(Resource::Stack).current.filter(|&bytes| bytes < STACK)
}

/// The limit of the user's own that ended a program, if one did.
pub fn exceeded_limit(status: ExitStatus) -> Option<&'static str> {
    match status.signal()? {
        SIGXFSZ => Some("the size of files (see ulimit -f)"),
        SIGXCPU => Some("the CPU time of programs (see ulimit -t)"),
        _ => None,
    }
}

/// The signal that ended a program which has no exit status.
pub fn signal(status: ExitStatus) -> i32 {
    status.signal().unwrap_or_default()
}

/// Ctrl-Z stops the programs too, since nothing would watch them.
fn pause() {
    let groups = running();
    let send = |signal: Signal| {
        groups.iter().for_each(|&group| _ = process::kill_process_group(group, signal));
    };
    send(Signal::STOP);
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    send(Signal::CONT);
}

pub struct Group {
    leader: Child,
    /// Whether the limit on the size of its files is ours, and not the user's own.
    is_capped: bool,
}

impl Group {
    /// No file that it writes gets longer than the `cap`.
    pub fn spawn(mut command: Command, cap: Option<u64>) -> io::Result<Group> {
        let mut groups = running();
        // Without `unsafe`, a child can only inherit a limit. The lock keeps it from other children.
        let own = process::getrlimit(Resource::Fsize);
        let cap = cap.filter(|&cap| own.current.is_none_or(|own| cap <= own));
        process::setrlimit(Resource::Fsize, Rlimit { current: cap.or(own.current), ..own })?;
        let leader = command.process_group(0).spawn();
        process::setrlimit(Resource::Fsize, own)?;
        let leader = leader?;
        groups.push(Pid::from_child(&leader));
        Ok(Group { leader, is_capped: cap.is_some() })
    }

    pub fn has_passed_cap(&self, status: ExitStatus) -> bool {
        self.is_capped && status.signal() == Some(SIGXFSZ)
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    /// It leaves the leader to be waited for, so no other group can get this one's number.
    pub fn has_ended(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(Pid::from_child(&self.leader)), options), Ok(None))
    }

    pub fn kill(&mut self) {
        let id = Pid::from_child(&self.leader);
        // The leader may have left the group. Either fails if there is nothing to end.
        let _ = (process::kill_process_group(id, Signal::KILL), self.leader.kill());
        running().retain(|&group| group != id);
    }
}
