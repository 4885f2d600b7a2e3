//! What the keys do. They come from the registry and the rules' orders.

use pvz_commands::{RuleSet, Spec};
use pvz_core::{Order, Position};

/// The keys that a narrow screen shows first.
const MOST_NEEDED: &str = " c?qahu:nwsr";

/// Something that a key or a click asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Runs a line.
    Run(String),
    /// Opens the command line with this typed.
    Prompt(String),
    Order(&'static Order),
    PickPacket(usize),
    /// Catches or plants on a tile.
    UseTile(Position),
    CatchBest,
    ToggleAutoCatch,
    ToggleSteering,
    ToggleAnimations,
    ToggleBot,
    OpenMenu,
    /// Picks a row of the start screen, or steps through its values.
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
    pub fn key_name(&self) -> String {
        match self.key {
            ' ' => "Space".to_owned(),
            '\t' => "Tab".to_owned(),
            key => key.to_string(),
        }
    }

    /// Whether it is for the controlled object.
    pub fn is_order(&self) -> bool {
        matches!(self.action, Action::Order(_) | Action::ToggleSteering)
    }
}

/// The keys under a rule set, the most needed first. No two are the same.
pub fn bindings(rule_set: &RuleSet) -> Vec<Binding> {
    let own = |key: char, label: &'static str, about: &'static str, action: Action| Binding {
        key,
        label,
        about,
        action,
    };
    let orders = rule_set.rules().orders();
    let mut all = vec![own('c', "catch", "make the best catch", Action::CatchBest)];
    if rule_set.dialect().has_extras {
        all.push(own('a', "auto", "turn auto-catch on or off", Action::ToggleAutoCatch));
    }
    if !orders.is_empty() {
        all.push(own('\t', "steer", "have the arrows walk and fight", Action::ToggleSteering));
    }
    let last = [
        own('n', "new", "start a new game", Action::OpenMenu),
        own(':', "command", "type any command", Action::Prompt(String::new())),
        own('b', "bot", "watch the bot play", Action::ToggleBot),
        own('f', "effects", "turn animations on or off", Action::ToggleAnimations),
    ];
    let is_free =
        |all: &[Binding], key: char| all.iter().chain(&last).all(|taken| taken.key != key);
    for binding in rule_set.registry().specs().filter_map(for_command) {
        if is_free(&all, binding.key) {
            all.push(binding);
        }
    }
    // Capitals, since the small letters of most verbs are taken.
    for order in orders {
        let mut letters =
            order.name().chars().chain('a'..='z').map(|letter| letter.to_ascii_uppercase());
        if let Some(key) = letters.find(|key| is_free(&all, *key)) {
            all.push(own(key, order.name(), order.about(), Action::Order(order)));
        }
    }
    all.extend(last);
    all.sort_by_key(|binding| MOST_NEEDED.find(binding.key).unwrap_or(MOST_NEEDED.len()));
    all
}

fn for_command(spec: &Spec) -> Option<Binding> {
    let key = spec.key?;
    let action = if spec.stands_alone() {
        Action::Run(spec.name.to_owned())
    } else {
        Action::Prompt(spec.example.clone())
    };
    let (label, about) =
        if key == ' ' { ("pass", "pass one cycle") } else { (spec.name, spec.brief) };
    Some(Binding { key, label, about, action })
}
