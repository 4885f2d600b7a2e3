//! The scenario editor. The text is the truth: painting rewrites it, and the rules check it.

mod draft;
mod palette;

use std::mem;

pub use draft::Draft;
pub use palette::Palette;
use pvz_commands::{CommandError, RuleSet, StorageError, count};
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
    /// None while the text cannot be laid out, and so can only be typed at.
    pub draft: Option<Draft>,
    /// Whether that has been so, in which case the text stays in view.
    pub has_been_unreadable: bool,
    pub palette: Palette,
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
        let (draft, palette, checked) = read(&text);
        Self {
            lawn_brush: palette.plants.first().copied(),
            arrival_brush: palette.zombies.first().copied(),
            has_been_unreadable: draft.is_none(),
            text,
            draft,
            palette,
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

    pub fn change(&mut self, edit: impl FnOnce(&mut Draft)) {
        if let Some(mut draft) = self.draft.clone() {
            edit(&mut draft);
            self.retype(draft.to_string());
        }
    }

    /// Painting a kind over itself rubs it out.
    pub fn paint(&mut self, at: Position) {
        let there = self.draft.as_ref().and_then(|draft| self.palette.find(draft.lawn.get(at)?));
        let brush = self.lawn_brush.filter(|kind| Some(*kind) != there);
        self.change(|draft| draft.lawn.set(at, brush.map(Kind::word)));
    }

    pub fn send(&mut self, turn: u32, row: i8) {
        let brush = self.arrival_brush;
        self.change(|draft| match brush {
            Some(kind) => draft.add_arrival(turn, row, kind.word()),
            None => draft.remove_arrival(turn, row),
        });
    }

    /// The place of a plant among the packets.
    pub fn place_of(&self, kind: &Kind) -> Option<usize> {
        self.draft.as_ref()?.packets.iter().position(|word| self.palette.find(word) == Some(kind))
    }

    pub fn toggle_packet(&mut self, kind: &Kind) {
        let place = self.place_of(kind);
        self.change(|draft| match place {
            Some(index) => _ = draft.packets.remove(index),
            None => draft.packets.push(kind.word().to_owned()),
        });
    }

    /// The text for the solver: with no par, only a mower can cost it a star.
    pub fn without_par(&self) -> String {
        let unrated = |draft: Draft| Draft { par: None, ..draft }.to_string();
        self.draft.clone().map_or_else(|| self.text.clone(), unrated)
    }

    pub fn set_par(&mut self, Solution { turns, stars, save }: Solution) {
        self.change(|draft| draft.par = Some(turns));
        let mowed = if stars < Outlook::MAX_STARS { ", but needs a mower" } else { "" };
        let win = count(turns, "turn");
        self.report = Some(format!("The solver wins in {win}{mowed}. Par is now {turns}."));
        self.solution = Some(save);
    }

    pub fn file_name(&self) -> String {
        let name = self.draft.as_ref().map_or(String::new(), |draft| slug(&draft.name));
        format!("{}.toml", if name.is_empty() { "scenario" } else { &name })
    }

    /// Returns the text as it was.
    fn adopt(&mut self, text: String) -> String {
        (self.draft, self.palette, self.checked) = read(&text);
        self.has_been_unreadable |= self.draft.is_none();
        (self.report, self.solution) = (None, None);
        self.fault = self.writer.write(text.clone()).err();
        mem::replace(&mut self.text, text)
    }
}

fn read(text: &str) -> (Option<Draft>, Palette, Result<RuleSet, CommandError>) {
    let is_in_limit = text.len() <= pvz_commands::MAX_SCENARIO_BYTES;
    let draft: Option<Draft> = is_in_limit.then(|| toml::from_str(text).ok()).flatten();
    let palette = draft.as_ref().map(Palette::of).unwrap_or_default();
    (draft, palette, adventure().read_scenario("the text", text.as_bytes()))
}

/// What a kept scenario is called.
pub fn name_of(text: &str) -> String {
    let name = toml::from_str::<Draft>(text).ok().map(|draft| draft.name);
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| "Unnamed".to_owned())
}
