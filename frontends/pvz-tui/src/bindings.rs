//! What keys and clicks do.

use pvz_commands::RuleSet;
use pvz_view::{Intent, Request, Scene, Shortcut};

pub const ESC: char = '\x1b';

/// Something that a key or a click asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Runs a line.
    Run(String),
    /// Opens the command line with this typed.
    Prompt(String),
    /// Something that any frontend could ask for.
    Act(Intent),
    ToggleAnimations,
    ToggleBot,
    OpenMenu,
    /// Opens a window with all the words of the step on show.
    TellStep,
    /// Steps through the values of a row of the start screen, or with no step picks the row.
    MenuRow(usize, isize),
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub key: char,
    pub label: &'static str,
    pub about: &'static str,
    pub action: Action,
}

impl Binding {
    /// One whose label says all that there is to say.
    pub fn new(key: char, label: &'static str, action: Action) -> Self {
        Self { key, label, about: label, action }
    }

    pub fn key_name(&self) -> String {
        match self.key {
            ' ' => "Space".to_owned(),
            '\t' => "Tab".to_owned(),
            '\n' => "Enter".to_owned(),
            ESC => "Esc".to_owned(),
            key => key.to_string(),
        }
    }

    /// Whether it passes time or gives an order, neither of which can be done during a choice.
    pub fn is_for_the_lawn(&self) -> bool {
        matches!(self.key, ' ' | 'w' | '.') || self.is_order()
    }

    /// Whether it is an order, or steers the one who carries them out.
    pub fn is_order(&self) -> bool {
        matches!(self.action, Action::Act(Intent::Order(_) | Intent::ToggleSteering))
    }
}

/// The keys under a rule set, the most needed first. No two are the same.
pub fn bindings(rule_set: &RuleSet, scene: &Scene) -> Vec<Binding> {
    let binding = |Shortcut { key, label, about, request, .. }: Shortcut| {
        let action = match request {
            Request::Run(line) => Action::Run(line),
            Request::Prompt(line) => Action::Prompt(line),
            Request::Act(intent) => Action::Act(intent),
            Request::ToggleAnimations => Action::ToggleAnimations,
            Request::ToggleBot => Action::ToggleBot,
            Request::NewGame => Action::OpenMenu,
            _ => return None,
        };
        Some(Binding { key, label, about, action })
    };
    pvz_view::shortcuts(rule_set, scene).into_iter().filter_map(binding).collect()
}
