//! What the toolchain links in, which cargo does not list.

use std::path::Path;

use anyhow::{Context, Result};
use regex_lite::Regex;

use super::{Build, Work, read, standard_texts};

/// The library itself, its tables of Unicode, and the compiler's built-in functions.
const RUST: &str = "(MIT OR Apache-2.0) AND Unicode-3.0 AND Apache-2.0 WITH LLVM-exception";

struct Runtime {
    name: &'static str,
    source: Source,
}

enum Source {
    /// The standard texts of these licences.
    Standard(&'static str),
    /// The copyright file of this package of Debian's, and the standard texts that it points to.
    Debian(&'static str, Option<&'static str>),
}

const MUSL: Runtime = Runtime { name: "musl", source: Source::Debian("musl", None) };
const GLIBC: Runtime = Runtime {
    name: "the GNU C Library",
    source: Source::Debian("libc6", Some("LGPL-2.1-or-later")),
};
const MINGW: Runtime =
    Runtime { name: "MinGW-w64's runtime", source: Source::Debian("mingw-w64-common", None) };
const LLVM: Runtime = Runtime {
    name: "LLVM's libunwind and compiler-rt",
    source: Source::Standard("Apache-2.0 WITH LLVM-exception"),
};
const GCC: Runtime = Runtime {
    name: "GCC's runtime library",
    source: Source::Standard("GPL-3.0-or-later WITH GCC-exception-3.1"),
};

pub fn of(build: &Build<'_>) -> Result<Vec<Work>> {
    let linked = if build.is_static { linked_into(build.target) } else { &[] };
    [rust(build.sysroot)].into_iter().chain(linked.iter().map(Runtime::work)).collect()
}

/// What a static build holds. Microsoft's runtime asks for no notice.
fn linked_into(target: &str) -> &'static [Runtime] {
    match target {
        _ if target.ends_with("linux-musl") => &[MUSL, LLVM],
        _ if target.ends_with("linux-gnu") => &[GLIBC, GCC],
        _ if target.ends_with("windows-gnu") => &[MINGW, GCC],
        _ => &[],
    }
}

impl Runtime {
    fn work(&self) -> Result<Work> {
        let (terms, texts) = match self.source {
            Source::Standard(terms) => (terms, standard_texts(terms)?),
            Source::Debian(package, terms) => {
                let file = Path::new("/usr/share/doc").join(package).join("copyright");
                let lacking =
                    || format!("the notices of {} need Debian's package {package}", self.name);
                let mut texts = terms.map(standard_texts).transpose()?.unwrap_or_default();
                texts.insert(read(&file).with_context(lacking)?);
                (terms.unwrap_or("the terms in its copyright file"), texts)
            }
        };
        Ok(Work { name: self.name.to_owned(), terms: terms.to_owned(), texts })
    }
}

fn rust(sysroot: &Path) -> Result<Work> {
    let mut texts = standard_texts(RUST)?;
    // A system's own Rust may lack this file.
    let file = sysroot.join("share/doc/rust/COPYRIGHT-library.html");
    if file.is_file() {
        texts.insert(without_markup(&read(&file)?)?);
    }
    let terms = format!("{RUST}. Copyright The Rust Project Developers, and Unicode, Inc.");
    Ok(Work { name: "Rust's standard library".to_owned(), terms, texts })
}

fn without_markup(html: &str) -> Result<String> {
    let text = Regex::new("(?s)<head>.*</head>|<[^>]*>")?.replace_all(html, "");
    let text = Vec::from_iter(text.lines().map(str::trim)).join("\n");
    let text = Regex::new("\n{3,}")?.replace_all(text.trim(), "\n\n");
    Ok(html_escape::decode_html_entities(&text).into_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn rusts_notices_are_plain_text_with_the_licences_that_they_only_name() {
        let sysroot = tempfile::tempdir().unwrap();
        let folder = sysroot.path().join("share/doc/rust");
        fs::create_dir_all(&folder).unwrap();
        let html =
            "<head><title>x</title></head>\n <p><b>By:</b> A &#60;a&#62;</p>\n\n \n<pre>B</pre>";
        fs::write(folder.join("COPYRIGHT-library.html"), html).unwrap();
        let texts = super::rust(sysroot.path()).unwrap().texts;
        assert!(texts.contains("By: A <a>\n\nB"));
        for title in ["UNICODE LICENSE V3", "LLVM Exceptions", "MIT License"] {
            assert!(texts.iter().any(|text| text.contains(title)), "{title}");
        }
    }
}
