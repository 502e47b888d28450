//! What one run of a program did.

use super::limits::Usage;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::time::Duration;

/// An output of more bytes than this counts as endless. No right answer comes near it.
pub const LONGEST_OUTPUT: usize = 1 << 20;

/// What a program did with one input.
#[derive(Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The start and the end of its standard error.
    pub errors: Vec<u8>,
    /// Its time and memory.
    pub usage: Usage,
    /// Whether it was seen to read standard input.
    pub has_read: bool,
    /// If this run is a failure, why that is this machine's fault.
    pub excuse: Option<String>,
}

impl Run {
    pub(crate) fn output_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.output)
    }

    pub(crate) fn error_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.errors)
    }

    /// Its output, and then its standard error.
    pub(crate) fn all_text(&self) -> String {
        format!("{}{}", self.output_text(), self.error_text())
    }
}

/// How a run ended.
#[derive(Debug, Default, PartialEq)]
pub enum Ending {
    /// With exit status 0.
    #[default]
    Finished,
    /// With another status, or a signal.
    Crashed(Exit),
    /// Past the time limit, but by so little that another run may pass.
    BarelyOutOfTime,
    /// Clearly past the time limit.
    OutOfTime,
    /// It was stopped after it had waited for so long.
    Stalled(Duration),
    /// Past the memory limit.
    OutOfMemory,
    /// It was stopped for printing far more than any answer needs.
    Flooded,
    /// It made far more than any solution needs.
    OverQuota(Excess),
}

/// What a program made too much of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    /// The bytes in its files.
    Bytes,
    /// Its files and folders.
    Files,
    /// Folders inside each other, so that their files cannot be counted.
    Depth,
    /// Its threads.
    Threads,
}

/// How a program ended by itself, if not with success.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// With this exit status.
    Status(i32),
    /// By the signal with this number.
    Signal(i32),
}

impl Display for Exit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            // Windows tells of a crash by a status such as 0xc0000005.
            Exit::Status(status @ ..0) => write!(out, "exit status {status:#x}"),
            Exit::Status(status) => write!(out, "exit status {status}"),
            Exit::Signal(number) => match signal_hook::low_level::signal_name(number) {
                Some(name) => write!(out, "signal {number} ({name})"),
                None => write!(out, "signal {number}"),
            },
        }
    }
}
