//! Unpacking one submission. Nothing is written outside its folder, and no link is made.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fs::{self, File},
    io::{self, BufReader, ErrorKind, Read},
    path::{Component, Path, PathBuf},
};

use zip::{ZipArchive, read::ZipFileEntry};

use super::{format::Format, moodle::own_name};
use crate::tree::{self, Allowance};

/// How many archives may lie one inside another, not counting that of the class.
const MAX_DEPTH: usize = 3;
const MAX_NOTES: usize = 10;

type Archive = ZipArchive<BufReader<File>>;

pub(super) enum Failure {
    /// The submission as a whole cannot be used, for this reason.
    Refused(String),
    /// The teacher's disk is full.
    Scratch(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if is_disk_full(&error) { Self::Scratch(error) } else { Self::Refused(error.to_string()) }
    }
}

pub(super) struct Extraction {
    folder: PathBuf,
    allowance: Allowance,
    notes: Vec<String>,
    told: BTreeSet<String>,
}

impl Extraction {
    pub fn to(folder: PathBuf) -> Self {
        Self { folder, allowance: Allowance::default(), notes: Vec::new(), told: BTreeSet::new() }
    }

    /// Takes a file, or what a folder holds.
    pub fn take_from_disk(&mut self, part: &Path) -> Result<(), Failure> {
        fs::create_dir_all(&self.folder)?;
        let name = part.file_name().filter(|_| !part.is_dir()).map(own_name);
        let place = name.map_or_else(|| self.folder.clone(), |name| self.folder.join(name));
        Ok(tree::copy(part, &place, &mut self.allowance)?)
    }

    /// As [`take_from_disk`](Self::take_from_disk), for a part of the class's zip.
    pub fn take_from_zip(&mut self, zip: &Path, part: &Path) -> Result<(), Failure> {
        self.extract(&mut open(zip)?, part, &self.folder.clone())
    }

    /// Unpacks each archive beside itself, and returns the folder that holds the work: that of the
    /// archive, if one is all that was handed in.
    pub fn open_archives(&mut self) -> Result<PathBuf, Failure> {
        let handed_in: Vec<PathBuf> = tree::shown_files(&self.folder).take(2).collect();
        let (mut work, mut folders) = (self.folder.clone(), vec![self.folder.clone()]);
        for depth in 0..=MAX_DEPTH {
            let files: Vec<PathBuf> =
                folders.drain(..).flat_map(|it| tree::shown_files(&it)).collect();
            for file in files {
                let Some((format, name)) = Format::of(&file) else { continue };
                // Its name, with whatever it takes to be new.
                let mut place = file.with_file_name(name);
                while place.exists() {
                    place.as_mut_os_string().push("+");
                }
                match format {
                    Format::Other => self.note(&file, "was not unpacked: only zip and tar are"),
                    _ if depth == MAX_DEPTH => self.note(
                        &file,
                        &format!("was not unpacked: it is inside {MAX_DEPTH} other zips"),
                    ),
                    Format::Zip => self.open_zip(&file, &place)?,
                    _ => self.open_tar(&file, format, &place)?,
                }
                if place.is_dir() {
                    if handed_in == [file] {
                        work.clone_from(&place);
                    }
                    folders.push(place);
                }
            }
        }
        Ok(work)
    }

    pub fn into_notes(mut self) -> Vec<String> {
        let more = self.notes.len().saturating_sub(MAX_NOTES);
        self.notes.truncate(MAX_NOTES);
        self.notes.extend((more > 0).then(|| format!("So it is with {more} more.")));
        self.notes
    }

    fn open_zip(&mut self, zip: &Path, to: &Path) -> Result<(), Failure> {
        match open(zip) {
            Ok(mut archive) => self.extract(&mut archive, Path::new(""), to)?,
            Err(error) => self.note(zip, &format!("cannot be unpacked: {error}")),
        }
        Ok(())
    }

    /// A tar cannot be counted without being read, so each entry is counted as it comes.
    fn open_tar(&mut self, tar: &Path, format: Format, to: &Path) -> Result<(), Failure> {
        // A long name is read into memory, and can be of any length.
        let mut archive = tar::Archive::new(format.decompress(tar)?.take(tree::MAX_BYTES));
        for entry in archive.entries()? {
            let Ok(entry) = entry else {
                self.note(tar, "cannot be unpacked: it is damaged");
                break;
            };
            let (name, size) = (entry.path()?.into_owned(), entry.size());
            self.allowance.spend(size)?;
            if !is_enclosed(&name) {
                self.leave_out(&name.to_string_lossy());
            } else if entry.header().entry_type().is_file() && is_wanted(&name) {
                let mode = entry.header().mode().unwrap_or(0);
                self.tell(write(entry, size, mode, &to.join(&name)), &to.join(name))?;
            }
        }
        Ok(())
    }

