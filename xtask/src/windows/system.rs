//! Building programs for Windows, and running them there or under Wine.

use std::{
    ffi::OsString,
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};

use crate::{
    shell::{cargo_in, watch},
    tools::{MINGW, WINDOWS, add_target, debian},
    workspace_root,
};

pub struct Windows {
    pub pvz: PathBuf,
    /// The second implementation, which makes mistakes on request.
    pub naive: PathBuf,
    /// The folder of Wine's drive and registry, unless this is Windows.
    prefix: Option<PathBuf>,
}

/// What a program did. The text is all that it printed.
pub struct Ran {
    pub code: Option<i32>,
    pub text: String,
}

impl Windows {
    /// Builds the programs into `folder`, and starts Wine if it is needed.
    pub fn start(folder: &Path) -> Result<Self> {
        let prefix = (!cfg!(windows)).then(|| folder.join("wine"));
        let mut target = Vec::new();
        if prefix.is_some() {
            add_target(WINDOWS)?;
            debian(&[MINGW], &["gcc-mingw-w64-x86-64-win32"])?;
            debian(&["wine"], &["wine", "wine64"])?;
            target = vec!["--target", WINDOWS];
        }
        let (root, built) = (workspace_root(), workspace_root().join("target"));
        let mut cargo = cargo_in(root);
        cargo.args(["build", "--locked", "--package=pvz-cli", "--target-dir"]).arg(&built);
        watch(cargo.args(&target))?;

        let programs = folder.join("Mis programas");
        fs::create_dir_all(&programs)?;
        let system =
            Self { pvz: programs.join("pvz.exe"), naive: programs.join("naive.exe"), prefix };
        fs::copy(built.join(target.last().unwrap_or(&"")).join("debug/pvz.exe"), &system.pvz)?;
        // It has no dependencies, and cargo would first build all those of the chores.
        let mut rustc = Command::new("rustc");
        rustc.arg(root.join("xtask/tests/programs/naive.rs")).arg("--edition=2024");
        watch(rustc.args(&target).arg("-o").arg(&system.naive))?;
        if let Some(prefix) = &system.prefix {
            start_wine(prefix, &programs)?;
        }
        Ok(system)
    }

    /// The words that run a Windows program.
    pub fn launcher(&self, program: &Path) -> Vec<OsString> {
        let Some(prefix) = &self.prefix else { return vec![program.into()] };
        let mut words = Vec::from(["env", "WINEDEBUG=-all", "LC_ALL=C.UTF-8"].map(OsString::from));
        words.push(["WINEPREFIX=".as_ref(), prefix.as_os_str()].into_iter().collect());
        words.extend(["wine".into(), program.into()]);
        words
    }

    pub fn command(&self, program: &Path) -> Command {
        let words = self.launcher(program);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }

    /// A path as a Windows program would write it. Wine has the root as its drive Z.
    pub fn path(&self, path: &Path) -> String {
        match self.prefix {
            Some(_) => format!("Z:{}", path.display()).replace('/', "\\"),
            None => path.display().to_string(),
        }
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        if let Some(prefix) = &self.prefix {
            _ = wine(prefix, "wineserver").arg("--kill").status();
        }
    }
}

/// It goes through files, since one of Wine's own services could inherit a pipe and keep it open.
pub fn run(command: &mut Command, input: &str) -> Result<Ran> {
    let (mut typed, mut printed) = (tempfile::tempfile()?, tempfile::tempfile()?);
    typed.write_all(input.as_bytes())?;
    typed.rewind()?;
    command.stdin(typed).stdout(printed.try_clone()?).stderr(printed.try_clone()?);
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    printed.rewind()?;
    Ok(Ran { code: status.code(), text: std::io::read_to_string(printed)? })
}

fn start_wine(prefix: &Path, programs: &Path) -> Result<()> {
    let mut gcc = Command::new(MINGW);
    gcc.arg("-shared").arg(workspace_root().join("xtask/src/windows/random.c")).arg("-ladvapi32");
    watch(gcc.arg("-o").arg(programs.join("bcryptprimitives.dll")))?;
    fs::create_dir_all(prefix)?;
    // A server that stays spares each run a second of starting up.
    watch(wine(prefix, "wineserver").arg("--persistent"))?;
    watch(wine(prefix, "wineboot").arg("--init"))
}

fn wine(prefix: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    // Without this, it would offer to download .NET and a browser.
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}
