//! The sandbox on macOS, by the system's `sandbox-exec`.

use crate::run::job::Words;
use crate::run::once::Run;
use crate::stop::Stop;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

/// How standard error begins if the program did not start.
pub const FAILURE: &str = "sandbox-exec: ";

const SYSTEM: &str = "/bin /sbin /usr/bin /usr/sbin /usr/lib /usr/libexec /usr/share /System/Library \
    /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer \
    /Library/Frameworks /Library/Java /Library/Preferences/com.apple.dt.Xcode.plist /var/select \
    /var/db/dyld /var/db/timezone /var/db/xcode_select_link /opt/homebrew/Cellar /usr/local/Cellar \
    /nix/store /dev/random /dev/urandom /dev/zero";
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork file-read-metadata sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (regex #"^/Applications/Xcode[^/]*\.app(/|$)"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

pub fn readable() -> Vec<PathBuf> {
    SYSTEM.split_whitespace().map(PathBuf::from).collect()
}

/// The words to put before a command. Paths are passed as parameters, so none needs quoting.
pub fn confining(readable: &[PathBuf], writable: &[PathBuf]) -> Result<Words, Stop> {
    let (mut words, mut profile) =
        (vec![OsString::from("/usr/bin/sandbox-exec")], PROFILE.to_owned());
    let reading = readable.iter().map(|path| (path, "file-read*"));
    let writing = writable.iter().map(|path| (path, "file-read* file-write*"));
    for (index, (path, rights)) in reading.chain(writing).enumerate() {
        let mut parameter = OsString::from(format!("-DPATH{index}="));
        parameter.push(fs::canonicalize(path)?);
        words.push(parameter);
        profile += &format!("(allow {rights} (subpath (param \"PATH{index}\")))\n");
    }
    Ok([words, vec!["-p".into(), profile.into(), "--".into()]].concat())
}

pub fn take_ours(_: &mut Run) {}
