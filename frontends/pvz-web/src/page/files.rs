//! Files and the clipboard.

use pvz_commands::{CommandError, ErrorKind, FileKind, transfer::MAX_EXPORT_BYTES};
use web_sys::HtmlInputElement;

use super::{App, browser, settings};
use crate::{
    library::{Origin, adventure},
    overview::title,
    state::Dialog,
    storage::{File, StoredText},
    text::slug,
};

/// What is done with a file that the player has chosen.
pub type Reader = fn(&mut App, File);

impl App {
    pub(super) fn upload(&mut self, input: &HtmlInputElement, read: Reader) {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        let (name, file) = (file.name(), gloo_file::File::from(file));
        let done = self.with(move |app, (name, bytes): (String, Result<Vec<u8>, String>)| {
            let blame =
                |why| CommandError::new(ErrorKind::File, why).headed(format!("Cannot open {name}"));
            if let Some(bytes) = app.state.or_tell(bytes.map_err(blame)) {
                read(app, File { name, bytes });
            }
        });
        if file.size() > MAX_EXPORT_BYTES as u64 {
            let limit = format!("it is over the limit of {} MiB", MAX_EXPORT_BYTES >> 20);
            return done.emit((name, Err(limit)));
        }
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = gloo_file::futures::read_as_bytes(&file).await;
            done.emit((name, bytes.map_err(|error| error.to_string())));
        });
    }

    /// Opens a save, a scenario or an export, whichever it is.
    pub(super) fn open_file(&mut self, file: File) {
        match FileKind::of(&file.bytes) {
            Some(
                FileKind::Export
                | FileKind::Progress
                | FileKind::Records
                | FileKind::Daily
                | FileKind::Runs
                | FileKind::Past,
            ) => self.import(file),
            Some(FileKind::Scenario) if !file.name.to_lowercase().ends_with(".json") => {
                self.state.try_open(
                    adventure().read_scenario(&file.name, &file.bytes).map(Origin::scenario),
                );
            }
            _ => self.state.open(Origin::Save(file)),
        }
    }

    pub(super) fn import(&mut self, file: File) {
        self.state.import(file);
        settings::restore(&self.state.data.store);
    }

    pub(super) fn export(&mut self) {
        self.state.export().iter().for_each(browser::download);
    }

    pub(super) fn download_save(&mut self) {
        self.state.dialog = None;
        if let (Some(save), Some(play)) = (self.state.save_text(), &self.state.play) {
            let name = format!("{}.json", slug(&title(play.seat.game(), play.scene())));
            browser::download(&File { name, bytes: save.into() });
        }
    }

    pub(super) fn delete(&mut self, stored: &StoredText) {
        self.state.data.games().remove(stored);
        self.state.play.take_if(|play| play.journal().as_ref() == Some(stored));
        self.state.editor.take_if(|editor| editor.stored() == Some(stored));
        self.state.go(self.state.screen());
    }

    pub(super) fn copy(&mut self, text: String) {
        let done = self.with(|app, is_copied: bool| {
            if let Some(Dialog::Share(share)) = &mut app.state.dialog {
                share.note = if is_copied { "Copied." } else { "Select the text, and copy it." };
            }
        });
        wasm_bindgen_futures::spawn_local(async move { done.emit(browser::copy(text).await) });
    }
}
