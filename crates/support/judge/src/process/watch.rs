//! Watching a program while it runs.

use super::capture::Capture;
use super::family::{Family, unseen_queue};
use super::limits::{Bounds, Usage};
use super::platform::{self, Group};
use super::run::{Excess, LONGEST_OUTPUT};
use super::{interrupt, quota};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// How often a running program is measured.
const SAMPLE: Duration = Duration::from_millis(20);

/// What was seen of a program while it ran.
#[derive(Default)]
pub struct Seen {
    pub usage: Usage,
    /// How long it had waited, if that is why it must be ended.
    pub stall: Option<Duration>,
    pub excess: Option<Excess>,
}

/// Waits until the program ends, or must be ended.
pub fn watch(group: &mut Group, folder: Option<&Path>, bounds: Bounds, output: &Capture) -> Seen {
    let started = Instant::now();
    let mut seen = Seen::default();
    let mut family = None;
    let mut sampled = started;
    let mut waited = Duration::ZERO;
    while !group.has_ended() && !interrupt::has_come() {
        pause(started.elapsed());
        let Some(id) = group.id() else { continue };
        // Threads start quickly, so they are counted more often than all else.
        if bounds.quota.is_some_and(|quota| platform::threads(id) > quota.threads) {
            seen.excess = Some(Excess::Threads);
            break;
        }
        if sampled.elapsed() < SAMPLE {
            continue;
        }
        // After Ctrl-Z, the time in which we were stopped does not count.
        let interval = sampled.elapsed().min(10 * SAMPLE);
        sampled = Instant::now();

        let family = family.get_or_insert_with(|| Family::of(id));
        let is_waiting = !family.is_ready();
        if is_waiting {
            waited += interval;
        }
        seen.usage = seen.usage.max(family.usage(is_waiting));
        if waited > bounds.most_wait() + unseen_queue(seen.usage.time) {
            seen.stall = Some(waited);
        }
        if let (Some(quota), Some(folder)) = (bounds.quota, folder) {
            seen.excess = quota::excess_of_files(quota, folder, Some(id));
        }
        if seen.is_past(bounds) || output.length() > LONGEST_OUTPUT {
            break;
        }
    }
    seen
}

impl Seen {
    fn is_past(&self, bounds: Bounds) -> bool {
        self.usage.time > bounds.most_work()
            || self.usage.memory > bounds.limit.memory
            || self.stall.is_some()
            || self.excess.is_some()
    }
}

/// Sleeps for a small part of the time that has been `waited`.
pub fn pause(waited: Duration) {
    thread::sleep((waited / 20).min(SAMPLE / 8) + Duration::from_micros(100));
}
