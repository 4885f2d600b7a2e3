//! Taking all that the player has to another device, and taking it in from one.

use pvz_commands::{Profile, Report, transfer};

use super::{Dialog, State};
use crate::{
    library::rule_sets,
    storage::{File, GameStorage},
};

const MAX_FAILURES_SHOWN: usize = 10;

impl State {
    /// The file to download. It also has the game and the draft that full storage has refused.
    pub fn export(&mut self) -> Option<File> {
        let storage = GameStorage::new(&self.data, None);
        let mut all = Profile::read(&storage);
        if let Some(play) = self.play.as_ref().filter(|play| play.is_unstored()) {
            all.merge(&Profile::of_game(play.session()));
        }
        if let Some(editor) = self.editor.as_ref().filter(|editor| editor.fault.is_some()) {
            all.merge(&Profile::of_scenario(&editor.text));
        }
        let (text, report) = self.or_tell(transfer::export(&all, &storage))?;
        if report.is_empty() {
            self.report("Nothing to export", "You have no stars, games or scenarios.", &report);
            return None;
        }
        self.report("Exported", &format!("The file holds {report}."), &report);
        Some(File { name: "pvz-export.json".to_owned(), bytes: text.into() })
    }

    /// Whether closing the tab would lose something that storage has refused.
    pub fn has_unstored_work(&mut self) -> bool {
        let has_draft = self.editor.as_mut().is_some_and(|editor| !editor.secure());
        !self.data.secure() || has_draft || self.play.as_ref().is_some_and(|it| it.is_unstored())
    }

    pub fn import(&mut self, File { name, bytes }: File) {
        let imported =
            transfer::import(&GameStorage::new(&self.data, None), rule_sets(), &name, &bytes);
        if let Some(report) = self.or_tell(imported) {
            self.data.store.make_lasting();
            self.survey();
            let title = if report.failures.is_empty() { "Imported" } else { "Imported in part" };
            self.report(title, &format!("It added {report}. What you had is kept."), &report);
        }
    }

    fn report(&mut self, title: &str, summary: &str, Report { failures, .. }: &Report) {
        let mut lines = vec![summary.to_owned()];
        lines.extend(failures.iter().take(MAX_FAILURES_SHOWN).map(|it| format!("{it}.")));
        let more = failures.len().saturating_sub(MAX_FAILURES_SHOWN);
        lines.extend((more > 0).then(|| format!("Another {more} failed too.")));
        self.dialog = Some(Dialog::Text { title: title.to_owned(), lines });
    }
}
