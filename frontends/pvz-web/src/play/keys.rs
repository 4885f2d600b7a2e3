//! What the keys do in a battle. They are those of the full-screen game.

use pvz_core::{Direction, Order};
use pvz_view::{Intent, Seat};

/// Something that a key or a button asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Act(Intent),
    Run(String),
    Save,
    OpenCommandLine,
    ToggleAnimations,
    ToggleBot,
    NewGame,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub key: char,
    pub about: &'static str,
    pub action: Action,
}

/// The keys that type a character. No two are the same.
pub fn bindings(seat: &Seat) -> Vec<Binding> {
    let rule_set = seat.controller().session().rule_set();
    let bind = |key: char, about: &'static str, action: Action| Binding { key, about, action };
    let mut all = vec![
        bind('s', "download the game as a save", Action::Save),
        bind('n', "start a new game", Action::NewGame),
        bind(':', "type any command", Action::OpenCommandLine),
        bind('b', "watch the bot play", Action::ToggleBot),
        bind('f', "turn animations on or off", Action::ToggleAnimations),
    ];
    if rule_set.registry().find("catch").is_ok() {
        all.push(bind('c', "make the best catch", Action::Act(Intent::CatchBest)));
        all.push(bind('a', "turn auto-catch on or off", Action::Act(Intent::ToggleAutoCatch)));
    }
    let is_free = |all: &[Binding], key: char| all.iter().all(|taken| taken.key != key);
    for spec in rule_set.registry().specs().filter(|spec| spec.stands_alone()) {
        if let Some(key) = spec.key.filter(|key| is_free(&all, *key)) {
            all.push(bind(key, spec.brief, Action::Run(spec.name.to_owned())));
        }
    }
    for order in orders(seat) {
        let is_on_lawn = seat.scene().player.is_some();
        let short_forms = order.short_forms().iter().filter(|_| !is_on_lawn);
        let capitals = order.name().chars().chain('a'..='z').map(|it| it.to_ascii_uppercase());
        let mut keys = short_forms.filter_map(|word| word.chars().next()).chain(capitals);
        if let Some(key) = keys.find(|key| is_free(&all, *key)) {
            all.push(bind(key, order.about(), Action::Act(Intent::Order(order))));
        }
    }
    all
}

/// The orders that the player can give at will, and not only in answer to a decision.
pub fn orders(seat: &Seat) -> impl Iterator<Item = &'static Order> {
    let all = seat.controller().session().rule_set().rules().orders();
    all.iter().copied().filter(|order| !order.choices().is_empty())
}

/// What a key asks for, given its `key` and `code` as a browser names them.
pub fn action_of(seat: &Seat, key: &str, code: &str) -> Option<Action> {
    let (typed, bindings) = (typed(key, code), bindings(seat));
    let binding = |typed: Option<char>| bindings.iter().find(|it| Some(it.key) == typed);
    if let Some(binding) = binding(typed).or(binding(typed.map(|it| it.to_ascii_lowercase()))) {
        return Some(binding.action.clone());
    }
    Some(Action::Act(match key {
        "ArrowUp" => Intent::Toward(Direction::Up),
        "ArrowDown" => Intent::Toward(Direction::Down),
        "ArrowLeft" => Intent::Toward(Direction::Left),
        "ArrowRight" => Intent::Toward(Direction::Right),
        "Escape" => Intent::Cancel,
        "Enter" => Intent::Confirm,
        "PageDown" | "]" => Intent::SelectNext(1),
        "PageUp" | "[" => Intent::SelectNext(-1),
        // 0 follows 9, as on the keyboard.
        _ => Intent::Select((typed?.to_digit(10)? as usize + 9) % 10),
    }))
}

/// The character that a key types, or for another alphabet's letter, the Latin one in its place.
fn typed(key: &str, code: &str) -> Option<char> {
    let typed: char = key.parse().ok()?;
    let latin = code.strip_prefix("Key").and_then(|letter| letter.parse::<char>().ok());
    Some(match latin.filter(|_| !typed.is_ascii()) {
        Some(latin) if typed.is_uppercase() => latin,
        Some(latin) => latin.to_ascii_lowercase(),
        None => typed,
    })
}
