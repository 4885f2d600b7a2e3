//! Sources and classes are kept in zips, where a file can have any name on any system.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufReader, Cursor, Read, Write},
    path::Path,
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Contents by path, with `/` between its parts.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn write(path: &Path, files: &Files) -> io::Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, contents) in files {
        zip.start_file(name, options)?;
        zip.write_all(contents)?;
    }
    fs::write(path, zip.finish()?.into_inner())
}

pub(super) fn classes_in(path: &Path) -> io::Result<Files> {
    let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
    let mut classes = Files::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index)?;
        let name = entry.name()?.into_owned();
        if name.ends_with(".class") {
            entry.read_to_end(classes.entry(name).or_default())?;
        }
    }
    Ok(classes)
}
