//! Files and the clipboard.

use pvz_commands::{CommandError, Document, ErrorKind, FileKind, MAX_SAVE_BYTES, count};
use pvz_core::Level;
use web_sys::HtmlInputElement;

use super::{App, browser};
use crate::{
    library::{Origin, adventure, idle_controller},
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
        if file.size() > MAX_SAVE_BYTES as u64 {
            let limit = format!("it is over the limit of {} MiB", MAX_SAVE_BYTES >> 20);
            return done.emit((name, Err(limit)));
        }
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = gloo_file::futures::read_as_bytes(&file).await;
            done.emit((name, bytes.map_err(|error| error.to_string())));
        });
    }

    /// Opens a save, a scenario or a progress file, whichever it is.
    pub(super) fn open_file(&mut self, file: File) {
        match FileKind::of(&file.bytes) {
            Some(FileKind::Progress) => self.import_progress(file),
            Some(FileKind::Scenario) if !file.name.to_lowercase().ends_with(".json") => {
                self.state.try_open(
                    adventure().read_scenario(&file.name, &file.bytes).map(Origin::scenario),
                );
            }
            _ => self.state.open(Origin::Save(file)),
        }
    }

    pub(super) fn import_progress(&mut self, File { name, bytes }: File) {
        let mut controller = idle_controller(adventure(), Level::default(), &self.state.data);
        if let Some(bettered) = self.state.or_tell(controller.import_progress(&name, &bytes)) {
            self.state.survey();
            let taken = count(bettered, "better result");
            self.state
                .tell("Progress imported", format!("It had {taken}. Your own best ones are kept."));
        }
    }

    pub(super) fn export_progress(&mut self) {
        match self.state.data.stored(Document::Progress.file_name()) {
            Some(stored) => browser::download(&stored.into()),
            None => {
                self.state.tell("Nothing to export", "You have not won any stars yet.".to_owned())
            }
        }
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
