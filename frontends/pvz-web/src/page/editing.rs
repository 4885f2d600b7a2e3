//! What the player does in the editor.

use pvz_commands::{FileKind, MAX_SCENARIO_BYTES, decode};

use super::{App, browser};
use crate::{
    adviser::{Finding, Job},
    editor::Editor,
    library::{Origin, adventure},
    link::Link,
    state::{Screen, Share},
    storage::{File, StoredText},
};

impl App {
    pub(super) fn open_editor(&mut self, text: String, stored: Option<StoredText>) {
        self.state.editor = Some(Editor::new(text, self.state.data.drafts().writer(stored)));
        self.state.enter(Screen::Editor);
    }

    /// A file with a mistake opens too, so that it can be mended, unless it is no scenario at all.
    pub(super) fn edit_file(&mut self, File { name, bytes }: File) {
        let (text, is_garbled) = decode(&bytes);
        let is_text = !is_garbled && text.chars().count() <= MAX_SCENARIO_BYTES;
        if is_text && FileKind::of(&bytes) == Some(FileKind::Scenario) {
            self.open_editor(text.into_owned(), None);
        } else {
            self.state.or_tell(adventure().read_scenario(&name, &bytes));
        }
    }

    /// Changes the scenario, which makes any search for its solution pointless.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let Some(editor) = &mut self.state.editor else { return };
        let before = editor.text.clone();
        change(editor);
        if editor.text != before {
            self.thinker.cancel();
        }
        if let Some(fault) = editor.fault.take() {
            self.state.alert(format!("Cannot keep the scenario: {fault}. Download it to keep it."));
        }
        self.state.remember();
    }

    pub(super) fn try_draft(&mut self) {
        if let Some(editor) = &self.state.editor {
            self.state.try_open(editor.checked.clone().map(Origin::scenario));
        }
    }

    pub(super) fn solve_draft(&mut self) {
        if let Some(editor) = &self.state.editor {
            self.thinker.begin(Job::Solve { scenario: editor.without_par() });
        }
    }

    pub(super) fn take_solution(&mut self, finding: Finding) {
        self.edit(|editor| match finding {
            Finding::Solved(solution) => editor.set_par(solution),
            Finding::Failed(why) => editor.report = Some(why),
            Finding::Hint { .. } | Finding::BotMove { .. } => {}
        });
    }

    pub(super) fn watch_solution(&mut self) {
        if let Some(save) = self.state.editor.as_ref().and_then(|editor| editor.solution.clone()) {
            self.state.watch(Origin::save("the solution", save));
        }
    }

    pub(super) fn share_draft(&mut self) {
        let link =
            self.state.editor.as_ref().map(|editor| Link::Custom(editor.text.clone().into()));
        self.state.dialog = link.map(|link| Share::of(vec![("The scenario", link)], None));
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
