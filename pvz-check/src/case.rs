use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use pvz_core::Level;

use crate::Error;

/// The largest file of a transcript, and the most that a program may print.
pub(crate) const MAX_TRANSCRIPT_BYTES: u64 = 16 << 20;

/// One transcript: `NAME-input.txt` and `NAME-expected.txt`, with perhaps `NAME-record.txt`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// `LABEL-LEVEL_SEED`, such as `03-hard_17`.
    pub name: String,
    /// The program's first argument.
    pub level: Level,
    /// Its second.
    pub seed: i64,
    /// Its standard input.
    pub input: Vec<u8>,
    /// Its standard output, once that is known.
    pub expected: Option<Vec<u8>>,
    /// The `record.txt` that it starts with.
    pub record: Option<Vec<u8>>,
    /// What the program may do with that file. No file of the case holds this.
    pub record_access: RecordAccess,
}

/// How a program finds `record.txt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordAccess {
    /// It can be read and written.
    #[default]
    Full,
    /// It cannot be written.
    ReadOnly,
    /// It is not there, even under rules that keep one.
    Missing,
}

impl Case {
    /// A case whose output is not known yet.
    pub fn new(label: &str, level: Level, seed: i64, input: impl Into<Vec<u8>>) -> Self {
        let name = format!("{label}-{}_{seed}", level.name().to_lowercase());
        let (input, record_access) = (input.into(), RecordAccess::Full);
        Self { name, level, seed, input, expected: None, record: None, record_access }
    }

    /// The same start with other commands. They end with `exit`, since a program need not cope with
    /// the end of its input.
    pub(crate) fn with_commands(&self, lines: &[&str]) -> Self {
        let input: String = lines.iter().chain(&["exit"]).flat_map(|line| [line, "\n"]).collect();
        let (name, record) = (self.name.clone(), self.record.clone());
        Self { name, input: input.into(), expected: None, record, ..*self }
    }

    /// The cases in a folder, by name.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, is over 16 MiB, is misnamed, or is an output with no input.
    pub fn load_all(folder: &Path) -> Result<Vec<Self>, Error> {
        names_among(&files_in(folder)?).into_iter().map(|name| Self::load(folder, name)).collect()
    }

    pub(crate) fn load(folder: &Path, name: String) -> Result<Self, Error> {
        let malformed =
            |why: &str| Error::Malformed(format!("{}: {why}", folder.join(&name).display()));
        let (level, seed) =
            parse_name(&name).ok_or_else(|| malformed("the name is not NN-LEVEL_SEED"))?;
        let part = |part: &str| {
            let path = path(folder, &name, part);
            read(&path).map_err(Error::at(&path))
        };
        let input = part("input")?.ok_or_else(|| malformed("there is no -input.txt"))?;
        let (expected, record) = (part("expected")?, part("record")?);
        Ok(Self { name, level, seed, input, expected, record, record_access: RecordAccess::Full })
    }

    /// Writes its files into a folder, making that if need be, and returns the input's path.
    ///
    /// # Errors
    ///
    /// If a file cannot be written.
    pub fn save(&self, folder: &Path) -> Result<PathBuf, Error> {
        fs::create_dir_all(folder).map_err(Error::at(folder))?;
        let parts = [
            ("input", Some(&self.input)),
            ("expected", self.expected.as_ref()),
            ("record", self.record.as_ref()),
        ];
        for (part, bytes) in parts {
            let path = path(folder, &self.name, part);
            bytes.map_or(Ok(()), |bytes| fs::write(&path, bytes)).map_err(Error::at(&path))?;
        }
        Ok(path(folder, &self.name, "input"))
    }
}

/// The names of what is in a folder, sorted.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<String>, Error> {
    let name =
        |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    let names = fs::read_dir(folder).and_then(|entries| entries.map(name).collect());
    let mut names: Vec<String> = names.map_err(Error::at(folder))?;
    names.sort();
    Ok(names)
}

/// The cases that have an input or an output among `files`.
pub(crate) fn names_among(files: &[String]) -> BTreeSet<String> {
    let name = |file: &String| {
        file.strip_suffix("-input.txt")
            .or_else(|| file.strip_suffix("-expected.txt"))
            .map(str::to_owned)
    };
    files.iter().filter_map(name).collect()
}

fn path(folder: &Path, name: &str, part: &str) -> PathBuf {
    folder.join(format!("{name}-{part}.txt"))
}

fn parse_name(name: &str) -> Option<(Level, i64)> {
    let (head, seed) = name.rsplit_once('_')?;
    Some((head.rsplit('-').next()?.parse().ok()?, seed.parse().ok()?))
}

pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if !found.is_file() || found.len() > MAX_TRANSCRIPT_BYTES => {
            Err(io::Error::other("it is not a regular file of at most 16 MiB"))
        }
        _ => read_capped(path).map(Some),
    }
}

fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_TRANSCRIPT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
