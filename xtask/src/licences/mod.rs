//! The licences of all that is linked into a download. Nothing has to be built to write them.

mod crates;
mod runtimes;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use spdx::{Expression, ParseMode};

use crate::workspace_root;

/// What the notices are called in a download.
pub const FILE: &str = "THIRD-PARTY-LICENSES.txt";
/// The project's own licences.
pub const OWN: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

const RULE: &str = "========================================";

/// A package as it is built for a download.
pub struct Build<'a> {
    pub package: &'a str,
    pub features: &'a str,
    pub target: &'a str,
    /// Whether the C library is linked in.
    pub is_static: bool,
    /// The folder of the Rust that builds it.
    pub sysroot: &'a Path,
}

/// One thing that is linked in.
struct Work {
    name: String,
    /// Its licence in a line, and whose it is if its texts do not say.
    terms: String,
    texts: BTreeSet<String>,
}

impl Build<'_> {
    /// A list of the works, and then each text once, under the works that have it.
    pub fn notices(&self) -> Result<String> {
        let own = OWN.iter().map(|name| read(&workspace_root().join(name)));
        let own = Work {
            name: "pvz".to_owned(),
            terms: env!("CARGO_PKG_LICENSE").to_owned(),
            texts: own.collect::<Result<_>>()?,
        };
        let works = [own].into_iter().chain(runtimes::of(self)?).chain(crates::of(self)?);

        let mut notices =
            "This program is made of the works below. Their licences follow.\n\n".to_owned();
        let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for Work { name, terms, texts } in works {
            notices += &format!("{name}: {terms}\n");
            texts.into_iter().for_each(|text| holders.entry(text).or_default().push(name.clone()));
        }
        let mut sections = Vec::from_iter(holders);
        sections.sort_by_key(|(text, _)| text.len());
        for (text, names) in sections {
            notices += &format!("\n{RULE}\n{}\n{RULE}\n\n{text}\n", names.join("\n"));
        }
        Ok(notices)
    }
}

/// The standard text of each licence and exception that an SPDX expression names.
fn standard_texts(terms: &str) -> Result<BTreeSet<String>> {
    let expression = Expression::parse_mode(terms, ParseMode::LAX)?;
    let mut texts = BTreeSet::new();
    for it in expression.requirements() {
        let licence =
            it.req.license.id().with_context(|| format!("{} has no standard text", it.req))?;
        let exception = it.req.addition.as_ref().and_then(|addition| addition.id());
        let both = [licence.text()].into_iter().chain(exception.map(|it| it.text()));
        texts.extend(both.map(|text| text.trim().to_owned()));
    }
    Ok(texts)
}

fn read(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").trim().to_owned())
}
