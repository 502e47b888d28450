//! Time and memory: what a run used, or what it may use.

use std::time::Duration;

/// The unit of memory limits, which judges call a megabyte.
pub const MB: u64 = 1 << 20;

/// What a compiler may use.
pub const BUILD_LIMIT: Usage = Usage { time: Duration::from_secs(60), memory: 2048 * MB };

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
