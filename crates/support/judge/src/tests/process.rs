use super::folder_of;
use crate::process::folder::PrivateFolder;
use crate::process::limits::PROGRAM_QUOTA;
use crate::process::quota::excess_of_files;
use crate::process::run::Excess;
use crate::process::sandbox::{Children, Rights, macos};
use std::fs;

#[test]
fn folders_count_as_files_and_are_all_removed() {
    let folder = PrivateFolder::new().unwrap();
    let path = folder.path().to_owned();
    for number in 0..PROGRAM_QUOTA.files {
        fs::create_dir_all(path.join(format!("{}/{number}", number / 10 * 10))).unwrap();
        if number == PROGRAM_QUOTA.files / 2 {
            assert_eq!(excess_of_files(PROGRAM_QUOTA, &path, None), None);
        }
    }
    assert_eq!(excess_of_files(PROGRAM_QUOTA, &path, None), Some(Excess::Files));
    drop(folder);
    assert!(!path.exists());
}

#[test]
fn the_profile_for_macos_hides_other_processes_and_lets_only_a_build_fork() {
    let folder = folder_of(&[]);
    let profile = |children| {
        let rights =
            Rights { readable: Vec::new(), writable: vec![folder.path().into()], children };
        let words = macos::confining(&rights).unwrap();
        words[words.len() - 2].to_str().unwrap().to_owned()
    };
    let run = profile(Children::Refused);
    let own_only = run.find("process-info* (target same-sandbox)").unwrap();
    assert!(run.find("(deny process-info*)").unwrap() < own_only);
    assert!(run.ends_with("(deny process-fork)\n") && run.matches("process-fork").count() == 1);
    assert!(profile(Children::Allowed).ends_with("(allow process-fork)\n"));
    assert_eq!(run.matches('(').count(), run.matches(')').count());
}

/// Linux tells of a stopped child only if it is asked to. macOS always does.
#[cfg(unix)]
#[test]
fn a_stopped_child_has_not_ended() {
    use crate::process::platform::launcher::is_end;
    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
    let mut child = std::process::Command::new("sleep").arg("20").spawn().unwrap();
    let id = Pid::from_child(&child);
    let status_after = |signal, options| {
        kill_process(id, signal).unwrap();
        waitid(WaitId::Pid(id), options | WaitIdOptions::NOWAIT).unwrap().unwrap()
    };
    let stopped = status_after(Signal::STOP, WaitIdOptions::STOPPED);
    let killed = status_after(Signal::KILL, WaitIdOptions::EXITED);
    child.wait().unwrap();
    assert!(!is_end(&stopped) && is_end(&killed));
}
