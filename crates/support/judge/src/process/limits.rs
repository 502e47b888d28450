//! What a run used, and what it may use.

use crate::text::MB;
use std::time::Duration;

/// What a compiler may use, for all its tries on one program.
pub const BUILD_LIMIT: Usage = Usage { time: Duration::from_secs(60), memory: 2048 * MB };

/// No solution needs more. The threads leave room for Java's own.
pub const PROGRAM_QUOTA: Quota =
    Quota { largest_file: 64 * MB, bytes: 64 * MB, files: 1000, threads: 256 };
/// A build writes a large array twice, and Go also builds its standard library.
pub const BUILD_QUOTA: Quota =
    Quota { largest_file: 128 * MB, bytes: 512 * MB, files: 20_000, threads: u64::MAX };

/// CPU time, and the most bytes of memory at once.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User and system time.
    pub time: Duration,
    /// Resident memory.
    pub memory: u64,
}

impl Usage {
    /// The larger of each.
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// What a run may make, so that it does not harm the machine.
#[derive(Clone, Copy)]
pub struct Quota {
    pub largest_file: u64,
    /// In all files together.
    pub bytes: u64,
    /// Folders count too.
    pub files: usize,
    pub threads: u64,
}

/// All the limits of one run.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub limit: Usage,
    /// Whether it is stopped right at the time limit. If not, it goes on a little, to show whether
    /// it is clearly too slow.
    pub is_strict: bool,
    /// Only a run in a folder of its own has one.
    pub quota: Option<Quota>,
}

impl Bounds {
    /// For a question to a tool, with no one's code at hand.
    pub const OF_TOOL: Bounds = Bounds { limit: BUILD_LIMIT, is_strict: true, quota: None };

    /// A run that takes longer is clearly too slow.
    pub fn clearly_too_long(&self) -> Duration {
        self.limit.time * 3 / 2
    }

    /// The CPU time at which the run is stopped.
    pub fn most_work(&self) -> Duration {
        if self.is_strict { self.limit.time } else { self.clearly_too_long() }
    }

    /// The time of sleeping or waiting at which the run is stopped.
    pub fn most_wait(&self) -> Duration {
        if self.is_strict { self.limit.time } else { self.limit.time * 3 }
    }
}
