//! A program in a process group of its own, under our launcher.

use super::launcher::{self, Fact, LAUNCH, STACK};
use crate::run::job::Job;
use crate::run::start::cannot_start;
use crate::stop::Stop;
use crate::usage::Usage;
use rustix::process::{self, Pid, Resource, Signal};
use signal_hook::consts::*;
use signal_hook::iterator::Signals;
use std::fs::{self, File, FileTimes, Permissions};
use std::io::{self, Seek, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, UNIX_EPOCH};
use tempfile::{NamedTempFile, TempDir};

/// The signals that would end this process. The terminal does not send them to other groups.
const FATAL: [i32; 13] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
    SIGABRT, SIGTRAP, SIGSYS,
];

/// The launchers.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Pid>> {
    RUNNING.lock().expect("nothing panics under the lock")
}

/// Makes signals set `is_interrupted`.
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
    Ok(())
}

/// A temporary folder that no other user can read.
pub fn private_folder() -> Result<TempDir, Stop> {
    let private = Permissions::from_mode(0o700);
    tempfile::Builder::new().permissions(private).tempdir().map_err(Stop::no_temporary)
}

/// A file of `input`. On Linux it is in memory, where the sandbox lets `/dev/stdin` open it again.
pub fn input_file(input: &str) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    let mut file = File::from(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?);
    #[cfg(not(target_os = "linux"))]
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes()).and_then(|()| file.rewind())?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH)).map(|()| file)
}

/// On Linux, reading through `/dev/stdin` moves only the time of the `input`'s last use.
pub fn was_read(mut input: File) -> io::Result<bool> {
    let was_used = cfg!(target_os = "linux") && input.metadata()?.accessed()? != UNIX_EPOCH;
    Ok(was_used || input.stream_position()? > 0)
}

/// The bytes of a program's stack, if the system allows fewer than we ask for.
pub fn small_stack() -> Option<u64> {
    Some(launcher::stack()).filter(|&bytes| bytes < STACK)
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
    let launchers = running();
    let send =
        |signal: Signal| launchers.iter().for_each(|&id| _ = process::kill_process(id, signal));
    send(Signal::TSTP);
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    send(Signal::CONT);
}

pub struct Group {
    launcher: Child,
    log: NamedTempFile,
    program: PathBuf,
    /// Whether the limit on the size of its files is ours, and not the user's own.
    is_capped: bool,
}

impl Group {
    /// No file that it writes gets longer than the `cap`.
    pub fn spawn(job: &Job, input: File, cap: Option<u64>) -> Result<Group, Stop> {
        let own = process::getrlimit(Resource::Fsize).current;
        let cap = cap.filter(|&cap| own.is_none_or(|own| cap <= own));
        let (ours, log) =
            (std::env::current_exe()?, NamedTempFile::new().map_err(Stop::no_temporary)?);
        let cap_word = cap.map(|cap| cap.to_string()).unwrap_or_default();
        let mut command =
            job.command(&[(&ours).into(), LAUNCH.into(), log.path().into(), cap_word.into()]);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
        let launcher = command.spawn().map_err(|error| cannot_start(&ours, &error))?;
        running().push(Pid::from_child(&launcher));
        Ok(Group { launcher, log, program: (&job.words[0]).into(), is_capped: cap.is_some() })
    }

    pub fn has_passed_cap(&self, status: ExitStatus) -> bool {
        self.is_capped && status.signal() == Some(SIGXFSZ)
    }

    /// The process that has the program's streams.
    pub fn child(&mut self) -> &mut Child {
        &mut self.launcher
    }

    /// The program's process id, once it has started.
    pub fn id(&mut self) -> Option<u32> {
        logged(&fs::read_to_string(&self.log).ok()?, Fact::Started)
    }

    pub fn has_ended(&mut self) -> bool {
        launcher::has_ended(&self.launcher)
    }

    /// Ends all its processes. Returns how the program ended, and what it used.
    pub fn end(&mut self) -> Result<(ExitStatus, Usage), Stop> {
        let id = Pid::from_child(&self.launcher);
        running().retain(|&it| it != id);
        for signal in [Signal::TERM, Signal::CONT] {
            let _ = process::kill_process(id, signal);
        }
        let (own, log) = (self.launcher.wait()?, fs::read_to_string(&self.log)?);
        if let Some(number) = logged(&log, Fact::Refused) {
            return Err(cannot_start(&self.program, &io::Error::from_raw_os_error(number)));
        }
        let status = logged(&log, Fact::Status).ok_or_else(|| {
            let advice = if own.signal().is_some() { "" } else { "; is the disk full?" };
            Stop::Machine(format!("the run could not be measured ({own}){advice}"))
        })?;
        let [time, memory] =
            [Fact::Microseconds, Fact::Bytes].map(|it| logged(&log, it).unwrap_or(0));
        Ok((ExitStatus::from_raw(status), Usage { time: Duration::from_micros(time), memory }))
    }
}

fn logged<T: FromStr>(log: &str, fact: Fact) -> Option<T> {
    log.lines().find_map(|line| line.strip_prefix(&format!("{fact:?} "))?.parse().ok())
}
