//! The browser game, as one file and as a site to host.

use std::{fs, io::Write, path::Path};

use anyhow::Result;

use super::{Made, VERSION, archive::Archive};
use crate::web::{self, Toolchain};

pub fn write(folder: &Path, out: &mut impl Write) -> Result<Made> {
    let toolchain = match Toolchain::find() {
        Ok(toolchain) => toolchain,
        Err(why) => return Ok(Made::Skipped(why)),
    };
    let page = web::build(&toolchain, out)?;
    fs::copy(&page, folder.join(format!("pvz-{VERSION}.html")))?;
    let mut site = Archive::new(format!("pvz-{VERSION}-site"));
    site.add_folder("", &page.with_file_name("site"))?;
    site.add_licences(toolchain.notices()?)?;
    site.write_zip(folder).map(|()| Made::Written)
}
