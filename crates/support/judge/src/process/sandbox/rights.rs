//! What one confined command may do.

use std::path::PathBuf;

/// A system with no sandbox reads none of these.
#[cfg_attr(windows, allow(dead_code))]
pub struct Rights {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    pub children: Children,
}

/// What happens when a command starts another process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Children {
    /// A compiler needs them.
    Allowed,
    /// The call fails. So a judged program is one process, and all that it uses can be seen.
    Refused,
    /// The program ends at once, with SIGSYS. This shows whether it tries.
    Fatal,
    /// The same, but only for `fork`. A call such as `system("pause")` is just refused.
    ForkIsFatal,
}
