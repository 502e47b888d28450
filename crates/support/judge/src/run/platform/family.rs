//! What a running process and its descendants use.

use crate::usage::Usage;
use std::collections::HashMap;
use std::fs;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Where it cannot be seen that a program is ready to run, it gets so long to wait for a core.
/// Even a busy machine gives a program that has `worked` a twentieth of one.
pub fn unseen_queue(worked: Duration) -> Duration {
    if cfg!(target_os = "linux") { Duration::ZERO } else { Duration::from_secs(2).max(20 * worked) }
}

pub struct Family {
    system: Option<System>,
    /// Each member that has been seen, with its milliseconds of CPU time.
    members: HashMap<Pid, u64>,
    looks: u32,
}

impl Family {
    pub fn of(process: u32) -> Family {
        Family { system: None, members: HashMap::from([(Pid::from_u32(process), 0)]), looks: 0 }
    }

    /// Whether some thread is running, or would be if a core were free. Only Linux tells.
    pub fn is_ready(&self) -> bool {
        let threads = self.members.keys().flat_map(|id| fs::read_dir(format!("/proc/{id}/task")));
        let mut states =
            threads.flatten().flatten().flat_map(|it| fs::read(it.path().join("stat")));
        // The state follows the name, which is in brackets.
        states.any(|line| {
            line.rsplit(|&byte| byte == b')').next().is_some_and(|it| it.starts_with(b" R"))
        })
    }

    /// The time so far, and the memory now. A family that `is_waiting` may have a new member.
    pub fn usage(&mut self, is_waiting: bool) -> Usage {
        let Family { system, members, looks } = self;
        let (system, known) =
            (system.get_or_insert_default(), Vec::from_iter(members.keys().copied()));
        *looks += 1;
        // Finding new members means reading every process, so it is done less often.
        let which = if is_waiting || *looks % 8 == 0 {
            ProcessesToUpdate::All
        } else {
            ProcessesToUpdate::Some(&known)
        };
        let what = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(which, true, what);
        let (mut found, mut memory) = (known.clone(), 0);
        while let Some(id) = found.pop() {
            let Some(member) = system.process(id) else { continue };
            members.insert(id, member.accumulated_cpu_time());
            memory += member.memory();
            // On Windows, an older process may name a parent whose number is now ours.
            let children = system.processes().values().filter(|other| {
                other.parent() == Some(id) && other.start_time() >= member.start_time()
            });
            found.extend(children.map(|child| child.pid()).filter(|id| !members.contains_key(id)));
        }
        Usage { time: Duration::from_millis(members.values().sum()), memory }
    }
}
