//! Checks the three ways in which other people get this code.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{
    shell::{cargo, output},
    workspace_root,
};

const WIN: &str = "Player wins!";
const UNPUBLISHED: [&str; 5] = ["xtask", "bundle-web", "manual", "pvz-web", "pvz-python"];

pub fn run(out: &mut impl Write) -> Result<()> {
    // Packaging a version twice would check against a stale copy, so all of this starts afresh.
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let root = workspace_root();

    writeln!(out, "Installing from git")?;
    let url = format!("file://{}", root.display());
    // A debug build shares its dependencies with the next step, and spares minutes of optimising.
    let installed = scratch.join("from-git");
    output(
        cargo(scratch, scratch)
            .args(["install", "--debug", "--locked", "--git", &url, "pvz-cli", "--root"])
            .arg(&installed),
    )?;
    play(&installed.join("bin/pvz"), scratch)?;

    writeln!(out, "Building from packages")?;
    let package = ["package", "--locked", "--workspace", "--no-verify", "--allow-dirty"];
    let excluded = UNPUBLISHED.map(|name| format!("--exclude={name}"));
    output(cargo(root, scratch).args(package).args(excluded))?;
    let unpacked = scratch.join("unpacked");
    let patches = unpack(&scratch.join("target/package"), &unpacked)?;
    fs::create_dir(unpacked.join(".cargo"))?;
    fs::write(unpacked.join(".cargo/config.toml"), format!("[patch.crates-io]\n{patches}"))?;
    output(cargo(&unpacked.join("pvz-cli"), scratch).arg("build"))?;
    play(&scratch.join("target/debug/pvz"), scratch)?;

    writeln!(out, "Depending on pvz-core alone")?;
    let user = scratch.join("user");
    fs::create_dir_all(user.join("src"))?;
    let manifest = "[package]\nname = \"user\"\nedition = \"2024\"\n\n[workspace]\n\n\
                    [dependencies]\npvz-core = { path = \"../unpacked/pvz-core\" }\n";
    fs::write(user.join("Cargo.toml"), manifest)?;
    fs::copy(root.join("pvz-core/examples/tiny_frontend.rs"), user.join("src/main.rs"))?;
    let printed = output(cargo(&user, scratch).arg("run"))?;
    ensure!(
        printed.contains("Game over."),
        "the scratch crate did not finish its game:\n{printed}"
    );
    Ok(writeln!(out, "All three work.")?)
}

/// Unpacks each `NAME-VERSION.crate` into `NAME`, and returns the patches that point at them.
fn unpack(packages: &Path, into: &Path) -> Result<String> {
    let mut patches = String::new();
    for entry in fs::read_dir(packages)? {
        let archive = entry?.path();
        let file_name = archive.file_name().unwrap_or_default().to_string_lossy();
        let Some((name, _)) = file_name.strip_suffix(".crate").and_then(|it| it.rsplit_once('-'))
        else {
            continue;
        };
        let folder = into.join(name);
        fs::create_dir_all(&folder)?;
        output(
            Command::new("tar")
                .args(["--strip-components=1", "-xzf"])
                .arg(&archive)
                .current_dir(&folder),
        )?;
        patches += &format!("{name} = {{ path = \"{name}\" }}\n");
    }
    Ok(patches)
}

/// Has a `pvz` solve a game and then win it.
fn play(pvz: &Path, scratch: &Path) -> Result<()> {
    let moves = scratch.join("moves.txt");
    fs::write(
        &moves,
        output(Command::new(pvz).args(["solve", "easy", "25"]).current_dir(scratch))?,
    )?;
    let printed = output(
        Command::new(pvz).args(["easy", "25"]).current_dir(scratch).stdin(File::open(moves)?),
    )?;
    ensure!(printed.trim_end().ends_with(WIN), "{} did not win its game", pvz.display());
    Ok(())
}