    /// The sizes are counted before anything is written, and no entry may outgrow its own.
    fn extract(&mut self, archive: &mut Archive, part: &Path, to: &Path) -> Result<(), Failure> {
        let mut wanted = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(io::Error::from)?;
            let Some(path) = path_of(&entry) else {
                let name = String::from_utf8_lossy(entry.name_raw());
                if Path::new(&*name).starts_with(part) {
                    self.leave_out(&name);
                }
                continue;
            };
            let Ok(inner) = path.strip_prefix(part) else { continue };
            if entry.is_file() && is_wanted(inner) {
                self.allowance.spend(entry.size())?;
                let inner = if path == part {
                    own_name(part.file_name().unwrap_or_default()).as_ref()
                } else {
                    inner
                };
                wanted.push((index, to.join(inner)));
            }
        }
        fs::create_dir_all(to)?;
        for (index, place) in wanted {
            let written = archive.by_index(index).map_err(io::Error::from).and_then(|entry| {
                let (size, mode) = (entry.size(), entry.unix_mode().unwrap_or(0));
                write(entry, size, mode, &place)
            });
            self.tell(written, &place)?;
        }
        Ok(())
    }

    /// Notes that a file was not `written`. A password would be told for each file, so no reason is
    /// told twice.
    fn tell(&mut self, written: io::Result<()>, place: &Path) -> Result<(), Failure> {
        match written {
            Err(error) if is_disk_full(&error) => return Err(error.into()),
            Err(error) if self.told.insert(error.to_string()) => {
                self.note(place, &format!("cannot be unpacked: {error}"));
            }
            _ => {}
        }
        Ok(())
    }

    fn leave_out(&mut self, name: &str) {
        self.notes.push(format!("{name} was left out: it leads outside its archive."));
    }

    fn note(&mut self, file: &Path, what: &str) {
        let name = file.strip_prefix(&self.folder).unwrap_or(file);
        self.notes.push(format!("{} {what}.", name.display()));
    }
}

fn write(entry: impl Read, size: u64, mode: u32, place: &Path) -> io::Result<()> {
    place.parent().map(fs::create_dir_all).transpose()?;
    let mut options = File::options();
    // A script such as `gradlew` must stay executable.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode & 0o100 | 0o600);
    #[cfg(not(unix))]
    let _ = mode;
    let mut file = options.write(true).create(true).truncate(true).open(place)?;
    // Reading past the end is what has the checksum tested.
    if io::copy(&mut entry.take(size + 1), &mut file)? != size {
        return Err(io::Error::other("it is not as long as its archive says"));
    }
    Ok(())
}

/// Where an entry goes, unless it leads outside. A name that Windows cannot have, such as
/// `Aux.java`, is changed there.
fn path_of(entry: &ZipFileEntry<'_>) -> Option<PathBuf> {
    let stays_inside = || is_enclosed(entry.name().unwrap_or_default().replace('\\', "/").as_ref());
    entry.enclosed_name().or_else(|| entry.mangled_name().ok().filter(|_| stays_inside()))
}

fn is_enclosed(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn is_wanted(path: &Path) -> bool {
    !path.iter().any(|name| name == ".git" || name == "__MACOSX")
}

fn open(zip: &Path) -> io::Result<Archive> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(zip)?.is_file() {
        return Err(io::Error::other("it is neither a folder nor a zip"));
    }
    let archive = ZipArchive::new(BufReader::new(File::open(zip)?));
    archive.map_err(|_| io::Error::other("it is not a zip, or is damaged"))
}

/// The path of each entry that stays within the zip, and whether it is a folder.
pub(super) fn entries(zip: &Path) -> io::Result<Vec<(PathBuf, bool)>> {
    let archive = open(zip)?;
    let entries = (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
    Ok(entries.filter_map(|entry| Some((path_of(&entry)?, entry.is_dir()))).collect())
}

/// Whether a folder's work can only be in an archive.
pub(super) fn is_packed(folder: &Path) -> bool {
    let files: Vec<PathBuf> = tree::shown_files(folder).collect();
    files.iter().any(|it| Format::of(it).is_some()) && !files.iter().any(|it| tree::is_java(it))
}

pub(super) fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
