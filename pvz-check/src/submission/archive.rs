//! Unpacking one submission. Nothing is written outside its folder, and no link is made.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fs::{self, File},
    io::{self, BufReader, ErrorKind, Read},
    path::{Path, PathBuf},
};

use zip::{ZipArchive, read::ZipFile};

use crate::tree::{self, Allowance};

/// How many zips may lie one inside another, not counting that of the class.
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
}

impl Extraction {
    pub fn to(folder: PathBuf) -> Self {
        Self { folder, allowance: Allowance::default(), notes: Vec::new() }
    }

    /// Takes a file, or what a folder holds.
    pub fn take_from_disk(&mut self, part: &Path) -> Result<(), Failure> {
        fs::create_dir_all(&self.folder)?;
        let name = part.file_name().filter(|_| !part.is_dir());
        let place = name.map_or_else(|| self.folder.clone(), |name| self.folder.join(name));
        Ok(tree::copy(part, &place, &mut self.allowance)?)
    }

    /// As [`take_from_disk`](Self::take_from_disk), for a part of the class's zip.
    pub fn take_from_zip(&mut self, zip: &Path, part: &Path) -> Result<(), Failure> {
        self.extract(&mut open(zip)?, part, &self.folder.clone())
    }

    /// Unpacks each zip beside itself, and returns the folder that holds the work: that of the zip,
    /// if one zip is all that was handed in.
    pub fn open_zips(&mut self) -> Result<PathBuf, Failure> {
        let handed_in: Vec<PathBuf> = tree::shown_files(&self.folder).take(2).collect();
        let (mut work, mut folders) = (self.folder.clone(), vec![self.folder.clone()]);
        for depth in 0..=MAX_DEPTH {
            let files: Vec<PathBuf> =
                folders.drain(..).flat_map(|it| tree::shown_files(&it)).collect();
            for file in files {
                if is_foreign(&file) {
                    self.note(&file, "was not unpacked, since only zips are");
                } else if is_zip(&file) && depth == MAX_DEPTH {
                    self.note(
                        &file,
                        &format!("was not unpacked: it is inside {MAX_DEPTH} other zips"),
                    );
                } else if is_zip(&file)
                    && let Some(place) = self.open_zip(&file)?
                {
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

    fn open_zip(&mut self, zip: &Path) -> Result<Option<PathBuf>, Failure> {
        let mut archive = match open(zip) {
            Ok(archive) => archive,
            Err(error) => {
                self.note(zip, &format!("cannot be unpacked: {error}"));
                return Ok(None);
            }
        };
        // Its name, with whatever it takes to be new.
        let mut place = zip.with_extension("").into_os_string();
        while Path::new(&place).exists() {
            place.push("+");
        }
        self.extract(&mut archive, Path::new(""), place.as_ref())?;
        Ok(Some(place.into()))
    }

    /// The sizes are counted before anything is written, and no entry may outgrow its own.
    fn extract(&mut self, archive: &mut Archive, part: &Path, to: &Path) -> Result<(), Failure> {
        let mut wanted = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(io::Error::from)?;
            let Some(path) = entry.enclosed_name() else {
                let name = String::from_utf8_lossy(entry.name_raw());
                if Path::new(&*name).starts_with(part) {
                    self.notes.push(format!("{name} was left out: it leads outside its zip."));
                }
                continue;
            };
            let Ok(inner) = path.strip_prefix(part) else { continue };
            if entry.is_file() && !inner.iter().any(|name| name == ".git" || name == "__MACOSX") {
                self.allowance.spend(entry.size())?;
                let inner = if path == part {
                    part.file_name().unwrap_or_default().as_ref()
                } else {
                    inner
                };
                wanted.push((index, to.join(inner)));
            }
        }
        fs::create_dir_all(to)?;
        let mut told = BTreeSet::new();
        for (index, place) in wanted {
            let entry = archive.by_index(index).map_err(io::Error::from);
            match entry.and_then(|entry| write(entry, &place)) {
                Err(error) if is_disk_full(&error) => return Err(error.into()),
                // A password would otherwise be told once for each file.
                Err(error) if told.insert(error.to_string()) => {
                    self.note(&place, &format!("cannot be unpacked: {error}"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn note(&mut self, file: &Path, what: &str) {
        let name = file.strip_prefix(&self.folder).unwrap_or(file);
        self.notes.push(format!("{} {what}.", name.display()));
    }
}

fn write(mut entry: ZipFile<'_, BufReader<File>>, place: &Path) -> io::Result<()> {
    place.parent().map(fs::create_dir_all).transpose()?;
    let mut options = File::options();
    // A script such as `gradlew` must stay executable.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        entry.unix_mode().unwrap_or(0) & 0o100 | 0o600,
    );
    let (mut file, size) =
        (options.write(true).create(true).truncate(true).open(place)?, entry.size());
    // Reading past the end is what has the checksum tested.
    if io::copy(&mut entry.by_ref().take(size + 1), &mut file)? > size {
        return Err(io::Error::other("it is longer than its zip says"));
    }
    Ok(())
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
    Ok(entries.filter_map(|entry| Some((entry.enclosed_name()?, entry.is_dir()))).collect())
}

/// Whether a folder's work can only be in an archive.
pub(super) fn is_packed(folder: &Path) -> bool {
    let files: Vec<PathBuf> = tree::shown_files(folder).collect();
    files.iter().any(|it| is_zip(it) || is_foreign(it)) && !files.iter().any(|it| tree::is_java(it))
}

pub(super) fn is_litter(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

pub(super) fn is_zip(path: &Path) -> bool {
    ends_in(path, &["zip"])
}

/// Whether it is an archive of another sort.
pub(super) fn is_foreign(path: &Path) -> bool {
    ends_in(path, &["rar", "7z", "tar", "tgz", "gz"])
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
