//! What the keys do. They come from the registry and the rules' orders.

use pvz_commands::{RuleSet, Spec};
use pvz_core::Order;
use pvz_view::{Intent, Scene};

/// The keys that a narrow screen shows first.
const MOST_NEEDED: &str = " cd?qahu:nwsr";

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
            '\n' => "Enter".to_owned(),
            key => key.to_string(),
        }
    }

    /// Whether it is an order, or steers the one who carries them out.
    pub fn is_order(&self) -> bool {
        matches!(self.action, Action::Act(Intent::Order(_) | Intent::ToggleSteering))
    }
}

/// The keys under a rule set, the most needed first. No two are the same.
pub fn bindings(rule_set: &RuleSet, scene: &Scene) -> Vec<Binding> {
    let own = |key: char, label: &'static str, about: &'static str, action: Action| Binding {
        key,
        label,
        about,
        action,
    };
    let (mut all, is_on_lawn) = (Vec::new(), scene.player.is_some());
    if rule_set.registry().find("catch").is_ok() {
        all.push(own('c', "catch", "make the best catch", Action::Act(Intent::CatchBest)));
        if rule_set.dialect().has_extras {
            all.push(own(
                'a',
                "auto",
                "turn auto-catch on or off",
                Action::Act(Intent::ToggleAutoCatch),
            ));
        }
    }
    if is_on_lawn {
        all.push(own(
            '\t',
            "steer",
            "have the arrows walk and fight",
            Action::Act(Intent::ToggleSteering),
        ));
    }
    let last = [
        own('n', "new", "start a new game", Action::OpenMenu),
        own(':', "command", "type any command", Action::Prompt(String::new())),
        own('b', "bot", "watch the bot play", Action::ToggleBot),
        own('f', "effects", "turn animations on or off", Action::ToggleAnimations),
    ];
    let is_free =
        |all: &[Binding], key: char| all.iter().chain(&last).all(|taken| taken.key != key);
    for binding in rule_set.registry().specs().filter_map(|spec| for_command(spec, scene)) {
        if is_free(&all, binding.key) {
            all.push(binding);
        }
    }
    // An order whose choices come from a decision is given in its window.
    for order in rule_set.rules().orders().iter().filter(|order| !order.choices().is_empty()) {
        if let Some(key) = keys_for(order, is_on_lawn).find(|key| is_free(&all, *key)) {
            all.push(own(key, order.name(), order.about(), Action::Act(Intent::Order(order))));
        }
    }
    all.extend(last);
    all.sort_by_key(|binding| MOST_NEEDED.find(binding.key).unwrap_or(MOST_NEEDED.len()));
    all
}

/// A player on the lawn has many orders, and they get capitals, since most small letters are taken.
fn keys_for(order: &Order, is_on_lawn: bool) -> impl Iterator<Item = char> {
    let short_forms = order.short_forms().iter().filter(move |_| !is_on_lawn);
    let capitals = order.name().chars().chain('a'..='z').map(|letter| letter.to_ascii_uppercase());
    short_forms.filter_map(|word| word.chars().next()).chain(capitals)
}

fn for_command(spec: &Spec, scene: &Scene) -> Option<Binding> {
    let key = spec.key?;
    let action = if spec.stands_alone() {
        Action::Run(spec.name.to_owned())
    } else {
        Action::Prompt(spec.example.clone())
    };
    let (label, about) = match (key, scene.turn) {
        (' ', Some(_)) => ("end turn", "end the turn"),
        (' ', None) => ("pass", "pass one cycle"),
        _ => (spec.name, spec.brief),
    };
    Some(Binding { key, label, about, action })
}
