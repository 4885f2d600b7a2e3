//! The kinds of archive that students hand in.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;

/// More than the strongest preset of xz needs.
const MAX_XZ_KIB: u32 = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Zip,
    Tar,
    GzipTar,
    XzTar,
    /// One that is not unpacked.
    Other,
}

/// The longer of two that end alike comes first.
const ENDINGS: &[(Format, &[&str])] = &[
    (Format::Zip, &[".zip"]),
    (Format::Tar, &[".tar"]),
    (Format::GzipTar, &[".tar.gz", ".tgz"]),
    (Format::XzTar, &[".tar.xz", ".txz"]),
    (Format::Other, &[".tar.bz2", ".tar.zst", ".tar.lz", ".tbz", ".tbz2", ".tzst"]),
    (Format::Other, &[".7z", ".bz2", ".gz", ".lz", ".lzma", ".rar", ".xz", ".zipx", ".zst"]),
];

impl Format {
    /// The format of an archive, and its name without the ending.
    pub fn of(path: &Path) -> Option<(Self, &OsStr)> {
        let name = path.file_name()?.to_ascii_lowercase();
        ENDINGS.iter().find_map(|(format, endings)| {
            let ending =
                endings.iter().find(|it| name.as_encoded_bytes().ends_with(it.as_bytes()))?;
            let shorten = |name, _| Path::new::<OsStr>(name).file_stem();
            Some((*format, ending.matches('.').try_fold(path.file_name()?, shorten)?))
        })
    }

    /// The bytes of the tar in a file of this format.
    pub fn decompress(self, path: &Path) -> io::Result<Box<dyn Read>> {
        let file = BufReader::new(File::open(path)?);
        Ok(match self {
            Self::GzipTar => Box::new(MultiGzDecoder::new(file)),
            Self::XzTar => Box::new(XzReader::new_mem_limit(file, true, MAX_XZ_KIB)),
            _ => Box::new(file),
        })
    }
}
