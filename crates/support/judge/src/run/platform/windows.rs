//! A program in a job object of its own.

use process_wrap::std::{JobObject, StdChildWrapper, StdCommandWrap};
use signal_hook::consts::{SIGBREAK, SIGINT};
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Makes Ctrl-C and Ctrl-Break set `is_interrupted`.
pub fn prepare(is_interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGBREAK] {
        signal_hook::flag::register(signal, Arc::clone(is_interrupted))?;
    }
    Ok(())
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
    pub fn spawn(command: Command, _cap: Option<u64>) -> io::Result<Group> {
        StdCommandWrap::from(command).wrap(JobObject).spawn().map(Group)
    }

    pub fn has_passed_cap(&self, _: ExitStatus) -> bool {
        false
    }

    pub fn leader(&mut self) -> &mut Child {
        self.0.inner_mut()
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.leader().try_wait(), Ok(None))
    }

    pub fn kill(&mut self) {
        // The wrapper's own `kill` then waits for a message that may never come.
        let _ = self.0.start_kill();
    }
}
