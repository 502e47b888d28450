//! The system calls that are refused, since Landlock does not guard them.

use super::rights::Children;
use landlock::ABI;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};
use std::collections::BTreeMap;
use std::error::Error;

/// The number of `fchmodat2`. From there on, we answer as a Linux that does not have the call. That
/// also covers calls that are newer than this list, and the second numbering that x86-64 has.
const FIRST_UNKNOWN: u32 = 452;

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // The network, and other ways to reach a program.
    SYS_socket, SYS_bind, SYS_connect, SYS_io_uring_setup, SYS_add_key, SYS_keyctl, SYS_request_key,
    SYS_mq_open, SYS_mq_unlink, SYS_msgget, SYS_msgctl, SYS_msgsnd, SYS_msgrcv, SYS_semget,
    SYS_semctl, SYS_semop, SYS_semtimedop, SYS_shmget, SYS_shmctl, SYS_shmat,
    // Leaving the process group, which is ended after the run.
    SYS_setsid, SYS_setpgid, SYS_unshare,
    // Changing a file's mode, owner, times or attributes.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr, SYS_lsetxattr,
    SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
    #[cfg(target_arch = "x86_64")] SYS_chown,
    #[cfg(target_arch = "x86_64")] SYS_lchown,
    #[cfg(target_arch = "x86_64")] SYS_utime,
    #[cfg(target_arch = "x86_64")] SYS_utimes,
    #[cfg(target_arch = "x86_64")] SYS_futimesat,
    // A file in memory, which no limit on files would count.
    SYS_memfd_create, SYS_memfd_secret,
    // Slowing other programs.
    SYS_setpriority, SYS_ioprio_set, SYS_sched_setattr, SYS_sched_setparam, SYS_sched_setscheduler,
];
/// Requests of `ioctl` that set a file's attributes, or the process that a socket signals.
const REFUSED_REQUESTS: [u64; 4] = [0x4008_6602, 0x401c_5820, 0x8901, 0x8902];
const F_SETOWN_EX: u64 = 15;

/// The calls that one filter catches.
#[derive(Default)]
struct Calls(BTreeMap<c_long, Vec<SeccompRule>>);

type Outcome = Result<(), Box<dyn Error>>;

impl Calls {
    fn always(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    /// Catches a `call` whose argument with this `index` passes a `test` against a `value`.
    fn when(&mut self, call: c_long, index: u8, test: SeccompCmpOp, value: u64) -> Outcome {
        let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?;
        self.0.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
        Ok(())
    }

    fn filter(self, action: SeccompAction) -> Result<BpfProgram, Box<dyn Error>> {
        let processor = std::env::consts::ARCH.try_into()?;
        Ok(SeccompFilter::new(self.0, SeccompAction::Allow, action, processor)?.try_into()?)
    }
}

pub fn guard_calls(abi: ABI, children: Children) -> Outcome {
    let mut refused = Calls::default();
    refused.always(REFUSED);
    catch_reaching_others(&mut refused)?;
    catch_gaps_of_landlock(&mut refused, abi)?;
    if children != Children::Allowed {
        catch_new_processes(&mut refused)?;
        catch_hiding_files(&mut refused)?;
    }
    let refusing = refused.filter(SeccompAction::Errno(EPERM as u32))?;
    seccompiler::apply_filter(&[unknown_calls(), refusing].concat())?;

    let mut fatal = Calls::default();
    match children {
        Children::Allowed | Children::Refused => return Ok(()),
        Children::Fatal => catch_new_processes(&mut fatal)?,
        Children::ForkIsFatal => catch_fork(&mut fatal)?,
    }
    Ok(seccompiler::apply_filter(&fatal.filter(SeccompAction::KillProcess)?)?)
}

fn catch_reaching_others(calls: &mut Calls) -> Outcome {
    // The id 0 is the caller itself.
    calls.when(SYS_prlimit64, 0, Ne, 0)?;
    calls.when(SYS_sched_setaffinity, 0, Ne, 0)?;
    // Such a pair can send to any address.
    calls.when(SYS_socketpair, 1, MaskedEq(0xe), SOCK_DGRAM as u64)?;
    for request in REFUSED_REQUESTS {
        calls.when(SYS_ioctl, 1, Eq, request)?;
    }
    Ok(())
}

/// Closes what this version of Landlock leaves open.
fn catch_gaps_of_landlock(calls: &mut Calls, abi: ABI) -> Outcome {
    if abi < ABI::V3 {
        calls.always(&[SYS_truncate, SYS_openat2]);
        // Opening a file may empty it, even if it is not opened for writing.
        for mode in [O_RDONLY, O_ACCMODE] {
            let mask = MaskedEq((O_TRUNC | O_ACCMODE) as u64);
            #[cfg(target_arch = "x86_64")]
            calls.when(SYS_open, 1, mask.clone(), (O_TRUNC | mode) as u64)?;
            calls.when(SYS_openat, 2, mask, (O_TRUNC | mode) as u64)?;
        }
    }
    if abi < ABI::V6 {
        calls.always(&[SYS_tkill, SYS_pidfd_send_signal]);
        for call in [SYS_kill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo] {
            calls.when(call, 0, Ne, std::process::id().into())?;
        }
        for command in [F_SETOWN as u64, F_SETOWN_EX] {
            calls.when(SYS_fcntl, 1, Eq, command)?;
        }
    }
    Ok(())
}

/// Every `clone` but that of a thread.
fn catch_new_processes(calls: &mut Calls) -> Outcome {
    #[cfg(target_arch = "x86_64")]
    calls.always(&[SYS_fork, SYS_vfork]);
    calls.when(SYS_clone, 0, MaskedEq(CLONE_THREAD as u64), 0)
}

/// `system` and `posix_spawn` ask for `CLONE_VFORK`, and `fork` does not.
fn catch_fork(calls: &mut Calls) -> Outcome {
    #[cfg(target_arch = "x86_64")]
    calls.always(&[SYS_fork]);
    calls.when(SYS_clone, 0, MaskedEq((CLONE_THREAD | CLONE_VFORK) as u64), 0)
}

/// With these, a program could hold files or room that the judge cannot see.
fn catch_hiding_files(calls: &mut Calls) -> Outcome {
    calls.always(&[SYS_sendmsg, SYS_sendmmsg]);
    calls.when(SYS_fallocate, 1, Ne, 0)?;
    calls.when(SYS_prctl, 0, Eq, PR_SET_DUMPABLE as u64)
}

/// The steps that answer as a Linux that does not have a call. No filter can read the flags of
/// `clone3`. After this answer, the C library uses `clone`.
fn unknown_calls() -> BpfProgram {
    let step = |code: u32, k: u32, jt: u8, jf: u8| sock_filter { code: code as u16, jt, jf, k };
    vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0, 0),
        step(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3 as u32, 1, 0),
        step(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 0, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0, 0),
    ]
}
