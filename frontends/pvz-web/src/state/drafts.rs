//! The scenario in the editor.

use super::{Dialog, Screen, Share, State};
use crate::{
    editor::{Editor, Verdict},
    link::Link,
    storage::StoredText,
};

impl State {
    /// Puts another scenario in the editor, but asks first if that would lose the one there.
    pub fn open_editor(&mut self, text: String, stored: Option<StoredText>) {
        if self.editor.as_mut().is_some_and(|earlier| !earlier.secure()) {
            self.dialog = Some(Dialog::AbandonDraft { text, stored });
            return;
        }
        self.editor = Some(Editor::new(text, self.data.drafts().writer(stored)));
        self.enter(Screen::Editor);
    }

    /// Changes the scenario, and says whether that has changed its battle.
    pub fn edit(&mut self, change: impl FnOnce(&mut Editor)) -> bool {
        let Some(editor) = &mut self.editor else { return false };
        let (before, was_stored) = (editor.battle(), editor.fault.is_none());
        change(editor);
        let is_changed = editor.battle() != before;
        match (editor.fault.clone(), editor.stored()) {
            (Some(fault), _) if was_stored => {
                self.alert(format!("Cannot keep the scenario: {fault}. Download it to keep it."));
            }
            (None, Some(_)) => self.data.store.make_lasting(),
            _ => {}
        }
        self.remember();
        is_changed
    }

    pub fn share_draft(&mut self) {
        let Some(editor) = &self.editor else { return };
        let caution = if let Verdict::Doubt(doubt) = editor.verdict() { Some(doubt) } else { None };
        let offers = vec![("The scenario", Link::Custom(editor.text.clone().into()))];
        self.dialog =
            Some(Dialog::Share(Share { offers, chosen: 0, boast: None, caution, note: "" }));
    }
}
