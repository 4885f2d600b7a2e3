//! The scenario in the editor.

use pvz_commands::RuleSet;

use super::{Dialog, Screen, Share, State};
use crate::{
    editor::{Editor, Verdict},
    library::{Origin, adventure},
    link::Link,
    play::Play,
    storage::StoredText,
};

impl State {
    /// Puts another scenario in the editor, but asks first if that would lose the one there.
    pub fn open_editor(&mut self, text: String, stored: Option<StoredText>) {
        if self.editor.as_mut().is_some_and(|earlier| !earlier.secure()) {
            self.dialog = Some(Dialog::AbandonDraft { text, stored });
            return;
        }
        let mut editor = Editor::new(text, self.data.drafts().writer(stored));
        editor.trials = self.editor.take().map(|earlier| earlier.trials).unwrap_or_default();
        self.editor = Some(editor);
        self.enter(Screen::Editor);
    }

    /// Plays the scenario. This try takes the place of the last among the unfinished games.
    pub fn try_draft(&mut self) {
        let Some(editor) = &self.editor else { return };
        let Ok(rule_set) = editor.checked.clone() else { return };
        let last = editor.trials.tried.as_ref().map(|it| adventure().playing(it.as_bytes()));
        if last.is_some_and(|last| last.is_ok_and(|last| self.resume(&last, 0)))
            && self.play.as_ref().is_some_and(|play| self.is_trial(play.session().rule_set()))
        {
            self.in_play(Play::start_again);
        }
        self.editor.iter_mut().for_each(|it| it.trials.tried = source(&rule_set).cloned());
        self.open(Origin::scenario(rule_set));
    }

    /// Whether a scenario is the one that the player has tried from the editor.
    pub fn is_trial(&self, rule_set: &RuleSet) -> bool {
        let tried = self.editor.as_ref().and_then(|editor| editor.trials.tried.as_ref());
        tried.is_some() && tried == source(rule_set)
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

fn source(rule_set: &RuleSet) -> Option<&String> {
    rule_set.rules().scenario().map(|it| &it.source)
}
