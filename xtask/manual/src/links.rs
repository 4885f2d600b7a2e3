//! Every link between the pages leads to a file, and to a heading if it names one.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.trim().replace(|it: char| !it.is_alphanumeric() && !" -_".contains(it), "");
    kept.to_lowercase().replace(' ', "-")
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let file = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let is_wanted =
        |line: &str| line.starts_with('#') && anchor(line.trim_start_matches('#')) == wanted;
    let has_heading = || fs::read_to_string(&file).is_ok_and(|text| text.lines().any(is_wanted));
    file.exists() && (wanted.is_empty() || has_heading())
}

#[test]
fn every_link_leads_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = [".", "docs", "contributing"].map(|it| fs::read_dir(root.join(it)).unwrap());
    let files = files.into_iter().flatten().map(|it| it.unwrap().path());
    let mut broken: Vec<(PathBuf, String)> = Vec::new();
    for page in files.filter(|it| it.extension().is_some_and(|it| it == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let starts = ["](", "src=\""].into_iter().flat_map(|mark| text.split(mark).skip(1));
        let links = starts.filter_map(|rest| rest.split([')', '"']).next());
        let own = links.filter(|link| !link.contains("://") && !leads_somewhere(&page, link));
        broken.extend(own.map(|link| (page.clone(), link.to_owned())));
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(!leads_somewhere(&root.join("README.md"), "docs/rules.md#no-such-heading"));
}
