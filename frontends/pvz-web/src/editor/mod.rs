//! The scenario editor. The text is the truth: painting changes it, and the rules check it.

use std::mem;

use pvz_adventure::{ScenarioFile, Tile};
use pvz_commands::{CommandError, MAX_SCENARIO_BYTES, RuleSet, StorageError, count};
use pvz_core::{Kind, Outlook, Position};

use crate::{
    adviser::Solution,
    library::adventure,
    storage::{StoredText, Writer},
    text::slug,
};

pub const BLANK: &str = include_str!("blank.toml");
const MAX_UNDO: usize = 200;

pub struct Editor {
    pub text: String,
    /// None while the text is not TOML, and so can only be typed at.
    pub file: Option<ScenarioFile>,
    /// Whether that has been so, or it came with a mistake, in which case the text stays in view.
    pub has_been_unreadable: bool,
    pub checked: Result<RuleSet, CommandError>,
    /// What is painted on the lawn, and what is sent. None rubs out.
    pub lawn_brush: Option<&'static Kind>,
    pub arrival_brush: Option<&'static Kind>,
    /// What the solver said of this very text.
    pub report: Option<String>,
    pub solution: Option<String>,
    /// Why the text is not kept, if it is not.
    pub fault: Option<StorageError>,
    earlier: Vec<String>,
    writer: Writer,
}

impl Editor {
    /// Nothing is written until something is changed.
    pub fn new(text: String, writer: Writer) -> Self {
        let (file, checked) = read(&text);
        Self {
            lawn_brush: file.as_ref().and_then(|it| it.plants().next()),
            arrival_brush: file.as_ref().and_then(|it| it.zombies().next()),
            has_been_unreadable: checked.is_err(),
            text,
            file,
            checked,
            report: None,
            solution: None,
            fault: None,
            earlier: Vec::new(),
            writer,
        }
    }

    pub fn stored(&self) -> Option<&StoredText> {
        self.writer.stored()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.earlier.pop() {
            self.adopt(text);
        }
    }

    pub fn retype(&mut self, text: String) {
        if text != self.text {
            let earlier = self.adopt(text);
            self.earlier.push(earlier);
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO));
        }
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut ScenarioFile)) {
        self.retype(self.changed(edit));
    }

    /// Painting a kind over itself rubs it out.
    pub fn paint(&mut self, at: Position) {
        let brush = self.lawn_brush;
        self.change(|file| {
            let is_there = matches!(file.tile(at), Tile::Filled(kind, _) if Some(kind) == brush);
            file.set_tile(at, brush.filter(|_| !is_there));
        });
    }

    pub fn send(&mut self, turn: u32, row: i8) {
        let brush = self.arrival_brush;
        self.change(|file| match brush {
            Some(kind) => file.add_arrival(turn, row, kind),
            None => file.remove_arrival(turn, row),
        });
    }

    /// The text for the solver: with no par, only a mower can cost it a star.
    pub fn without_par(&self) -> String {
        self.changed(|file| file.set(None, "par", ""))
    }

    pub fn set_par(&mut self, Solution { turns, stars, save }: Solution) {
        self.change(|file| file.set(None, "par", &turns.to_string()));
        let mowed = if stars < Outlook::MAX_STARS { ", but needs a mower" } else { "" };
        let win = count(turns, "turn");
        self.report = Some(format!("The solver wins in {win}{mowed}. Par is now {turns}."));
        self.solution = Some(save);
    }

    pub fn file_name(&self) -> String {
        let name =
            slug(&self.file.as_ref().and_then(|it| it.get(None, "name")).unwrap_or_default());
        format!("{}.toml", if name.is_empty() { "scenario" } else { &name })
    }

    fn changed(&self, edit: impl FnOnce(&mut ScenarioFile)) -> String {
        let Some(mut file) = self.file.clone() else { return self.text.clone() };
        edit(&mut file);
        file.to_string()
    }

    /// Returns the text as it was.
    fn adopt(&mut self, text: String) -> String {
        (self.file, self.checked) = read(&text);
        self.has_been_unreadable |= self.file.is_none();
        (self.report, self.solution) = (None, None);
        self.fault = self.writer.write(text.clone()).err();
        mem::replace(&mut self.text, text)
    }
}

fn read(text: &str) -> (Option<ScenarioFile>, Result<RuleSet, CommandError>) {
    let file = (text.chars().count() <= MAX_SCENARIO_BYTES).then(|| text.parse().ok()).flatten();
    (file, adventure().read_scenario("the text", text.as_bytes()))
}

/// What a stored scenario is called.
pub fn name_of(text: &str) -> String {
    let name = text.parse::<ScenarioFile>().ok().and_then(|file| file.get(None, "name"));
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| "Unnamed".to_owned())
}
