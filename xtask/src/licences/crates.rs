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
    let mut texts = texts_in(folder, !package["links"].is_null())?;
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

/// The licence files of a crate. Some keep them in a folder. One that `links` a native library may
/// bundle its source, with that library's own licence.
fn texts_in(folder: &Path, links: bool) -> Result<BTreeSet<String>> {
    let is_licence = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        NAMES.iter().any(|start| name.starts_with(start))
    };
    let places = WalkDir::new(folder).min_depth(1).max_depth(if links { usize::MAX } else { 1 });
    let mut texts = BTreeSet::new();
    for place in places {
        let found = Some(place?).filter(is_licence);
        for entry in found.iter().flat_map(|it| WalkDir::new(it.path())) {
            let entry = entry?;
            if entry.file_type().is_file() {
                texts.insert(read(entry.path())?);
            }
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
    fn a_bundled_library_brings_its_own_licence() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("c_src/root")).unwrap();
        for (name, text) in
            [("LICENSE", "Ours."), ("c_src/root/LICENSE", "Theirs."), ("c_src/root/root.c", "")]
        {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let texts = |links| Vec::from_iter(super::texts_in(folder.path(), links).unwrap());
        assert_eq!(texts(true), ["Ours.", "Theirs."]);
        assert_eq!(texts(false), ["Ours."]);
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
