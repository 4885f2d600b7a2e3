//! What the player does in the editor.

use pvz_commands::{FileKind, MAX_SCENARIO_BYTES, decode};

use super::{App, browser};
use crate::{
    adviser::{Finding, Job},
    editor::Editor,
    library::{Origin, adventure},
    state::Dialog,
    storage::File,
};

impl App {
    /// A file with a mistake opens too, so that it can be mended, unless it is no scenario at all.
    pub(super) fn edit_file(&mut self, File { name, bytes }: File) {
        let (text, is_garbled) = decode(&bytes);
        let is_text = !is_garbled && text.chars().count() <= MAX_SCENARIO_BYTES;
        if is_text && FileKind::of(&bytes) == Some(FileKind::Scenario) {
            self.state.open_editor(text.into_owned(), None);
        } else {
            self.state.or_tell(adventure().read_scenario(&name, &bytes));
        }
    }

    /// Changes the scenario. A change to its battle makes any search for a win pointless.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        if self.state.edit(change) {
            self.thinker.cancel();
        }
    }

    pub(super) fn solve_draft(&mut self) {
        if let Some(editor) = &self.state.editor {
            self.thinker.begin(Job::Solve { scenario: editor.without_par() });
        }
    }

    pub(super) fn take_solution(&mut self, finding: Finding) {
        self.edit(|editor| match finding {
            Finding::Solved(solution) => editor.take_finding(Ok(solution)),
            Finding::Failed(why) => editor.take_finding(Err(why)),
            _ => {}
        });
    }

    pub(super) fn prove_draft(&mut self) {
        if let Some(editor) = &self.state.editor {
            self.thinker.begin(Job::Prove { scenario: editor.text.clone() });
        }
    }

    pub(super) fn take_proof(&mut self, finding: Finding) {
        let lines = match finding {
            Finding::Proved(lines) => lines,
            Finding::Failed(why) => vec![why],
            _ => return,
        };
        self.state.dialog = Some(Dialog::Text { title: "Proof".to_owned(), lines });
    }

    pub(super) fn watch_solution(&mut self) {
        if let Some(save) = self.state.editor.as_ref().and_then(Editor::solution) {
            self.state.watch(Origin::save("the solution", save));
        }
    }

    pub(super) fn download_draft(&mut self) {
        if let Some(editor) = &self.state.editor {
            browser::download(&File {
                name: editor.file_name(),
                bytes: editor.text.clone().into(),
            });
        }
    }
}
