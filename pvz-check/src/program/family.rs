//! A process with all that it starts: a process group on Unix, and a job object on Windows.

#[cfg(unix)]
use std::os::unix::process::CommandExt;
use std::{
    io,
    process::{Command, ExitStatus},
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

/// Dropping it ends them all.
#[cfg(unix)]
#[derive(Debug)]
pub(super) struct Family {
    first: std::process::Child,
    /// The leader of the group, where that is not the first process.
    guard: Option<std::process::Child>,
}

#[cfg(unix)]
impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { first: command.process_group(0).spawn()?, guard: None })
    }

    /// Has `start` put a process in a group that exists already, so that it can be kept from making
    /// one. The group's leader ends them all when this process ends, even by SIGKILL.
    #[cfg(target_os = "linux")]
    pub fn start_guarded(
        start: impl FnOnce(i32) -> io::Result<std::process::Child>,
    ) -> io::Result<Self> {
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "trap '' HUP; read -r _; kill -9 0"]).env_clear();
        let mut guard = guard.stdin(std::process::Stdio::piped()).process_group(0).spawn()?;
        match start(guard.id().cast_signed()) {
            Ok(first) => Ok(Self { first, guard: Some(guard) }),
            Err(error) => guard.wait().and(Err(error)),
        }
    }

    #[cfg(target_os = "linux")]
    pub fn has(&self, process: Pid) -> bool {
        // rustix cannot return the 0 that a thread of the kernel has for a group.
        let stat = std::fs::read(format!("/proc/{process}/stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        let group = stat.rsplit_once(") ").and_then(|(_, fields)| fields.split(' ').nth(2));
        group == Some(&self.group().to_string())
    }

    fn group(&self) -> Pid {
        Pid::from_child(self.guard.as_ref().unwrap_or(&self.first))
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.first.try_wait()
    }

    pub fn kill(&mut self) {
        _ = kill_process_group(self.group(), Signal::KILL);
        _ = self.first.kill();
    }
}

#[cfg(unix)]
impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
        _ = self.first.wait();
        _ = self.guard.as_mut().map(std::process::Child::wait);
    }
}

/// Dropping it ends them all, and so does the end of this process.
#[cfg(windows)]
#[derive(Debug)]
pub(super) struct Family(Box<dyn process_wrap::std::ChildWrapper>);

#[cfg(windows)]
impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};
        let mut wrapped = CommandWrap::from(std::mem::replace(command, Command::new("")));
        let child = wrapped.wrap(KillOnDrop).wrap(JobObject).spawn();
        *command = wrapped.into_command();
        child.map(Self)
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    pub fn kill(&mut self) {
        _ = self.0.kill();
    }
}

#[cfg(windows)]
impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}
