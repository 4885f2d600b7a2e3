use std::{error::Error, fs, io, path::PathBuf};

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
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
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
