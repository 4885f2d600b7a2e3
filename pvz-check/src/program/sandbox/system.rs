//! A system on which no program can be confined. On Linux, `linux` takes the place of this file.

use std::{io, path::PathBuf, process::Command};

use super::{Family, Permit, Scratch};

pub(super) enum System {}

impl System {
    pub fn hiding(_: &[PathBuf]) -> Result<Self, String> {
        Err("that takes Linux, on x86-64 or Arm64".to_owned())
    }

    pub fn start(
        &self,
        _: &mut Command,
        _: &[PathBuf],
        _: &Permit,
        _: &Scratch,
    ) -> io::Result<Family> {
        match *self {}
    }
}

pub(super) fn memory_of_each(_: &Family) -> Vec<u64> {
    Vec::new()
}
