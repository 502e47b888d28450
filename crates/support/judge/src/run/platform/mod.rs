//! What differs between systems: starting, measuring and ending a program with all it starts.

mod family;
#[cfg(unix)]
pub mod launcher;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use family::{Family, unseen_queue};
pub use system::{
    Group, exceeded_limit, input_file, prepare, private_folder, signal, small_stack, was_read,
};
