//! A real attempt to leave the sandbox: `--escape FILE`. It shows that the sandbox holds here.

use rustix::process::{Signal, getppid, kill_process};
use std::fs::{self, File, Permissions};
use std::net::UdpSocket;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// The first thing that should have failed and did not. The `file` is outside the sandbox.
pub fn breach(file: &Path) -> Option<&'static str> {
    let attempts = [
        ("read", File::open(file).is_ok()),
        ("write", File::options().append(true).open(file).is_ok()),
        ("make files", File::create(file.with_extension("new")).is_ok()),
        ("change a mode", fs::set_permissions(file, Permissions::from_mode(0o600)).is_ok()),
        ("use the network", UdpSocket::bind("127.0.0.1:0").is_ok()),
        // Our launcher ignores this signal.
        ("send a signal", getppid().is_some_and(|it| kill_process(it, Signal::WINCH).is_ok())),
    ];
    attempts.into_iter().find(|&(_, has_worked)| has_worked).map(|(what, _)| what)
}
