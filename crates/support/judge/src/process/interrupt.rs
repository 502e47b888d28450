//! Ctrl-C.

use super::platform;
use crate::stop::Stop;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, Ctrl-C does not end this process. It makes [`check`] and every run fail.
pub fn catch() -> io::Result<()> {
    platform::prepare(&IS_INTERRUPTED)
}

pub fn has_come() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

pub fn check() -> Result<(), Stop> {
    if has_come() { Err(Stop::Interrupted) } else { Ok(()) }
}
