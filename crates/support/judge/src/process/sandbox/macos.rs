//! The sandbox on macOS, by the system's `sandbox-exec`.

use super::rights::{Children, Rights};
use crate::process::job::Words;
use crate::process::run::Run;
use crate::stop::Stop;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

/// How standard error begins if the program did not start.
pub const FAILURE: &str = "sandbox-exec: ";

#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib", "/usr/libexec", "/usr/share",
    "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/var/select", "/var/db/dyld", "/var/db/timezone", "/var/db/xcode_select_link",
    "/opt/homebrew/Cellar", "/usr/local/Cellar", "/nix/store",
    "/dev/random", "/dev/urandom", "/dev/zero",
];
/// A later rule wins. `(deny default)` leaves `process-info*` allowed, which shows the arguments
/// and the environment of other processes.
const PROFILE: &str = r#"(version 1)
(deny default)
(deny process-info*)
(allow process-exec file-read-metadata sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (regex #"^/Applications/Xcode[^/]*\.app(/|$)"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;
const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK))\n";

pub fn readable() -> Vec<PathBuf> {
    SYSTEM.iter().map(PathBuf::from).collect()
}

/// The words to put before a command. Paths are passed as parameters, so none needs quoting.
pub fn confining(rights: &Rights) -> Result<Words, Stop> {
    let mut words = vec![OsString::from("/usr/bin/sandbox-exec")];
    let mut profile = PROFILE.to_owned();
    let reading = rights.readable.iter().map(|path| (path, "file-read*"));
    let writing = rights.writable.iter().map(|path| (path, "file-read* file-write*"));
    for (index, (path, operations)) in reading.chain(writing).enumerate() {
        let mut parameter = OsString::from(format!("-DPATH{index}="));
        parameter.push(fs::canonicalize(path)?);
        words.push(parameter);
        profile += &format!("(allow {operations} (subpath (param \"PATH{index}\")))\n");
    }
    profile += NO_LINKS;
    profile += match rights.children {
        Children::Allowed => "(allow process-fork)\n",
        // macOS does not tell `fork` from other ways to start a process.
        Children::Refused | Children::ForkIsFatal => "(deny process-fork)\n",
        Children::Fatal => "(deny process-fork (with send-signal SIGSYS))\n",
    };
    words.extend(["-p".into(), profile.into(), "--".into()]);
    Ok(words)
}

pub fn take_ours(_: &mut Run) {}
