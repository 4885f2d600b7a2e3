//! A process with all that it starts: a process group on Unix, and a job object on Windows.

use std::{
    io,
    process::{Command, ExitStatus},
};

/// Dropping it ends them all.
#[cfg(not(windows))]
pub(super) struct Family(std::process::Child);

#[cfg(not(windows))]
impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

#[cfg(not(windows))]
impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Dropping it ends them all, and so does the end of this process.
#[cfg(windows)]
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
}

#[cfg(windows)]
impl Drop for Family {
    fn drop(&mut self) {
        _ = self.0.kill();
    }
}
