//! The scenario editor. The text is the truth: painting changes it, and the rules check it.

mod history;
mod painting;
mod verdict;

use history::{History, Spot};
pub use painting::Brush;
use pvz_adventure::{Field, ScenarioFile};
use pvz_commands::{MAX_SCENARIO_BYTES, Mistake, RuleSet, StorageError};
use pvz_core::Kind;
use serde::{Deserialize, Serialize};
pub use verdict::Verdict;

use crate::{
    adviser::Solution,
    library::adventure,
    storage::{StoredText, Writer},
    text::slug,
};

pub const BLANK: &str = include_str!("blank.toml");

pub struct Editor {
    pub text: String,
    /// The text as it last was TOML, so that the boards stay in place while a line is half typed.
    pub file: ScenarioFile,
    /// Whether the text is TOML now. Until it is, only the text can be changed.
    pub is_readable: bool,
    /// Whether it had a mistake when it was opened, and so is shown from the start.
    pub shows_text: bool,
    pub checked: Result<RuleSet, Mistake>,
    pub lawn_brush: Brush,
    pub arrival_brush: Brush,
    /// The column in which the arrivals that are painted rise, unless they come by the road.
    pub rising_col: Option<i8>,
    pub new_kind: NewKind,
    /// Why the latest change is not stored, if it is not.
    pub fault: Option<StorageError>,
    pub trials: Trials,
    history: History,
    writer: Writer,
}

/// What was last done to test a scenario. It names its text, so it outlasts any change to the editor.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trials {
    /// A [battle](Editor::battle), and the solver's win in it or why it has none.
    solved: Option<(String, Result<Solution, String>)>,
    /// The scenario that the player has tried.
    pub tried: Option<String>,
}

/// The form for a new plant or zombie.
pub struct NewKind {
    pub like: Brush,
    pub name: String,
    pub refusal: Option<String>,
    /// The word of the kind that it made last.
    pub made: Option<&'static str>,
}

impl NewKind {
    fn like(like: Brush) -> Self {
        Self { like, name: String::new(), refusal: None, made: None }
    }
}

impl Editor {
    /// Nothing is written until something is changed.
    pub fn new(text: String, writer: Writer) -> Self {
        let (file, checked) = read(&text);
        let (is_readable, file) = (file.is_some(), file.unwrap_or_default());
        Self {
            text,
            is_readable,
            shows_text: checked.is_err(),
            checked,
            lawn_brush: Brush::first_of(file.plants()),
            arrival_brush: Brush::first_of(file.zombies()),
            rising_col: None,
            new_kind: NewKind::like(Brush::first_of(file.plants())),
            file,
            fault: None,
            trials: Trials::default(),
            history: History::default(),
            writer,
        }
    }

    pub fn stored(&self) -> Option<&StoredText> {
        self.writer.stored()
    }

    /// Tries again to store what could not be, and says whether all is stored now.
    pub fn secure(&mut self) -> bool {
        if self.fault.is_some() {
            self.store();
        }
        self.fault.is_none()
    }

    pub fn store(&mut self) {
        self.fault = self.writer.write(self.text.clone()).err();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.history.undo() {
            self.adopt(text);
        }
    }

    pub fn retype(&mut self, text: String) {
        if text != self.text {
            self.history.type_at(Spot::Text, "", &self.text);
            self.adopt(text);
        }
    }

    /// Each key is applied to the text as it was before the first, so a field that is emptied and
    /// filled again keeps its place and its comment.
    pub fn type_in(&mut self, of: Option<&'static Kind>, key: &'static str, typed: &str) {
        if self.is_readable {
            let before =
                self.history.type_at(Spot::Field(of.map(Kind::word), key), typed, &self.text);
            let mut file = before.parse().unwrap_or_else(|_| self.file.clone());
            file.set(of, key, typed);
            self.adopt(file.to_string());
        }
    }

    /// The fields of a kind or of the battle. The one being typed in has just what was typed.
    pub fn fields(&self, of: Option<&'static Kind>) -> Vec<Field> {
        let mut fields = self.file.fields(of);
        for field in &mut fields {
            if let Some(typed) = self.history.typed_at(Spot::Field(of.map(Kind::word), field.key)) {
                typed.clone_into(&mut field.written);
            }
        }
        fields
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut ScenarioFile)) {
        let text = self.changed(edit);
        if text != self.text {
            self.history.step(&self.text);
            self.adopt(text);
        }
    }

    /// Makes the kind in the form, and takes it up: a plant as a packet, a zombie as the brush.
    pub fn add_kind(&mut self) {
        let mut file = self.file.clone();
        let Brush::Piece(like) = self.new_kind.like else { return };
        match file.add_kind(like, &self.new_kind.name) {
            Ok(kind) => {
                if file.plants().any(|it| it == kind) {
                    file.toggle_packet(kind);
                } else {
                    self.arrival_brush = Brush::Piece(kind);
                }
                let made = Some(kind.word());
                self.new_kind = NewKind { made, ..NewKind::like(self.new_kind.like) };
                self.change(|old| *old = file);
            }
            Err(error) => self.new_kind.refusal = Some(error.detail().to_owned()),
        }
    }

    pub fn remove_kind(&mut self, kind: &Kind) {
        let mut file = self.file.clone();
        self.new_kind.refusal = file.remove_kind(kind).err().map(|it| it.detail().to_owned());
        self.change(|old| *old = file);
    }

    pub fn file_name(&self) -> String {
        let name = slug(&self.file.get(None, "name").unwrap_or_default());
        format!("{}.toml", if name.is_empty() { "scenario" } else { &name })
    }

    fn changed(&self, edit: impl FnOnce(&mut ScenarioFile)) -> String {
        if !self.is_readable {
            return self.text.clone();
        }
        let mut file = self.file.clone();
        edit(&mut file);
        file.to_string()
    }

    fn adopt(&mut self, text: String) {
        let (file, checked) = read(&text);
        (self.text, self.checked, self.is_readable) = (text, checked, file.is_some());
        if let Some(file) = file {
            // A kind in hand may have been changed, or have gone.
            self.lawn_brush = self.lawn_brush.carried_to(&file, file.plants());
            self.arrival_brush = self.arrival_brush.carried_to(&file, file.zombies());
            self.new_kind.like = self.new_kind.like.carried_to(&file, file.plants());
            self.file = file;
            self.rising_col =
                self.rising_col.filter(|col| self.cols_with_ground().any(|it| it == *col));
        }
        self.store();
    }
}

fn read(text: &str) -> (Option<ScenarioFile>, Result<RuleSet, Mistake>) {
    let file = (text.chars().count() <= MAX_SCENARIO_BYTES).then(|| text.parse().ok()).flatten();
    (file, adventure().playing(text.as_bytes()))
}

/// What a stored scenario is called.
pub fn name_of(text: &str) -> String {
    let name = text.parse::<ScenarioFile>().ok().and_then(|file| file.get(None, "name"));
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| "Unnamed".to_owned())
}
