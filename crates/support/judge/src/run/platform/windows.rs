//! A program in a job object of its own.

use crate::run::job::Job;
use crate::run::start::cannot_start;
use crate::stop::Stop;
use crate::usage::Usage;
use process_wrap::std::{JobObject, StdChildWrapper, StdCommandWrap};
use signal_hook::consts::{SIGBREAK, SIGINT};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use tempfile::TempDir;
use wait4::Wait4;
use win32job::ExtendedLimitInfo;

/// Makes Ctrl-C and Ctrl-Break set `is_interrupted`, and makes all programs end with this one.
pub fn prepare(is_interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGBREAK] {
        signal_hook::flag::register(signal, Arc::clone(is_interrupted))?;
    }
    let job =
        win32job::Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // Windows closes it when this process ends, in whatever way.
    job.into_handle();
    Ok(())
}

/// Each user has a temporary folder of their own.
pub fn private_folder() -> Result<TempDir, Stop> {
    tempfile::tempdir().map_err(Stop::no_temporary)
}

pub fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map(|()| file)
}

pub fn was_read(mut input: File) -> io::Result<bool> {
    Ok(input.stream_position()? > 0)
}

/// On Windows, the size of the stack is a part of each program.
pub fn small_stack() -> Option<u64> {
    None
}

/// Windows gives a user no limits that end a program.
pub fn exceeded_limit(_: ExitStatus) -> Option<&'static str> {
    None
}

/// On Windows, every program has an exit status.
pub fn signal(_: ExitStatus) -> i32 {
    0
}

pub struct Group(Box<dyn StdChildWrapper>);

impl Group {
    /// Windows cannot cap the size of a file.
    pub fn spawn(job: &Job, input: File, _cap: Option<u64>) -> Result<Group, Stop> {
        let mut command = job.command(&[]);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = StdCommandWrap::from(command).wrap(JobObject).spawn();
        child.map(Group).map_err(|error| cannot_start(job.words[0].as_ref(), &error))
    }

    pub fn has_passed_cap(&self, _: ExitStatus) -> bool {
        false
    }

    pub fn child(&mut self) -> &mut Child {
        self.0.inner_mut()
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child().try_wait(), Ok(None))
    }

    pub fn id(&mut self) -> Option<u32> {
        Some(self.child().id())
    }

    pub fn end(&mut self) -> Result<(ExitStatus, Usage), Stop> {
        // The wrapper's own `kill` then waits for a message that may never come.
        let _ = self.0.start_kill();
        let wait4::ResUse { status, rusage } = self.child().wait4()?;
        Ok((status, Usage { time: rusage.utime + rusage.stime, memory: rusage.maxrss }))
    }
}
