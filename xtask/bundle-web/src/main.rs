//! Joins the compiled game, its scripts, styles and art into one page, and into a site to host.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

const MAX_PAGE_BYTES: usize = 2_000_000;
const PAGE: &str = "index.html";
/// Where the page's policy names what it may load from its host.
const HOST: &str = "/*host*/";
const SITE_HEAD: &str = "<!--site-->";

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, notices, assets, destination] = &paths[..] else {
        bail!("usage: bundle-web WASM NOTICES ASSETS FOLDER")
    };
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let parts = [
        ("styles", joined(&assets.join("styles"))?),
        ("art", joined(&assets.join("art"))?),
        ("bindings", bound.js().to_owned()),
        ("worker", read(&assets.join("worker.js"))?),
        ("translators", read(&assets.join("translators.js"))?),
        ("embedded", read(&assets.join("embedded.js"))?),
        ("boot", read(&assets.join("boot.js"))?),
        ("licences", packed(read(notices)?.as_bytes())),
        ("wasm", packed(&bound.wasm_mut().emit_wasm())),
    ];
    let mut page = read(&assets.join("index.html"))?;
    for (name, text) in parts {
        let slot = format!("/*{name}*/");
        ensure!(page.contains(&slot), "index.html has no {slot}");
        page = page.replacen(&slot, &text, 1);
    }
    ensure!(page.len() <= MAX_PAGE_BYTES, "{} bytes is over {MAX_PAGE_BYTES}", page.len());
    fs::write(destination.join(PAGE), page.replace(HOST, ""))?;
    write_site(&page, assets, &destination.join("site"))
}

/// The same page, which may load the files beside it that make it an app.
fn write_site(page: &str, assets: &Path, site: &Path) -> Result<()> {
    fs::create_dir_all(site)?;
    for entry in fs::read_dir(assets.join("site"))? {
        let entry = entry?;
        fs::copy(entry.path(), site.join(entry.file_name()))?;
    }
    let head = read(&assets.join("site-head.html"))?;
    Ok(fs::write(site.join(PAGE), page.replace(HOST, "'self'").replacen(SITE_HEAD, &head, 1))?)
}

fn packed(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 7))
}

/// Every file of a folder, in the order of their names.
fn joined(folder: &Path) -> Result<String> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = entries.collect::<Result<_>>()?;
    paths.sort();
    paths.iter().map(|path| read(path)).collect()
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
