//! What the keys do, so that every frontend has the same. They come from the registry and the rules' orders.

use pvz_commands::{RuleSet, Spec};
use pvz_core::{Order, Rules};

use crate::{Intent, Scene};

/// The keys that a narrow screen shows first, in a game of cycles and in one of turns.
const MOST_NEEDED: [&str; 2] = [" cd?qahu:nwsr", " cd?q+-.,tiahu:pnwsr"];

/// Something that a key asks of a frontend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Runs a line.
    Run(String),
    /// Opens the command line with this typed.
    Prompt(String),
    /// Is for the [`Seat`](crate::Seat).
    Act(Intent),
    /// Turns animations on or off.
    ToggleAnimations,
    /// Lets the bot play, or stops it.
    ToggleBot,
    /// Offers another game.
    NewGame,
}

/// A key, and what it does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shortcut {
    /// The character that it types.
    pub key: char,
    /// A word or two for a bar of keys.
    pub label: &'static str,
    /// What it does, in a few words.
    pub about: &'static str,
    /// What it asks for.
    pub request: Request,
}

/// The keys under a rule set, the most needed first. No two are the same.
pub fn shortcuts(rule_set: &RuleSet, scene: &Scene) -> Vec<Shortcut> {
    let own = |key: char, label: &'static str, about: &'static str, request: Request| Shortcut {
        key,
        label,
        about,
        request,
    };
    let (mut all, is_on_lawn) = (Vec::new(), scene.player.is_some());
    if rule_set.dialect().has_catching {
        all.push(own('c', "catch", "make the best catch", Request::Act(Intent::CatchBest)));
        if !rule_set.dialect().is_course_edition {
            all.push(own(
                'a',
                "auto",
                "turn auto-catch on or off",
                Request::Act(Intent::ToggleAutoCatch),
            ));
        }
    }
    if is_on_lawn {
        all.push(own(
            '\t',
            "steer",
            "have the arrows walk and fight",
            Request::Act(Intent::ToggleSteering),
        ));
    }
    if scene.has_turns {
        let step = |by: isize| Request::Act(Intent::StepBy(by));
        all.push(own('.', "step", "step through this turn, a cycle at a time", step(1)));
        all.push(own(',', "back", "step back, as far as the start of the last turn", step(-1)));
    }
    if scene.ranks.is_some() {
        let rank = |by: i8| Request::Act(Intent::RankBy(by));
        all.push(own('+', "rank up", "add a handicap to this run", rank(1)));
        all.push(own('-', "rank down", "take the last handicap away", rank(-1)));
    }
    if rule_set.puzzle().is_some() {
        all.push(own('t', "try again", "start the puzzle again", Request::Run("reset".to_owned())));
    }
    let last = [
        own('n', "new", "start a new game", Request::NewGame),
        own(':', "command", "type any command", Request::Prompt(String::new())),
        own('b', "bot", "watch the bot play", Request::ToggleBot),
        own('f', "effects", "turn animations on or off", Request::ToggleAnimations),
    ];
    let is_free =
        |all: &[Shortcut], key: char| all.iter().chain(&last).all(|taken| taken.key != key);
    for shortcut in rule_set.registry().specs().filter_map(|spec| for_command(spec, scene)) {
        if is_free(&all, shortcut.key) {
            all.push(shortcut);
        }
    }
    for order in orders_at_will(rule_set.rules()) {
        if let Some(key) = keys_for(order, is_on_lawn).find(|key| is_free(&all, *key)) {
            all.push(own(key, order.name(), order.about(), Request::Act(Intent::Order(order))));
        }
    }
    all.extend(last);
    let first = MOST_NEEDED[usize::from(scene.has_turns)];
    all.sort_by_key(|shortcut| first.find(shortcut.key).unwrap_or(first.len()));
    all
}

/// The orders that the player gives on the lawn. The rest are given at a decision.
pub fn orders_at_will(rules: &Rules) -> impl Iterator<Item = &'static Order> {
    let chooses_rank = |order: &Order| rules.ranks().is_some_and(|ranks| ranks.order == order);
    rules.orders().iter().copied().filter(move |it| !it.choices().is_empty() && !chooses_rank(it))
}

/// A player on the lawn has many orders, and they get capitals, since most small letters are taken.
fn keys_for(order: &Order, is_on_lawn: bool) -> impl Iterator<Item = char> {
    let short_forms = order.short_forms().iter().filter(move |_| !is_on_lawn);
    let capitals = order.name().chars().chain('a'..='z').map(|letter| letter.to_ascii_uppercase());
    short_forms.filter_map(|word| word.chars().next()).chain(capitals)
}

fn for_command(spec: &Spec, scene: &Scene) -> Option<Shortcut> {
    let key = spec.key?;
    let request = if key == ' ' && scene.has_turns {
        Request::Act(Intent::EndTurn)
    } else if spec.stands_alone() {
        Request::Run(spec.name.to_owned())
    } else {
        Request::Prompt(spec.example.clone())
    };
    let (label, about) = match (key, scene.has_turns) {
        (' ', true) => ("end turn", "end the turn"),
        (' ', false) => ("pass", "pass one cycle"),
        _ => (spec.name, spec.brief),
    };
    Some(Shortcut { key, label, about, request })
}
