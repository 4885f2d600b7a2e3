//! Telling a source that is too new for the JDK from one that is wrong.

use std::path::Path;

use super::source::regex;
use crate::case;

/// Recent additions to Java that a student is likely to use: what `javac` says without them, what
/// they are, and the release that has them.
const ADDITIONS: &[(&str, &str, u32)] = &[
    (r"method of\(.*\s+location: class Locale", "Locale.of", 19),
    (r"method clamp\(.*\s+location: class Math", "Math.clamp", 21),
    (
        r"method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.*\s+location: .* (?:Array)?List<",
        "the methods for the ends of a List",
        21,
    ),
    (r"symbol: +variable IO\b", "the class IO", 25),
    (r"method formatted\(.*\s+location: .*\bString\b", "String.formatted", 15),
    (r"'_' is a keyword", "_ as a name", 22),
    // An older parser has no name for these, so they are told by the line that it quotes.
    (r"\binstanceof\s+[\w.<>?]+\s+\w+\s*[)&|;?]", "a pattern after instanceof", 16),
    (r"(?m)^\s*(?:\w+\s+)*record\s+\w+\s*[(<]", "a record", 16),
    (r"\b(?:instanceof|case)\s+[\w.<>?]+\s*\(", "a record pattern", 21),
    (r"\bcase\s+[\w.<>?]+\s+\w+\s*(?:when\b|->|:)", "a pattern in a switch", 21),
    (r"\bimport\s+module\s+\w", "import module", 25),
    (r"call to (?:super|this) must be first statement", "statements before super()", 25),
];

/// Why `release` is too old for a source, given what `javac` said of it and the release that its
/// project `declared`.
pub(super) fn needed(output: &str, declared: Option<u32>, release: u32) -> Option<String> {
    let is_lacking =
        |(sign, _, since): &&(&str, &str, u32)| *since > release && regex(sign).is_match(output);
    if let Some((_, what, since)) = ADDITIONS.iter().filter(is_lacking).max_by_key(|it| it.2) {
        return Some(format!("It uses {what}, from Java {since}"));
    }
    if let Some(declared) = declared.filter(|declared| *declared > release) {
        return Some(format!("Its project is set up for Java {declared}"));
    }
    let feature = regex(r"error: (.+) (?:is|are) (?:a preview feature|not supported in -source)");
    Some(format!("It uses {}", &feature.captures(output)?[1]))
}

/// The release that the nearest Maven or Eclipse project names, from `root` up to `top`.
pub(super) fn declared_above(root: &Path, top: &Path) -> Option<u32> {
    let setting = regex(r"(?:<(?:maven\.compiler\.)?(?:release|source)>\s*|JavaSE-)(?:1\.)?(\d+)");
    let folders = root.ancestors().take_while(|folder| folder.starts_with(top));
    folders.flat_map(|folder| ["pom.xml", ".classpath"].map(|name| folder.join(name))).find_map(
        |file| {
            let text = case::read(&file).ok()??;
            setting.captures(&String::from_utf8_lossy(&text))?[1].parse().ok()
        },
    )
}

#[cfg(test)]
mod tests {
    use super::needed;

    #[test]
    fn only_a_sign_of_a_later_java_blames_the_jdk() {
        let locale = "A.java:3: error: cannot find symbol\r\n  symbol:   method of(String,String)\r\n  location: class Locale";
        assert_eq!(needed(locale, None, 17).unwrap(), "It uses Locale.of, from Java 19");
        assert_eq!(needed(locale, None, 21), None);
        for (line, what) in [
            ("if (o instanceof Point(int x, int y)) {", "a record pattern, from Java 21"),
            ("case Point(var x, var y) -> x;", "a record pattern, from Java 21"),
            ("import module java.base;", "import module, from Java 25"),
        ] {
            let output = format!("A.java:3: error: ')' expected\n{line}\n^");
            assert_eq!(needed(&output, None, 17).unwrap(), format!("It uses {what}"));
            assert_eq!(needed(&output, None, 25), None);
        }
        let switch = "A.java:3: error: patterns in switch statements are a preview feature and are";
        assert_eq!(needed(switch, None, 17).unwrap(), "It uses patterns in switch statements");
        let typo = "A.java:3: error: ';' expected";
        assert_eq!(needed(typo, Some(17), 17), None);
        assert_eq!(needed(typo, Some(25), 17).unwrap(), "Its project is set up for Java 25");
    }
}
