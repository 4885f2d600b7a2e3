//! The little that must be known of a `.java` file to build it: its package, its types and its `main`.

use std::{
    collections::HashSet,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use encoding_rs::{Encoding, WINDOWS_1252};
use regex_lite::{Captures, Regex};

use crate::{case, tree};

const MAX_SOURCES: usize = 10_000;
const MAX_SOURCE_BYTES: u64 = 64 << 20;

const COMMENT: &str = r"//[^\r\n]*(?:[\r\n]|\z)|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/";
const LITERAL: &str = r#""""(?s:\\.|.)*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

static PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| regex(&format!(r"\A(?:\s|{COMMENT})*package\s+([^;/\\:]+);")));
static NO_CODE: LazyLock<Regex> = LazyLock::new(|| regex(&format!("{COMMENT}|{LITERAL}")));
static OUTLINE: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"[{}]|(?<public>\bpublic\s+(?:[a-z-]+\s+)*?@?)?",
        r"\b(?:class|enum|interface|record)\s+(?<class>[^\s<(){,;/\\:]+)",
        r"|(?<modifiers>(?:\b(?:public|static|final|synchronized)\s+)*)\bvoid\s+main\s*",
        r"\((?<parameters>\s*|[^(),]*\bString\s*(?:\[|\.\.\.|[^\s(),]+\s*\[)[^(),]*)\)",
    ))
});

static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\bimport\s+(?:static\s+)?(?<from>[^\s;]+)\.(?<name>[^\s;.]+)\s*;"));
static USE_OF_JUNIT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"@[\w.]*Test\b|\b(?:assert[A-Z]\w*|fail)\s*\("));

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed, and tested")
}

pub(super) struct Source {
    /// Within the submission.
    pub path: PathBuf,
    pub text: String,
    pub package: Vec<String>,
    /// What its file must be called, without `.java`.
    pub name: String,
    pub entry: Option<Entry>,
    /// The text with spaces in the place of comments and literals.
    code: String,
    /// Those at the top of the file.
    types: usize,
}

/// A `main` method.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Gives each source with an accent in its name the name of its type. A Mac or a zip from Windows
/// may have spelled it otherwise.
pub(in crate::program) fn mend_file_names(folder: &Path) -> io::Result<()> {
    let is_accented = |file: &PathBuf| file.file_name().is_some_and(|name| !name.is_ascii());
    let files = tree::shown_files(folder).filter(|file| tree::is_java(file)).filter(is_accented);
    for file in files.collect::<Vec<_>>() {
        let Ok(Some(bytes)) = case::read(&file) else { continue };
        let mended = file.with_file_name(Source::new(&file, &bytes).name + ".java");
        if !mended.exists() {
            fs::rename(file, mended)?;
        }
    }
    Ok(())
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, bytes: &[u8]) -> Self {
        let (path, text) = (path.into(), decode(bytes));
        let names = PACKAGE.captures(&text).map(|found| found[1].to_owned()).unwrap_or_default();
        let names = names.split('.').map(str::trim).filter(|name| !name.is_empty());
        let package = names.map(str::to_owned).collect();
        let blank = |found: &Captures<'_>| " ".repeat(found[0].len());
        let code = NO_CODE.replace_all(&text, blank).into_owned();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Outline { types, entries } = Outline::of(&code, &stem);
        // From Java 25 a file may hold methods and no class, and is then a class itself.
        let is_compact = entries.iter().any(|entry| entry.class == stem);
        let named = types.iter().min_by_key(|(name, is_public)| (!is_public, *name != stem));
        let name = named.filter(|_| !is_compact).map_or(&*stem, |(name, _)| name).to_owned();
        let entry = entries.into_iter().min_by_key(|it| (!it.is_classic, it.class != name));
        let types = types.len();
        Self { path, text, package, name, entry, code, types }
    }

    /// Where it belongs among the sources of a project.
    pub fn place(&self) -> String {
        [&self.package[..], std::slice::from_ref(&self.name)].concat().join("/") + ".java"
    }

    /// Whether it is for JUnit, which is not at hand.
    pub fn is_test(&self) -> bool {
        self.code.contains("junit.") && USE_OF_JUNIT.is_match(&self.code)
    }

    /// Whether it declares a type that cannot be found by the name of the file.
    pub fn hides_a_type(&self) -> bool {
        self.types > 1
    }

    /// The text without the imports that it does not use. An IDE adds those from libraries that only
    /// the student has.
    pub fn buildable(&self) -> String {
        let imports: Vec<Captures<'_>> = IMPORT.captures_iter(self.head()).collect();
        let end = imports.last().and_then(|last| last.get(0)).map_or(0, |last| last.end());
        let parts = |it: char| it.is_ascii() && !it.is_alphanumeric() && !matches!(it, '_' | '$');
        let words: HashSet<&str> = self.code[end..].split(parts).collect();
        let mut text = self.text.clone();
        for import in &imports {
            let is_used = match &import["name"] {
                "*" => !import["from"].contains("junit") || self.is_test(),
                name => words.contains(name),
            };
            if let Some(unused) = import.get(0).filter(|_| !is_used && !import[0].contains('\n')) {
                text.replace_range(unused.range(), &" ".repeat(unused.len()));
            }
        }
        text
    }

    fn head(&self) -> &str {
        self.code.split('{').next().unwrap_or_default()
    }

    /// A number that changes with anything but comments and spacing.
    pub fn digest(&self) -> u64 {
        let (mut bare, mut end) = (String::new(), 0);
        for found in NO_CODE.find_iter(&self.text) {
            bare.extend(self.text[end..found.start()].split_whitespace());
            bare.extend(found.as_str().lines().filter(|_| !found.as_str().starts_with('/')));
            end = found.end();
        }
        bare.extend(self.text[end..].split_whitespace());
        let mut hasher = DefaultHasher::new();
        bare.hash(&mut hasher);
        hasher.finish()
    }
}

