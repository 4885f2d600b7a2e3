//! The little that must be known of a `.java` file to build it: its package, and its `main`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use encoding_rs::{Encoding, WINDOWS_1252};
use regex_lite::Regex;

use crate::tree;

const MAX_SOURCES: usize = 10_000;
const MAX_SOURCE_BYTES: u64 = 64 << 20;

const COMMENT: &str = r"//[^\r\n]*(?:[\r\n]|\z)|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/";
const LITERAL: &str = r#""""(?s:\\.|.)*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

static PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| regex(&format!(r"\A(?:\s|{COMMENT})*package\s+([^;/\\:]+);")));
static NO_CODE: LazyLock<Regex> = LazyLock::new(|| regex(&format!("{COMMENT}|{LITERAL}")));
static OUTLINE: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"[{}]|\b(?:class|enum|interface|record)\s+(?<class>[^\s<({]+)",
        r"|(?<modifiers>(?:\b(?:public|static|final|synchronized)\s+)*)\bvoid\s+main\s*",
        r"\((?<parameters>\s*|[^(),]*\bString\s*(?:\[|\.\.\.|[^\s(),]+\s*\[)[^(),]*)\)",
    ))
});

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and tested")
}

pub(super) struct Source {
    /// Within the submission.
    pub path: PathBuf,
    pub text: String,
    pub package: Vec<String>,
}

/// A `main` method.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub class: String,
    /// Whether it is `public static void main(String[])`, which any Java can start.
    pub is_classic: bool,
}

pub(super) fn read_all(folder: &Path) -> io::Result<Vec<Source>> {
    let (mut sources, mut bytes) = (Vec::new(), 0);
    for file in tree::shown_files(folder).filter(|file| tree::is_java(file)) {
        bytes += fs::metadata(&file)?.len();
        if sources.len() == MAX_SOURCES || bytes > MAX_SOURCE_BYTES {
            return Err(io::Error::other("it holds over 10,000 .java files, or 64 MiB of them"));
        }
        let path = file.strip_prefix(folder).map_err(io::Error::other)?;
        sources.push(Source::new(path, &fs::read(&file)?));
    }
    Ok(sources)
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, bytes: &[u8]) -> Self {
        let text = decode(bytes);
        let names = PACKAGE.captures(&text).map(|found| found[1].to_owned()).unwrap_or_default();
        let names = names.split('.').map(str::trim).filter(|name| !name.is_empty());
        Self { path: path.into(), package: names.map(str::to_owned).collect(), text }
    }

    /// Whether it is for JUnit, which is not at hand.
    pub fn is_test(&self) -> bool {
        self.text.contains("org.junit")
            && NO_CODE.replace_all(&self.text, " ").contains("org.junit")
    }

    /// The `main` method of a class at the top of the file, if there is one.
    pub fn entry(&self) -> Option<Entry> {
        if !self.text.contains("main") {
            return None;
        }
        let code = NO_CODE.replace_all(&self.text, " ");
        // From Java 25 a file may hold methods and no class.
        let file_name = self.path.file_stem()?.to_string_lossy().into_owned();
        let (mut depth, mut class, mut entries) = (0_u32, file_name.clone(), Vec::new());
        for found in OUTLINE.captures_iter(&code) {
            match (&found[0], found.name("class")) {
                ("{", _) => depth += 1,
                ("}", _) => depth = depth.saturating_sub(1),
                (_, Some(name)) if depth == 0 => name.as_str().clone_into(&mut class),
                (_, None) if depth <= 1 => entries.push(Entry {
                    class: if depth == 0 { &file_name } else { &class }.clone(),
                    is_classic: ["public", "static"]
                        .iter()
                        .all(|it| found["modifiers"].contains(it))
                        && !found["parameters"].trim().is_empty(),
                }),
                _ => {}
            }
        }
        entries.into_iter().min_by_key(|entry| (!entry.is_classic, entry.class != file_name))
    }
}

/// A project that has been through Eclipse on Windows holds Cp1252, often beside UTF-8 and even in
/// one file, and in names such as `añadir` too. So each byte that is not UTF-8 is read as Cp1252.
fn decode(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Some((utf_16, _)) = Encoding::for_bom(bytes) {
        return utf_16.decode(bytes).0.into_owned();
    }
    let pieces = bytes.utf8_chunks().flat_map(|chunk| {
        [chunk.valid().into(), WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0]
    });
    pieces.collect()
}

#[cfg(test)]
mod tests {
    use super::{Source, decode};

    fn entry(text: &str) -> Option<(String, bool)> {
        Source::new("File.java", text.as_bytes()).entry().map(|it| (it.class, it.is_classic))
    }

    #[test]
    fn a_main_method_is_found_however_it_is_spelled() {
        for (text, class, is_classic) in [
            ("class A { public static void main(String[] args) {} }", "A", true),
            ("class A<T>{static public final void\r\nmain (final String args[]) {}}", "A", true),
            ("class A {} enum B { X; public static void main(String... a) {} }", "B", true),
            (
                r#"class A { char c = '{'; String s = "\"/*{"; public static void main(String[] a) {} }"#,
                "A",
                true,
            ),
            ("class A { void main() {} }", "A", false),
            ("record P(int x) {} void main() {}", "File", false),
        ] {
            assert_eq!(entry(text), Some((class.to_owned(), is_classic)), "{text}");
        }
    }

    #[test]
    fn what_only_looks_like_one_is_not() {
        for text in [
            "class A { /** public static void main(String[] a) {} **/ }",
            "class A { // public static void main(String[] a) {}\r}",
            "class A { String s = \"\"\"\n void main() \"\"\"; }",
            "class A { static class B { public static void main(String[] a) {} } }",
            "class A { public static void main(int n) {} void main(String one) {} }",
        ] {
            assert_eq!(entry(text), None, "{text}");
        }
    }

    #[test]
    fn a_package_is_read_past_comments_and_is_never_a_path() {
        let package = |text: &str| Source::new("A.java", text.as_bytes()).package;
        assert_eq!(package("\u{feff}//package old;\n/* a */ package tp1 . p2;"), ["tp1", "p2"]);
        for text in ["// package a;\nclass A {}", "package ../../a;", "package c:a;", "package ..;"]
        {
            assert!(package(text).is_empty(), "{text}");
        }
    }

    #[test]
    fn cp1252_is_read_even_beside_utf_8() {
        assert_eq!(decode(b"a\xf1adir(\"\xe2\x94\x80\"); // \x80"), "añadir(\"─\"); // €");
        assert_eq!(decode(b"\xff\xfe\xf1\0"), "ñ");
    }
}
