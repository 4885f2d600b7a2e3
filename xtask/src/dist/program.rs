//! `pvz` itself, with its completions, man pages and manual.

use std::{env, io::Write, path::Path, process::Command};

use anyhow::{Result, anyhow};

use super::{Made, VERSION, archive::Archive};
use crate::{
    licences::Build,
    shell::{cargo, output, watch},
    tools::{MINGW, WINDOWS, add_target, on_path, sysroot},
    workspace_root,
};

const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "pvz.bash"), ("zsh", "_pvz"), ("fish", "pvz.fish"), ("powershell", "_pvz.ps1")];

pub const WINDOWS_TARGET: &str = if cfg!(windows) { "x86_64-pc-windows-msvc" } else { WINDOWS };

pub fn musl_target() -> String {
    format!("{}-unknown-linux-musl", env::consts::ARCH)
}

pub fn notices(target: &str) -> Result<String> {
    Build { package: "pvz-cli", features: "", target, is_static: true, sysroot: &sysroot()? }
        .notices()
}

pub fn for_linux(folder: &Path, out: &mut impl Write) -> Result<Made> {
    if !cfg!(target_os = "linux") {
        return Ok(Made::Skipped(anyhow!("it can only be built on Linux")));
    }
    let mut target = musl_target();
    if let Err(why) = add_target(&target) {
        writeln!(out, "Linking glibc statically in the place of musl, since {why}.")?;
        target = target.replace("musl", "gnu");
    }
    match notices(&target) {
        Ok(notices) => build(&target, "pvz", notices)?.write_tar(folder).map(|()| Made::Written),
        Err(why) => Ok(Made::Skipped(why)),
    }
}

pub fn for_windows(folder: &Path) -> Result<Made> {
    let target = WINDOWS_TARGET;
    if !cfg!(windows) && on_path(&[MINGW]).is_none() {
        let advice = "Debian has it in gcc-mingw-w64-x86-64";
        return Ok(Made::Skipped(anyhow!(
            "the cross compiler {MINGW} is not on the path ({advice})"
        )));
    }
    match add_target(target).and_then(|()| notices(target)) {
        Ok(notices) => build(target, "pvz.exe", notices)?.write_zip(folder).map(|()| Made::Written),
        Err(why) => Ok(Made::Skipped(why)),
    }
}

fn build(target: &str, program: &str, notices: String) -> Result<Archive> {
    let (root, scratch) = (workspace_root(), workspace_root().join("target/dist-build"));
    let mut cargo = cargo(root, &scratch);
    cargo.args(["build", "--release", "--locked", "--package=pvz-cli", "--target", target]);
    cargo.env("CARGO_PROFILE_RELEASE_STRIP", "true");
    watch(cargo.env("RUSTFLAGS", "-C target-feature=+crt-static"))?;

    let mut archive = Archive::new(format!("pvz-{VERSION}-{target}"));
    archive
        .add_program(program, &scratch.join("target").join(target).join("release").join(program))?;
    for page in ["README.md", "CHANGELOG.md", "ARCHITECTURE.md", "CONTRIBUTING.md"] {
        archive.add_file(page, &root.join(page))?;
    }
    for pages in ["docs/", "contributing/"] {
        archive.add_folder(pages, &root.join(pages))?;
    }
    for (shell, name) in COMPLETIONS {
        let script = output(Command::new(env::current_exe()?).args(["pvz", "completions", shell]))?;
        archive.add(&format!("completions/{name}"), script);
    }
    let pages = tempfile::tempdir()?;
    clap_mangen::generate_to(pvz_cli::command_line(), pages.path())?;
    archive.add_folder("man/man1/", pages.path())?;
    archive.add_licences(notices)?;
    Ok(archive)
}
