//! Which system calls a program may make: none that reaches what Landlock does not guard.

use std::{collections::BTreeMap, env::consts::ARCH, process};

use libc::{self as c, c_long};
use seccompiler::{
    BackendError, BpfProgram, Error, SeccompAction, SeccompCmpArgLen,
    SeccompCmpOp::{self, Eq, MaskedEq, Ne},
    SeccompCondition, SeccompFilter, SeccompRule, apply_filter, sock_filter,
};

const REFUSED: &[c_long] = &[
    c::SYS_socket,
    // Other processes.
    c::SYS_kill,
    c::SYS_tkill,
    c::SYS_rt_sigqueueinfo,
    c::SYS_rt_tgsigqueueinfo,
    c::SYS_ptrace,
    c::SYS_process_vm_readv,
    c::SYS_process_vm_writev,
    c::SYS_migrate_pages,
    c::SYS_move_pages,
    c::SYS_perf_event_open,
    // What is shared between a user's processes, outlives them, or is memory that no one counts.
    c::SYS_add_key,
    c::SYS_keyctl,
    c::SYS_request_key,
    c::SYS_memfd_create,
    c::SYS_mq_open,
    c::SYS_mq_unlink,
    c::SYS_msgctl,
    c::SYS_msgget,
    c::SYS_msgrcv,
    c::SYS_msgsnd,
    c::SYS_semctl,
    c::SYS_semget,
    c::SYS_semop,
    c::SYS_semtimedop,
    c::SYS_shmat,
    c::SYS_shmctl,
    c::SYS_shmget,
    // Files, in ways that some or all versions of Landlock miss.
    c::SYS_fanotify_mark,
    c::SYS_inotify_add_watch,
    c::SYS_truncate,
    // Powers.
    c::SYS_bpf,
    c::SYS_setns,
    c::SYS_unshare,
];

/// Tools make these on their own files and processes and give up if they fail, so they succeed and
/// do nothing. Landlock would let them reach any file of the user's.
const IGNORED: &[c_long] = &[
    c::SYS_setsid,
    c::SYS_ioprio_set,
    c::SYS_sched_setaffinity,
    c::SYS_sched_setattr,
    c::SYS_sched_setparam,
    c::SYS_sched_setscheduler,
    c::SYS_setpriority,
    c::SYS_fchmod,
    c::SYS_fchmodat,
    c::SYS_fchown,
    c::SYS_fchownat,
    c::SYS_utimensat,
    c::SYS_setxattr,
    c::SYS_lsetxattr,
    c::SYS_fsetxattr,
    c::SYS_removexattr,
    c::SYS_lremovexattr,
    c::SYS_fremovexattr,
];

/// Older forms of the calls above and below. The number with a call is the place of its flags.
#[cfg(target_arch = "x86_64")]
mod older {
    use libc::{self as c, c_long};

    pub const IGNORED: &[c_long] =
        &[c::SYS_chmod, c::SYS_chown, c::SYS_lchown, c::SYS_utime, c::SYS_utimes, c::SYS_futimesat];
    pub const OPEN: &[(c_long, u8)] = &[(c::SYS_open, 1)];
}

#[cfg(not(target_arch = "x86_64"))]
mod older {
    use libc::c_long;

    pub const IGNORED: &[c_long] = &[];
    pub const OPEN: &[(c_long, u8)] = &[];
}

/// The calls from this number on came with Linux 5.1 or later, `io_uring` among them. Programs do
/// without them when they are missing, so no new call can open a way round the lists here.
const FIRST_NEW_CALL: u32 = 424;

/// The requests that have a file's events sent to a process as signals. `libc` lacks most of them.
const F_SETOWN_EX: i32 = 15;
const FIOSETOWN: i32 = 0x8901;
const SIOCSPGRP: i32 = 0x8902;

/// Binds this thread. What it starts can be put in the process `group`, and never leave that.
pub(super) fn restrict(group: i32, scopes_signals: bool) -> Result<(), Error> {
    apply_filter(&refusals(scopes_signals)?.answered_with(c::EPERM)?)?;
    apply_filter(&pretences(group)?.answered_with(0)?)?;
    apply_filter(&no_new_calls())
}

fn refusals(scopes_signals: bool) -> Result<Calls, BackendError> {
    let mut calls = Calls::all(REFUSED.iter());
    // Runtimes signal their own threads. The thread that starts the program is the checker's, but
    // in the program's sandbox.
    let target = if scopes_signals { (Eq, process::id() as i32) } else { (Ne, 0) };
    calls.add(c::SYS_tgkill, 0, target.0, target.1)?;
    calls.add(c::SYS_prlimit64, 0, Ne, 0)?;
    calls.add(c::SYS_clone, 0, masked(c::CLONE_NEWUSER), c::CLONE_NEWUSER)?;
    // A pair of these sockets can send to any other.
    for kind in [c::SOCK_DGRAM, c::SOCK_RAW] {
        calls.add(c::SYS_socketpair, 1, masked(0xf), kind)?;
    }
    for (call, request) in [
        (c::SYS_fcntl, c::F_SETOWN),
        (c::SYS_fcntl, F_SETOWN_EX),
        (c::SYS_ioctl, FIOSETOWN),
        (c::SYS_ioctl, SIOCSPGRP),
    ] {
        calls.add(call, 1, Eq, request)?;
    }
    // Before Linux 6.2, Landlock lets a file be emptied by an `open` that is not for writing.
    for &(call, flags) in [(c::SYS_openat, 2)].iter().chain(older::OPEN) {
        for mode in [c::O_RDONLY, c::O_WRONLY | c::O_RDWR] {
            calls.add(call, flags, masked(0b11 | c::O_TRUNC), mode | c::O_TRUNC)?;
        }
    }
    Ok(calls)
}

fn pretences(group: i32) -> Result<Calls, BackendError> {
    let mut calls = Calls::all(IGNORED.iter().chain(older::IGNORED));
    calls.add(c::SYS_setpgid, 1, Ne, group)?;
    Ok(calls)
}

fn masked(bits: i32) -> SeccompCmpOp {
    MaskedEq(bits as u64)
}

/// Each call with the cases of it that are meant, or with none if all are.
struct Calls(BTreeMap<c_long, Vec<SeccompRule>>);

impl Calls {
    fn all<'a>(calls: impl Iterator<Item = &'a c_long>) -> Self {
        Self(calls.map(|call| (*call, Vec::new())).collect())
    }

    fn add(
        &mut self,
        call: c_long,
        argument: u8,
        test: SeccompCmpOp,
        value: i32,
    ) -> Result<(), BackendError> {
        let case = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?;
        self.0.entry(call).or_default().push(SeccompRule::new(vec![case])?);
        Ok(())
    }

    fn answered_with(self, error: i32) -> Result<BpfProgram, BackendError> {
        let answer = SeccompAction::Errno(error as u32);
        SeccompFilter::new(self.0, SeccompAction::Allow, answer, ARCH.try_into()?)?.try_into()
    }
}

/// `seccompiler` cannot state a range. This one also covers x32, whose calls have other numbers.
fn no_new_calls() -> BpfProgram {
    let step = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(c::BPF_LD | c::BPF_W | c::BPF_ABS, 0, 0),
        step(c::BPF_JMP | c::BPF_JGE | c::BPF_K, FIRST_NEW_CALL, 1),
        step(c::BPF_RET | c::BPF_K, c::SECCOMP_RET_ERRNO | c::ENOSYS as u32, 0),
        step(c::BPF_RET | c::BPF_K, c::SECCOMP_RET_ALLOW, 0),
    ]
}