/// What is at the top of a file.
#[derive(Default)]
struct Outline {
    /// Each with whether it is public.
    types: Vec<(String, bool)>,
    entries: Vec<Entry>,
}

impl Outline {
    fn of(code: &str, file_name: &str) -> Self {
        let (mut depth, mut outline) = (0_u32, Self::default());
        for found in OUTLINE.captures_iter(code) {
            match (&found[0], found.name("class")) {
                ("{", _) => depth += 1,
                ("}", _) => depth = depth.saturating_sub(1),
                (_, Some(name)) if depth == 0 => {
                    outline.types.push((name.as_str().to_owned(), found.name("public").is_some()));
                }
                (_, None) if depth <= 1 => {
                    let class = outline.types.last().filter(|_| depth == 1);
                    let has = |modifier| found["modifiers"].contains(modifier);
                    let has_parameters = !found["parameters"].trim().is_empty();
                    outline.entries.push(Entry {
                        class: class.map_or(file_name, |(name, _)| name).to_owned(),
                        is_classic: depth == 1 && has("public") && has("static") && has_parameters,
                    });
                }
                _ => {}
            }
        }
        outline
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
        Source::new("File.java", text.as_bytes()).entry.map(|it| (it.class, it.is_classic))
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
    fn a_file_is_named_after_its_type_whatever_packing_has_made_of_its_name() {
        for (file, text, name) in [
            ("Aran\u{303}a.java", "class Tela {} public final class Araña {}", "Araña"),
            ("╡rea.java", "enum Área {}", "Área"),
            ("_Aux.java", "@Deprecated(since = A.class) public @interface Aux {}", "Aux"),
            ("B.java", "class A {} class B { public class C {} }", "B"),
            ("Main.java", "record P() {} void main() {}", "Main"),
        ] {
            assert_eq!(Source::new(file, text.as_bytes()).name, name);
        }
    }

    #[test]
    fn an_import_that_is_not_used_is_left_out_and_lines_stay() {
        let text = "import org.junit.Test;\nimport static org.junit.Assert.*;\nimport a.List;\n\
                    import b.*;\nclass Tests { List l; } // @Test";
        let source = Source::new("A.java", text.as_bytes());
        let kept: Vec<_> = source.buildable().lines().map(|line| line.trim().to_owned()).collect();
        assert_eq!(kept[..4], ["", "", "import a.List;", "import b.*;"]);
        assert!(!source.is_test());
    }

    #[test]
    fn comments_and_spacing_do_not_change_a_digest_and_literals_do() {
        let digest = |text: &str| Source::new("A.java", text.as_bytes()).digest();
        assert_eq!(digest("int a=f(\"a b\");"), digest("/* me */int a = f( \"a b\" ); // x\r\n"));
        assert_ne!(digest("int a=f(\"a b\");"), digest("int a=f(\"ab\");"));
    }

    #[test]
    fn cp1252_is_read_even_beside_utf_8() {
        assert_eq!(decode(b"a\xf1adir(\"\xe2\x94\x80\"); // \x80"), "añadir(\"─\"); // €");
        assert_eq!(decode(b"\xff\xfe\xf1\0"), "ñ");
    }
}
