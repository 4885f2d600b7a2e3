//! A workspace's public items, read from its documentation. Building a release's code misses the
//! items that it does not use itself.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Result, ensure};

use crate::shell::{cargo, output};

/// How rustdoc starts the anchor of a type's or a trait's member.
const MEMBERS: &[&str] =
    &["method.", "tymethod.", "variant.", "structfield.", "associatedconstant.", "impl-"];

/// Every item as its page, and every member and trait implementation as its page and anchor.
pub fn documented(root: &Path, scratch: &Path) -> Result<BTreeSet<String>> {
    let pages = scratch.join("target/doc");
    if pages.exists() {
        fs::remove_dir_all(&pages)?;
    }
    output(cargo(root, scratch).args(["doc", "--workspace", "--lib", "--no-deps"]))?;
    let mut items = BTreeSet::new();
    for entry in fs::read_dir(&pages)? {
        let folder = entry?.path();
        if folder.join("all.html").exists() {
            collect(&pages, &folder, &mut items)?;
        }
    }
    ensure!(items.iter().any(|item| item.contains("#method.")), "rustdoc's pages have changed");
    Ok(items)
}

fn collect(pages: &Path, folder: &Path, items: &mut BTreeSet<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            collect(pages, &path, items)?;
        } else if path.extension().is_some_and(|extension| extension == "html") {
            let (name, html) = (path.strip_prefix(pages)?.display(), fs::read_to_string(&path)?);
            // An item's place in a private module gets a page that only leads to the real one.
            if !html.contains("http-equiv=\"refresh\"") {
                items.insert(name.to_string());
                items.extend(members(&html).map(|anchor| format!("{name}#{anchor}")));
            }
        }
    }
    Ok(())
}

fn members(html: &str) -> impl Iterator<Item = &str> {
    // Blanket implementations come and go with the dependencies.
    let own = html.split("id=\"blanket-implementations\"").next().unwrap_or(html);
    let anchors = own.split(" id=\"").skip(1).filter_map(|rest| rest.split('"').next());
    // `Freeze` and `UnsafeUnpin` cannot be named on stable Rust.
    anchors.filter(|anchor| {
        MEMBERS.iter().any(|start| anchor.starts_with(start))
            && !["impl-Freeze-", "impl-UnsafeUnpin-"].iter().any(|it| anchor.starts_with(it))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn members_and_own_implementations_count() {
        let html = r#"<a id="search"><a id="method.play"><a id="impl-Send-for-Game">
            <h2 id="blanket-implementations"><a id="method.into">"#;
        assert_eq!(super::members(html).collect::<Vec<_>>(), ["method.play", "impl-Send-for-Game"]);
    }
}
