//! Checks that what was written against a release still works with the code at hand.

mod items;

use std::{
    collections::BTreeMap,
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use pvz_check::Case;
use serde_json::Value;

use crate::{
    shell::{cargo, output},
    workspace_root,
};

/// Each release, with its commit.
const RELEASES: &[(&str, &str)] = &[("1.0.0", "6e050e5"), ("1.1.0", "4173e28")];

/// The folder of each library, by name.
type Libraries = BTreeMap<String, PathBuf>;

pub fn run(out: &mut impl Write) -> Result<()> {
    let scratch = workspace_root().join("target/released");
    for (version, commit) in RELEASES {
        // Cargo would take what it built of the one for the other.
        ensure!(*version != env!("CARGO_PKG_VERSION"), "raise the version: {version} is released");
        let release = Release::unpack(commit, &scratch)?;

        writeln!(out, "Looking for every public item of {version}")?;
        let released = items::documented(&release.root, &scratch)?;
        let current = items::documented(workspace_root(), &scratch)?;
        let gone: Vec<&str> = released.difference(&current).map(String::as_str).collect();
        ensure!(gone.is_empty(), "these items of {version} are gone:\n{}", gone.join("\n"));

        writeln!(out, "Building the crates of {version}, each on today's crates below it")?;
        release.depend_on_today(version)?;
        release.check(&["--lib", "--bins"])?;

        writeln!(out, "Building the tests, examples and benchmarks of {version}")?;
        release.stand_in_for_today()?;
        release.check(&["--all-targets"])?;

        writeln!(out, "Replaying the transcripts of {version}")?;
        release.replay_transcripts()?;
        writeln!(out, "{version} still works, with all {} of its items.", released.len())?;
    }
    Ok(())
}

/// A copy of a release's source.
struct Release<'a> {
    root: PathBuf,
    scratch: &'a Path,
    libraries: Libraries,
    today: Libraries,
}

impl<'a> Release<'a> {
    fn unpack(commit: &str, scratch: &'a Path) -> Result<Self> {
        let (root, archive) = (scratch.join(commit), scratch.join("release.tar"));
        if root.exists() {
            fs::remove_dir_all(&root)?;
        }
        fs::create_dir_all(&root)?;
        let mut git = Command::new("git");
        output(
            git.args(["archive", commit, "--output"]).arg(&archive).current_dir(workspace_root()),
        )
        .context("this check needs the project's whole history")?;
        // With the files' own dates, cargo would take them for what it built last time.
        output(Command::new("tar").arg("-xmf").arg(&archive).current_dir(&root))?;
        let today = libraries(workspace_root(), scratch)?;
        Ok(Self { libraries: libraries(&root, scratch)?, today, root, scratch })
    }

    fn today(&self, name: &str) -> Result<&PathBuf> {
        self.today.get(name).with_context(|| format!("the crate {name} is gone"))
    }

    /// Points every dependency on a crate of the workspace at today's.
    fn depend_on_today(&self, version: &str) -> Result<()> {
        let path = self.root.join("Cargo.toml");
        // One lock file cannot hold two packages with the same name and version.
        let mut manifest = fs::read_to_string(&path)?
            .replace(&format!("\nversion = \"{version}\""), "\nversion = \"0.0.0\"");
        for (name, folder) in &self.libraries {
            let old = format!("path = {:?}", folder.strip_prefix(&self.root)?);
            manifest = manifest.replace(&old, &format!("path = {:?}", self.today(name)?));
        }
        // A profile would not know which of the two it means.
        fs::write(path, manifest.split("\n[profile").next().unwrap_or_default())?;
        fs::copy(workspace_root().join("Cargo.lock"), self.root.join("Cargo.lock"))?;
        Ok(())
    }

    /// Makes each library no more than today's under the same name.
    fn stand_in_for_today(&self) -> Result<()> {
        for (name, folder) in &self.libraries {
            fs::write(folder.join("src/lib.rs"), "//! Today's crate.\npub use today::*;\n")?;
            let mut manifest = fs::File::options().append(true).open(folder.join("Cargo.toml"))?;
            let today = self.today(name)?;
            writeln!(manifest, "\n[dependencies.today]\npackage = {name:?}\npath = {today:?}")?;
        }
        Ok(())
    }

    fn check(&self, targets: &[&str]) -> Result<()> {
        output(cargo(&self.root, self.scratch).args(["check", "--workspace"]).args(targets))?;
        Ok(())
    }

    fn replay_transcripts(&self) -> Result<()> {
        for folder in fs::read_dir(self.root.join("pvz-cli/tests/transcripts"))? {
            let folder = folder?.path();
            drop_listings_of_extras(&folder)?;
            output(
                Command::new(env::current_exe()?).args(["test-transcripts", "--dir"]).arg(folder),
            )?;
        }
        Ok(())
    }
}

/// `help all` lists every command, so it grows with each release.
fn drop_listings_of_extras(folder: &Path) -> Result<()> {
    for case in Case::load_all(folder)? {
        if String::from_utf8_lossy(&case.input).contains("help all") {
            for part in ["input", "expected"] {
                fs::remove_file(folder.join(format!("{}-{part}.txt", case.name)))?;
            }
        }
    }
    Ok(())
}

fn libraries(root: &Path, scratch: &Path) -> Result<Libraries> {
    let metadata =
        output(cargo(root, scratch).args(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let library = |package: &Value| {
        let folder = Path::new(package["manifest_path"].as_str()?).parent()?;
        let name = package["name"].as_str()?;
        // No Rust program can depend on one that is built only for another language.
        let targets = package["targets"].as_array()?.iter();
        let mut kinds = targets.filter_map(|target| target["kind"].as_array()).flatten();
        kinds
            .any(|kind| kind == "lib" || kind == "rlib")
            .then(|| (name.to_owned(), folder.to_owned()))
    };
    Ok(metadata["packages"].as_array().into_iter().flatten().filter_map(library).collect())
}
