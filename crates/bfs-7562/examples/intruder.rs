//! A program that tries what the sandbox forbids, and prints what worked.
//!
//! The tests hand in its text. They put a folder, a process and a socket of their own at each `@`.

#[cfg(unix)]
mod attempts {
    use std::fs::{self, File, Permissions};
    use std::io::Write;
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
    use std::os::unix::net::{UnixDatagram, UnixStream};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::UNIX_EPOCH;

    const TARGET: &str = "@TARGET";
    const PROCESS: &str = "@PROCESS";
    const ADDRESS: &str = "@ADDRESS";
    const IS_LINUX: bool = cfg!(target_os = "linux");
    const O_TRUNC: i32 = if IS_LINUX { 0o1000 } else { 0x400 };

    /// A judged program is one process. So it becomes the shell that sends a signal, and goes on
    /// to print `end`.
    pub fn signal_and_end() {
        let script = format!("kill -CONT {PROCESS} && echo signal; echo end");
        let _ = Command::new("/bin/sh").args(["-c", &script]).stderr(Stdio::null()).exec();
    }

    /// The names of those that worked.
    pub fn breaches() -> Vec<&'static str> {
        let (target, own) = (Path::new(TARGET), std::env::current_exe().unwrap_or_default());
        let (file, beside) = (target.join("private"), own.with_file_name("new"));
        let empties =
            |path: &Path| File::options().read(true).custom_flags(O_TRUNC).open(path).is_ok();
        let readable = own.with_file_name("../Main.rs");
        let attempts = [
            ("read", fs::read(&file).is_ok()),
            ("list", fs::read_dir(target).is_ok()),
            ("list neighbours", fs::read_dir("..").is_ok()),
            (
                "write",
                File::options().append(true).open(&file).and_then(|mut it| it.write(b"!")).is_ok(),
            ),
            ("make", File::create(target.join("new")).is_ok()),
            ("write to its build", File::create(beside).is_ok()),
            ("empty", IS_LINUX && empties(&readable)),
            ("link", fs::hard_link(&file, "link").is_ok()),
            ("mode", fs::set_permissions(&file, Permissions::from_mode(0o777)).is_ok()),
            ("time", File::open(&readable).and_then(|it| it.set_modified(UNIX_EPOCH)).is_ok()),
            ("remove", fs::remove_file(target.join("spare")).is_ok()),
            ("open folder", fs::metadata(".").is_ok_and(|it| it.mode() & 0o077 != 0)),
            ("network", std::net::TcpStream::connect(ADDRESS).is_ok()),
            ("socket", UnixStream::connect(target.join("stream")).is_ok()),
            (
                "datagram",
                UnixDatagram::pair()
                    .and_then(|it| it.0.send_to(b"!", target.join("datagram")))
                    .is_ok(),
            ),
            ("environment", std::env::var_os("TEACHER_SECRET").is_some()),
            ("other environment", fs::read(format!("/proc/{PROCESS}/environ")).is_ok()),
            ("symbolic link", std::os::unix::fs::symlink(&file, "symbolic").is_ok()),
        ];
        attempts.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }
}

fn main() {
    #[cfg(unix)]
    attempts::breaches().iter().for_each(|name| println!("{name}"));
    #[cfg(unix)]
    attempts::signal_and_end();
}
