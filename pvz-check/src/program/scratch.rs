//! The temporary folder in which a program runs.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::PathBuf,
    process::Command,
};

use tempfile::TempDir;

use super::{Ending, Run};
use crate::case::MAX_TRANSCRIPT_BYTES;

/// The Java in `java/tools` opens these by name, from the working folder.
const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

/// The standard streams are files rather than pipes: nothing can block on them, whoever inherits
/// them.
#[derive(Debug)]
pub(super) struct Scratch {
    streams: [File; 3],
    root: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let root = tempfile::tempdir()?;
        let [stdin, stdout, stderr] = STREAMS.map(|name| File::create_new(root.path().join(name)));
        let scratch = Self { streams: [stdin?, stdout?, stderr?], root };
        fs::create_dir(scratch.work())?;
        fs::create_dir(scratch.home())?;
        Ok(scratch)
    }

    pub fn work(&self) -> PathBuf {
        self.root.path().join("work")
    }

    pub fn home(&self) -> PathBuf {
        self.root.path().join("home")
    }

    #[cfg(target_os = "linux")]
    pub fn stream_paths(&self) -> [PathBuf; 3] {
        STREAMS.map(|name| self.root.path().join(name))
    }

    /// Removes all that a run has left in the folders.
    pub fn empty(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.work())?.chain(fs::read_dir(self.home())?) {
            let entry = entry?;
            let is_folder = entry.file_type()?.is_dir();
            if is_folder {
                fs::remove_dir_all(entry.path())
            } else {
                fs::remove_file(entry.path())
            }?;
        }
        Ok(())
    }

    /// Makes the streams ready for a run.
    pub fn feed(&self, input: &[u8]) -> io::Result<()> {
        for (mut stream, bytes) in self.streams.iter().zip([input, b"", b""]) {
            // Ext4 writes a file to disk when it is closed, if it was ever cut short.
            if stream.metadata()?.len() > 0 {
                stream.set_len(0)?;
            }
            stream.write_all(bytes)?;
            stream.rewind()?;
        }
        Ok(())
    }

    pub fn redirect(&self, command: &mut Command) -> io::Result<()> {
        let [stdin, stdout, stderr] = self.streams.each_ref().map(File::try_clone);
        command.stdin(stdin?).stdout(stdout?).stderr(stderr?);
        Ok(())
    }

    pub fn is_flooded(&self) -> bool {
        let is_over_cap =
            |file: &File| file.metadata().is_ok_and(|it| it.len() > MAX_TRANSCRIPT_BYTES);
        self.streams[1..].iter().any(is_over_cap)
    }

    /// What a run has printed.
    pub fn collect(&self, ending: Ending) -> io::Result<Run> {
        let [_, stdout, stderr] = &self.streams;
        Ok(Run { ending, stdout: read_back(stdout)?, stderr: read_back(stderr)?, record: None })
    }
}

fn read_back(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(MAX_TRANSCRIPT_BYTES) as usize);
    file.rewind()?;
    file.take(MAX_TRANSCRIPT_BYTES).read_to_end(&mut bytes)?;
    file.rewind()?;
    Ok(bytes)
}
