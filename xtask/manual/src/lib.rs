//! The promise to programs: what the manual shows works, and so does what each release showed.

/// Has rustdoc run the Rust blocks of each page.
macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../../", $path))]
            mod $name {}
        )*

        #[cfg(test)]
        const PAGES: &[&str] = &[$($path),*];
    };
}

pages! {
    readme: "README.md",
    extending: "docs/extending.md",
    frontends: "docs/frontends.md",
    scenarios: "docs/scenarios.md",
}

#[cfg(doctest)]
#[doc = include_str!("../released/1.2.0.md")]
mod release_1_2_0 {}

#[cfg(test)]
mod links;

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::PAGES;

    /// Whatever would make rustdoc run other code than a reader of `page` sees.
    fn faults(page: &str, text: &str) -> Vec<String> {
        let (mut faults, mut language) = (Vec::new(), None);
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            let mut report = |fault| faults.push(format!("{page}:{number}: {fault}"));
            match (language, line.strip_prefix("```")) {
                (None, Some(named)) => {
                    language = Some(named);
                    if named != "rust" && (named.starts_with("rust") || ["", "rs"].contains(&named))
                    {
                        report("name the language, and Rust as plain `rust`");
                    } else if named == "rust" && !PAGES.contains(&page) {
                        report("add this page to `pages!`");
                    }
                }
                (Some(_), Some(_)) => language = None,
                (Some("rust"), None) if line == "#" || line.starts_with("# ") => {
                    report("a hidden line");
                }
                (Some("rust"), None) if line.contains("test]") || line.contains("cfg(test)") => {
                    report("a doctest would leave this test out");
                }
                _ => {}
            }
        }
        faults
    }

    #[test]
    fn every_block_is_run_as_it_is_shown() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let names = fs::read_dir(root.join("docs")).unwrap().map(|it| it.unwrap().file_name());
        let docs = names.map(|name| format!("docs/{}", name.display()));
        let pages = docs.filter(|page| page.ends_with(".md")).chain(["README.md".to_owned()]);
        let read = |page: &str| fs::read_to_string(root.join(page)).unwrap();
        let faults: Vec<String> = pages.flat_map(|page| faults(&page, &read(&page))).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn each_way_round_the_run_is_found() {
        for block in ["rust,ignore\nx", "\nx", "rust\n# use x;", "rust\n#[test]"] {
            assert_eq!(faults("README.md", &format!("```{block}\n```")).len(), 1, "{block}");
        }
        assert_eq!(faults("docs/new.md", "```rust\nx\n```").len(), 1);
        assert!(faults("README.md", "```sh\n# a comment\n```\n# A heading").is_empty());
    }
}
