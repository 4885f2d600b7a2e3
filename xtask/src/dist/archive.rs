//! Files in one folder, as a `.tar.gz` or a zip.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
    path::Path,
    time::SystemTime,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use time::UtcDateTime;
use zip::{DateTime, ZipWriter, write::SimpleFileOptions};

use crate::{licences, workspace_root};

pub struct Archive {
    /// The name of the file, less its ending, and of the folder in it.
    name: String,
    /// The date of every file, in seconds since 1970. A host may go by it to tell that a file is new.
    date: u64,
    /// The permissions and contents of each file.
    files: BTreeMap<String, (u32, Vec<u8>)>,
}

impl Archive {
    pub fn new(name: String) -> Self {
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        Self { name, date, files: BTreeMap::new() }
    }

    pub fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.insert(format!("{}/{path}", self.name), (0o644, bytes.into()));
    }

    pub fn add_program(&mut self, path: &str, file: &Path) -> Result<()> {
        self.files.insert(format!("{}/{path}", self.name), (0o755, read(file)?));
        Ok(())
    }

    pub fn add_file(&mut self, path: &str, file: &Path) -> Result<()> {
        read(file).map(|bytes| self.add(path, bytes))
    }

    /// Adds the project's licences, and the `notices` of what is linked in.
    pub fn add_licences(&mut self, notices: String) -> Result<()> {
        self.add(licences::FILE, notices);
        licences::OWN.iter().try_for_each(|name| self.add_file(name, &workspace_root().join(name)))
    }

    /// Adds the files that are directly in `folder`, each with `prefix` before its name.
    pub fn add_folder(&mut self, prefix: &str, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            self.add_file(&format!("{prefix}{}", entry.file_name().display()), &entry.path())?;
        }
        Ok(())
    }

    pub fn write_tar(&self, folder: &Path) -> Result<()> {
        let file = File::create(folder.join(format!("{}.tar.gz", self.name)))?;
        let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
        for (path, (mode, bytes)) in &self.files {
            let mut header = tar::Header::new_gnu();
            header.set_mode(*mode);
            header.set_mtime(self.date);
            header.set_size(bytes.len() as u64);
            tar.append_data(&mut header, path, &bytes[..])?;
        }
        tar.into_inner()?.finish()?;
        Ok(())
    }

    pub fn write_zip(&self, folder: &Path) -> Result<()> {
        let at = UtcDateTime::from_unix_timestamp(self.date.try_into()?)?;
        let (year, month) = (at.year().try_into()?, at.month().into());
        let date = DateTime::from_date_and_time(
            year,
            month,
            at.day(),
            at.hour(),
            at.minute(),
            at.second(),
        )?;
        let options = SimpleFileOptions::default().last_modified_time(date);
        let mut zip = ZipWriter::new(File::create(folder.join(format!("{}.zip", self.name)))?);
        for (path, (mode, bytes)) in &self.files {
            zip.start_file(path, options.unix_permissions(*mode))?;
            zip.write_all(bytes)?;
        }
        zip.finish()?;
        Ok(())
    }
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    #[test]
    fn both_forms_hold_one_folder_with_a_program_that_can_run() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, mut archive) = (scratch.path(), super::Archive::new("pvz-1".to_owned()));
        fs::write(folder.join("built"), "code").unwrap();
        archive.add_program("pvz", &folder.join("built")).unwrap();
        archive.add("man/pvz.1", "text");
        archive.date = 1_798_797_724;
        archive.write_tar(folder).unwrap();
        archive.write_zip(folder).unwrap();

        let packed = flate2::read::GzDecoder::new(File::open(folder.join("pvz-1.tar.gz")).unwrap());
        let listed = |it: tar::Entry<'_, _>| {
            (
                it.path().unwrap().to_str().unwrap().to_owned(),
                it.header().mode().unwrap(),
                it.size(),
            )
        };
        let mut tar = tar::Archive::new(packed);
        let entries: Vec<_> = tar.entries().unwrap().map(|it| listed(it.unwrap())).collect();
        assert_eq!(entries, [("pvz-1/man/pvz.1".into(), 0o644, 4), ("pvz-1/pvz".into(), 0o755, 4)]);
        let mut zip = zip::ZipArchive::new(File::open(folder.join("pvz-1.zip")).unwrap()).unwrap();
        assert_eq!(std::io::read_to_string(zip.by_name("pvz-1/pvz").unwrap()).unwrap(), "code");
        let date = zip.by_name("pvz-1/man/pvz.1").unwrap().last_modified().unwrap();
        assert_eq!(date.to_string(), "2027-01-01 10:02:04");
    }
}
