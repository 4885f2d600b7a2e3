//! The browser game, as one file and as a site to host.

use std::{fs, io::Write, path::Path};

use anyhow::Result;

use super::{Made, VERSION, archive::Archive, licences};
use crate::web::{self, TARGET, Toolchain};

pub fn write(folder: &Path, out: &mut impl Write) -> Result<Made> {
    let page = match Toolchain::find() {
        Ok(toolchain) => web::build(&toolchain, out)?,
        Err(why) => return Ok(Made::Skipped(why)),
    };
    fs::copy(&page, folder.join(format!("pvz-{VERSION}.html")))?;
    let mut site = Archive::new(format!("pvz-{VERSION}-site"));
    site.add_folder("", &page.with_file_name("site"))?;
    licences::add(&mut site, "pvz-web", TARGET)?;
    site.write_zip(folder).map(|()| Made::Written)
}
