//! Confinement on Linux: Landlock for files, and seccomp for the rest.
//!
//! Both bind one thread and all that it starts, for good. So a thread that is made for the purpose
//! confines itself and starts the program, and the checker stays free.

mod calls;
mod files;
mod public;

use std::{
    fs, io,
    os::unix::process::CommandExt,
    panic,
    path::PathBuf,
    process::{Child, Command},
    thread,
};

use public::Public;
use rustix::{
    param::page_size,
    process::{Pid, Resource, Rlimit, prlimit},
    thread::{CapabilitySet, CapabilitySets, set_capabilities},
};

use super::{Family, Permit, Scratch};

const MAX_FILE_BYTES: u64 = 1 << 30;

pub(super) struct System {
    public: Public,
    scopes_signals: bool,
}

impl System {
    /// Says why not, if programs cannot be confined here.
    pub fn hiding(hidden: &[PathBuf]) -> Result<Self, String> {
        if !files::has_landlock() {
            return Err("this kernel has no Landlock, or has it switched off".to_owned());
        }
        let system = Self { public: Public::less(hidden), scopes_signals: files::scopes_signals() };
        let trial = on_own_thread(|| system.confine_thread(&[], 0));
        trial.map(|()| system).map_err(|error| error.to_string())
    }

    pub fn start(
        &self,
        command: &mut Command,
        allowed: &[PathBuf],
        permit: &Permit,
        scratch: &Scratch,
    ) -> io::Result<Family> {
        let grants = files::grants(&self.public, allowed, permit, scratch);
        Family::start_guarded(|group| {
            on_own_thread(|| {
                self.confine_thread(&grants, group)?;
                command.process_group(group).spawn()
            })
            .inspect(limit_files)
        })
    }

    fn confine_thread(&self, grants: &[files::Grant], group: i32) -> io::Result<()> {
        files::restrict(grants).map_err(io::Error::other)?;
        // Root's program is to have none of root's powers.
        let none = CapabilitySet::empty();
        let powers = CapabilitySets { effective: none, permitted: none, inheritable: none };
        set_capabilities(None, powers)?;
        calls::restrict(group, self.scopes_signals).map_err(io::Error::other)
    }
}

fn on_own_thread<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, work)?;
        thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

/// Against a mistake that would fill the disk. It fails only if the program has ended already.
fn limit_files(child: &Child) {
    for (resource, bytes) in [(Resource::Fsize, MAX_FILE_BYTES), (Resource::Core, 0)] {
        let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
        _ = prlimit(Some(Pid::from_child(child)), resource, limit);
    }
}

/// The bytes that each process of a family has in memory. A limit from `setrlimit` would be for one
/// process, and would count what is only reserved.
pub(super) fn memory_of_each(family: &Family) -> Vec<u64> {
    let memory = |entry: fs::DirEntry| {
        let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        if !family.has(process) {
            return None;
        }
        // Once the first thread has ended, only the others tell.
        let threads = fs::read_dir(entry.path().join("task")).ok()?.flatten();
        let mut pages = threads.filter_map(|thread| {
            let sizes = fs::read_to_string(thread.path().join("statm")).ok()?;
            sizes.split(' ').nth(1)?.parse::<u64>().ok()
        });
        Some(pages.find(|pages| *pages > 0).unwrap_or(0) * page_size() as u64)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(memory).collect()
}
