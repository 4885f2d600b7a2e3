//! The crates that a package is built from.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;
use walkdir::WalkDir;

use super::{Build, Work, read, standard_texts};
use crate::{
    shell::{cargo_in, output},
    workspace_root,
};

/// How the name of a licence file starts.
const NAMES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];

pub fn of(build: &Build<'_>) -> Result<Vec<Work>> {
    let Build { package, features, target, .. } = *build;
    let cargo = |words: &[&str]| {
        output(cargo_in(workspace_root()).args(words).args(["--locked", "--features", features]))
    };
    // The metadata has the features of the whole workspace, so only the tree says what is used.
    let tree = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"];
    let tree = cargo(&[&tree[..], &["--package", package, "--target", target]].concat())?;
    let used: BTreeSet<(&str, &str)> = tree.lines().filter_map(name_and_version).collect();
    let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let is_wanted = |it: &&Value| {
        !it["source"].is_null() && used.contains(&(field(it, "name"), field(it, "version")))
    };
    packages.iter().filter(is_wanted).map(work).collect()
}

fn field<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(" v")?;
    Some((name, rest.split(' ').next()?))
}

fn work(package: &Value) -> Result<Work> {
    let name = format!("{} {}", field(package, "name"), field(package, "version"));
    let mut terms = field(package, "license").to_owned();
    let folder = Path::new(field(package, "manifest_path")).parent().context("no folder")?;
    let mut texts = texts_in(folder)?;
    if texts.is_empty() {
        texts = standard_texts(&terms).with_context(|| format!("{name} has no licence text"))?;
        let authors = package["authors"].as_array().into_iter().flatten();
        let authors = Vec::from_iter(authors.filter_map(Value::as_str));
        let holders =
            if authors.is_empty() { "its authors".to_owned() } else { authors.join(", ") };
        terms += &format!(". Copyright {holders}");
    }
    Ok(Work { name, terms, texts })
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
            texts.insert(read(entry.path())?);
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use serde_json::json;

    fn work(folder: &Path, licence: &str) -> anyhow::Result<super::Work> {
        let manifest = folder.join("Cargo.toml");
        super::work(
            &json!({ "name": "leaf", "version": "1.0.0", "license": licence, "authors": ["The Leaf Team"], "manifest_path": manifest }),
        )
    }

    #[test]
    fn a_crate_has_its_own_files_or_else_the_standard_texts() {
        let folder = tempfile::tempdir().unwrap();
        let bare = work(folder.path(), "MIT/Apache-2.0").unwrap();
        assert_eq!(bare.terms, "MIT/Apache-2.0. Copyright The Leaf Team");
        let titles = Vec::from_iter(bare.texts.iter().filter_map(|it| it.lines().next()));
        assert_eq!(titles, ["Apache License", "MIT License"]);

        fs::write(folder.path().join("COPYING"), "Our own words.\r\n").unwrap();
        assert_eq!(Vec::from_iter(work(folder.path(), "MIT").unwrap().texts), ["Our own words."]);
    }

    #[test]
    fn a_crate_with_no_text_at_all_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        for licence in ["", "LicenseRef-Secret"] {
            let error = work(folder.path(), licence).err().unwrap();
            assert_eq!(error.to_string(), "leaf 1.0.0 has no licence text");
        }
    }
}
