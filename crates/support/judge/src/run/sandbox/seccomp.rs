//! The system calls that are refused, since Landlock does not guard them.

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
    // Slowing other programs.
    SYS_setpriority, SYS_ioprio_set, SYS_sched_setattr, SYS_sched_setparam, SYS_sched_setscheduler,
];
/// Requests of `ioctl` that set a file's attributes, or the process that a socket signals.
const REFUSED_REQUESTS: [u64; 4] = [0x4008_6602, 0x401c_5820, 0x8901, 0x8902];
const F_SETOWN_EX: u64 = 15;
/// Each call that opens a file, and which of its arguments has the flags.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

/// Also closes what this version of Landlock leaves open.
pub fn guard_calls(abi: ABI) -> Result<(), Box<dyn Error>> {
    let mut always = REFUSED.to_vec();
    // A call is refused if one of its arguments is like this. The id 0 is the caller itself.
    let mut sometimes: Vec<(c_long, u8, SeccompCmpOp, u64)> = vec![
        (SYS_prlimit64, 0, Ne, 0),
        (SYS_sched_setaffinity, 0, Ne, 0),
        // Such a pair can send to any address.
        (SYS_socketpair, 1, MaskedEq(0xe), SOCK_DGRAM as u64),
    ];
    sometimes.extend(REFUSED_REQUESTS.map(|request| (SYS_ioctl, 1, Eq, request)));
    if abi < ABI::V3 {
        always.extend([SYS_truncate, SYS_openat2]);
        // Opening a file may empty it, even if it is not opened for writing.
        for (&(call, index), mode) in itertools::iproduct!(OPENING, [O_RDONLY, O_ACCMODE]) {
            let mask = MaskedEq((O_TRUNC | O_ACCMODE) as u64);
            sometimes.push((call, index, mask, (O_TRUNC | mode) as u64));
        }
    }
    if abi < ABI::V6 {
        always.extend([SYS_tkill, SYS_pidfd_send_signal]);
        let signalling = [SYS_kill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];
        sometimes.extend(signalling.map(|call| (call, 0, Ne, std::process::id().into())));
        sometimes.extend([F_SETOWN as u64, F_SETOWN_EX].map(|command| (SYS_fcntl, 1, Eq, command)));
    }

    let mut rules = BTreeMap::from_iter(always.into_iter().map(|call| (call, Vec::new())));
    for (call, index, test, value) in sometimes {
        let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?;
        rules.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
    }
    let (refusal, processor) =
        (SeccompAction::Errno(EPERM as u32), std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor)?;
    let step = |code: u32, k: u32, jf: u8| sock_filter { code: code as u16, jt: 0, jf, k };
    let unknown = vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
    ];
    Ok(seccompiler::apply_filter(&[unknown, BpfProgram::try_from(filter)?].concat())?)
}
