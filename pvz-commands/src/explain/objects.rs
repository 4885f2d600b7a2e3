use pvz_core::{
    Arrival, Capability, FADING, Game, GameStatus, Kind, ObjectView, Position, plants::ROOTED,
    zombies::HOSTILE,
};

use super::when;
use crate::{count, text::listed};

/// What an object means to the player, judged by what it can do. Frontends colour by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Role {
    /// It takes the player's orders.
    Player,
    /// It attacks, or stands in the way of a win.
    Threat,
    /// It grows in the ground.
    Plant,
    /// It fills a tile and is none of the above.
    Bystander,
    /// It can be caught.
    Prize,
    /// It just lies there.
    Scenery,
    /// It points out its tile, and should be seen whatever else is there.
    Marker,
}

impl Role {
    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Threat => "threat",
            Self::Plant => "plant",
            Self::Bystander => "bystander",
            Self::Prize => "prize",
            Self::Scenery => "scenery",
            Self::Marker => "marker",
        }
    }

    /// The role of objects of `kind`.
    pub fn of(kind: &Kind) -> Self {
        let tests = [
            (kind.can(Capability::controlled()), Self::Player),
            (kind.can(Capability::marker()), Self::Marker),
            (kind.can(&HOSTILE) || kind.prevents_victory(), Self::Threat),
            (kind.can(&ROOTED), Self::Plant),
            (kind.fills_tile(), Self::Bystander),
            (kind.catch_value().is_some(), Self::Prize),
        ];
        tests.into_iter().find(|(applies, _)| *applies).map_or(Self::Scenery, |(_, role)| role)
    }
}

/// An object's state as short phrases: its endurance or time left, its statuses and its load.
pub fn condition(object: ObjectView<'_>) -> Vec<String> {
    let mut phrases = Vec::new();
    if object.kind().fills_tile() || object.can(&HOSTILE) {
        phrases.push(format!("endurance {} of {}", object.endurance(), object.max_endurance()));
    } else if object.can(&FADING) {
        phrases.push(format!("{} left", count(object.endurance(), "cycle")));
    }
    phrases.extend(object.statuses().map(|active| active.to_string()));
    phrases.extend(object.readings().iter().map(|it| format!("{} {}", it.name, it.value)));
    let load = group(object.carried());
    if !load.is_empty() {
        let name = |(item, number): (ObjectView<'_>, usize)| match number {
            1 => item.kind().to_string(),
            _ => format!("{} ({number})", item.kind()),
        };
        phrases.push(format!("carrying {}", listed(load.into_iter().map(name), "and")));
    }
    phrases
}

/// The figure to show beside an object's symbol: its endurance, or, while a passing status has
/// changed its look, the cycles that this lasts, in brackets.
pub fn gauge(object: ObjectView<'_>) -> String {
    let is_changed = object.look() != object.kind().look();
    match object.statuses().find_map(|active| active.cycles_left).filter(|_| is_changed) {
        Some(cycles) => format!("({cycles})"),
        None => object.endurance().to_string(),
    }
}

/// What lies on a tile without filling it: the oldest of each kind, and how many there are. The
/// pile that matters most is first.
pub fn piles(game: &Game, at: Position) -> Vec<(ObjectView<'_>, usize)> {
    let mut piles = Vec::from_iter(game.piles_at(at).map(|pile| (pile.oldest, pile.count)));
    piles.sort_by_key(|(oldest, _)| (Role::of(oldest.kind()), oldest.id()));
    piles
}

fn group<'a>(objects: impl Iterator<Item = ObjectView<'a>>) -> Vec<(ObjectView<'a>, usize)> {
    let mut groups: Vec<(ObjectView<'a>, usize)> = Vec::new();
    for object in objects {
        match groups.iter_mut().find(|(oldest, _)| oldest.kind() == object.kind()) {
            Some((_, number)) => *number += 1,
            None => groups.push((object, 1)),
        }
    }
    groups
}

/// All that is on a tile, a line for each object, the one that matters most first.
pub fn tile(game: &Game, at: Position) -> Vec<String> {
    let mut objects: Vec<ObjectView<'_>> = game.objects_at(at).collect();
    if objects.is_empty() {
        return vec![format!("There is nothing at {at}.")];
    }
    objects.sort_by_key(|object| Role::of(object.kind()));
    rising(&game.outlook().arrivals, at)
        .into_iter()
        .chain(objects.into_iter().map(describe))
        .collect()
}

/// A sentence on the first few of the `arrivals` that rise from a tile, if any does.
pub fn rising(arrivals: &[Arrival], at: Position) -> Option<String> {
    let due = arrivals.iter().filter(|it| (it.col, it.row) == (Some(at.col), at.row));
    let due = Vec::from_iter(
        due.take(3).map(|it| format!("{} {}", it.kind.indefinite(), when(it.after))),
    );
    (!due.is_empty()).then(|| format!("Due to rise here: {}.", listed(due, "and")))
}

/// A sentence on what does well against a kind, if it says.
pub fn answers(kind: &Kind) -> Option<String> {
    let names = kind.answers().iter().map(|answer| answer.name());
    (!kind.answers().is_empty()).then(|| format!("Answer: {}.", listed(names, "or")))
}

fn describe(object: ObjectView<'_>) -> String {
    let mut line = format!("{} at {}", object.look().label, object.position());
    let phrases = condition(object);
    if !phrases.is_empty() {
        line = format!("{line}: {}", phrases.join(", "));
    }
    let effects = object.statuses().map(|active| active.status.effect());
    let facts = [object.kind().about()].into_iter().chain(effects);
    let facts = facts.filter(|fact| !fact.is_empty()).map(|fact| format!("It {fact}."));
    facts
        .chain(answers(object.kind()))
        .fold(line + ".", |line, sentence| format!("{line} {sentence}"))
}
