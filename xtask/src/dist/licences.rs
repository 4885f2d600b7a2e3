//! The licences of the project, and of all that is compiled into it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;
use walkdir::WalkDir;

use super::archive::Archive;
use crate::{
    shell::{cargo_in, output},
    tools::sysroot,
    workspace_root,
};

/// How the name of a licence file starts.
const NAMES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];
const RULE: &str =
    "================================================================================";

pub fn add(archive: &mut Archive, package: &str, target: &str) -> Result<()> {
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        archive.add_file(name, &workspace_root().join(name))?;
    }
    archive.add("THIRD-PARTY-LICENSES.txt", of_dependencies(package, target)?);
    // Not every distribution of Rust has this file.
    let of_rust = sysroot()?.join("share/doc/rust/COPYRIGHT-library.html");
    if of_rust.is_file() {
        archive.add_file("THIRD-PARTY-LICENSES-RUST.html", &of_rust)?;
    }
    Ok(())
}

/// A list of the crates, and then each licence text once, under the crates that have it.
fn of_dependencies(package: &str, target: &str) -> Result<String> {
    let cargo = |words: &[&str]| output(cargo_in(workspace_root()).args(words).arg("--locked"));
    let tree = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"];
    let tree = cargo(&[&tree[..], &["--package", package, "--target", target]].concat())?;
    let used: BTreeSet<(&str, &str)> = tree.lines().filter_map(name_and_version).collect();
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut list =
        "pvz is built with Rust's standard library and with these crates.\n\n".to_owned();
    let mut texts: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for it in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| it[key].as_str().unwrap_or_default();
        let is_own = it["source"].is_null();
        if is_own || !used.contains(&(field("name"), field("version"))) {
            continue;
        }
        let title = format!("{} {}", field("name"), field("version"));
        let own = texts_in(Path::new(field("manifest_path")).parent().context("no folder")?)?;
        let remark = if own.is_empty() { " (the crate holds no licence file)" } else { "" };
        list += &format!("{title}: {}{remark}\n", field("license"));
        own.into_iter().for_each(|text| texts.entry(text).or_default().push(title.clone()));
    }
    let sections = texts
        .into_iter()
        .map(|(text, titles)| format!("\n{RULE}\n{}\n{RULE}\n\n{text}\n", titles.join("\n")));
    Ok(list + &sections.collect::<String>())
}

fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(" v")?;
    Some((name, rest.split(' ').next()?))
}

/// The licence files of a crate. Some keep them in a folder.
fn texts_in(folder: &Path) -> Result<BTreeSet<String>> {
    let is_licence = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.depth() != 1 || NAMES.iter().any(|start| name.starts_with(start))
    };
    let mut texts = BTreeSet::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_licence) {
        let entry = entry?;
        if entry.file_type().is_file() {
            texts.insert(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}
