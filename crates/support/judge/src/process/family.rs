//! What a running process and its descendants use.

use super::limits::Usage;
use super::platform;
use std::collections::HashMap;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding new members means reading every process, so it is done only at every so many looks.
const LOOKS_A_SEARCH: u32 = 8;

/// Only Linux tells whether a program waits for a core. Elsewhere, it may wait so much longer.
/// Even a busy machine gives a twentieth of a core to a program that has `worked`.
pub fn unseen_queue(worked: Duration) -> Duration {
    if cfg!(target_os = "linux") { Duration::ZERO } else { Duration::from_secs(2).max(20 * worked) }
}

pub struct Family {
    system: System,
    /// Each member that has been seen, with its milliseconds of CPU time.
    members: HashMap<Pid, u64>,
    looks: u32,
}

impl Family {
    pub fn of(process: u32) -> Family {
        let members = HashMap::from([(Pid::from_u32(process), 0)]);
        Family { system: System::new(), members, looks: 0 }
    }

    /// Whether some member is running, or would be if a core were free.
    pub fn is_ready(&self) -> bool {
        self.members.keys().any(|id| platform::is_ready(id.as_u32()))
    }

    /// The time so far, and the memory now. A family that `is_waiting` may wait for a new member.
    pub fn usage(&mut self, is_waiting: bool) -> Usage {
        self.looks += 1;
        let mut unmeasured: Vec<Pid> = self.members.keys().copied().collect();
        let which = match is_waiting || self.looks % LOOKS_A_SEARCH == 0 {
            true => ProcessesToUpdate::All,
            false => ProcessesToUpdate::Some(&unmeasured),
        };
        let what = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(which, true, what);

        let mut memory = 0;
        while let Some(id) = unmeasured.pop() {
            let Some(member) = self.system.process(id) else { continue };
            self.members.insert(id, member.accumulated_cpu_time());
            memory += member.memory();
            for (&other_id, other) in self.system.processes() {
                // On Windows, an older process may name a parent whose number is now ours.
                let is_child =
                    other.parent() == Some(id) && other.start_time() >= member.start_time();
                if is_child && !self.members.contains_key(&other_id) {
                    unmeasured.push(other_id);
                }
            }
        }
        Usage { time: Duration::from_millis(self.members.values().sum()), memory }
    }
}
