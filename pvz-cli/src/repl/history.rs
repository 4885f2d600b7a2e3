use std::{
    error::Error,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use pvz_commands::printable;

use super::assistant::Editor;
use crate::{disk::home, output::complain};

const MAX_BYTES: u64 = 8 << 20;

/// The file of typed lines. After one failure, which is reported, it is left alone.
pub struct History(Option<PathBuf>);

impl History {
    pub fn open(editor: &mut Editor) -> Self {
        let path = home::state_dir().map(|folder| folder.join("history"));
        let mut history = Self(path.inspect_err(|error| complain(error)).ok());
        history.attempt(|path| match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error.into()),
            Ok(found) if !found.is_file() => Err("it is not a regular file".into()),
            Ok(found) if found.len() > MAX_BYTES => Err("it is over the limit of 8 MiB".into()),
            Ok(_) => Ok(editor.load_history(path)?),
        });
        history
    }

    pub fn add(&mut self, editor: &mut Editor, line: &str) {
        if editor.add_history_entry(printable(line.trim())).unwrap_or(false) {
            self.attempt(|path| {
                path.parent().map_or(Ok(()), home::create)?;
                end_last_line(path)?;
                Ok(editor.append_history(path)?)
            });
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&PathBuf) -> Result<(), Box<dyn Error>>) {
        if let Some(path) = &self.0
            && let Err(error) = work(path)
        {
            complain(&format!("history is not kept in {}: {error}", path.display()));
            self.0 = None;
        }
    }
}

/// An editor may have left the last line open, and rustyline would write on at its end.
fn end_last_line(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| found.len() > 0) {
        let (mut file, mut last) = (File::options().read(true).append(true).open(path)?, [0]);
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last != *b"\n" {
            file.write_all(b"\n")?;
        }
    }
    Ok(())
}
