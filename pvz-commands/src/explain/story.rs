use std::cmp::Reverse;

use pvz_core::{Attack, Cause, Event, Game, GameStatus, Subject};

use super::Role;
use crate::count;

/// Of a very long wait, only the end is told.
const MAX_EVENTS: usize = 2000;

/// How a sentence bears on the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// It helps.
    Good,
    /// It hurts.
    Bad,
    /// Neither.
    Plain,
}

/// One thing worth telling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sentence {
    /// The words.
    pub text: String,
    /// How it bears on the player.
    pub tone: Tone,
    weight: u8,
}

impl Sentence {
    /// A sentence that is the first to be [abridged](abridge) away.
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), tone, weight: 0 }
    }
}

/// A sentence as it would stand inside another.
pub fn as_clause(sentence: &str) -> String {
    let mut letters = sentence.trim_end_matches(['.', '!']).chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// The events that are worth telling, in order. Steps are left out, and so are suns that came and
/// went. Events that are alike are told once, where the first of them was.
pub fn story(events: &[Event]) -> Vec<Sentence> {
    let mut merged: Vec<(Event, u32)> = Vec::new();
    let events = &events[events.len().saturating_sub(MAX_EVENTS)..];
    let events = if sets_the_scene(events) { &events[..1] } else { events };
    for (index, event) in events.iter().enumerate() {
        if !is_superseded(event, &events[index + 1..]) {
            match merged.iter_mut().find_map(|(first, times)| absorb(first, event).then_some(times))
            {
                Some(times) => *times += 1,
                None => merged.push((event.clone(), 1)),
            }
        }
    }
    let sentence = |(event, times): (Event, u32)| {
        let (weight, tone) = weigh(&event)?;
        let text = match event {
            Event::Left { who, .. } if is_wasted_bomb(&who, events) => {
                format!("The {who} is destroyed before it goes off.")
            }
            Event::Left { who, cause: Cause::Killed(_), .. }
                if Role::of(who.kind) == Role::Scenery =>
            {
                format!("The {who} is destroyed.")
            }
            Event::Hit { who, attack, .. } if attack.attacker.id == who.id => {
                format!("The {who} takes {}.", attack.damage)
            }
            _ => tell(&event, times),
        };
        Some(Sentence { text, tone, weight })
    };
    merged.into_iter().filter_map(sentence).collect()
}

/// The story for a frontend that also shows the board of `game`. After a whole turn that would be
/// long, so there it has the player's losses first, and nothing that the board shows.
pub fn news(game: &Game, events: &[Event]) -> Vec<Sentence> {
    if !game.rules().has_turns() {
        return story(events);
    }
    let is_on_board = |event: &Event| match event {
        Event::Left { cause, .. } => *cause == Cause::Expired,
        _ => matches!(event, Event::Entered { .. } | Event::Hit { .. } | Event::Caught { .. }),
    };
    let mut news = story(&Vec::from_iter(events.iter().filter(|it| !is_on_board(it)).cloned()));
    news.sort_by_key(|sentence| (Reverse(sentence.weight), sentence.tone != Tone::Bad));
    news
}

/// Whether the events only announce something and put things on the board, as when a battle of a run
/// begins. The [`story`] leaves those things to the board.
pub fn sets_the_scene(events: &[Event]) -> bool {
    let is_entry = |event: &Event| matches!(event, Event::Entered { .. });
    matches!(events, [Event::Announced { .. }, rest @ ..] if !rest.is_empty() && rest.iter().all(is_entry))
}

/// Keeps the `most` sentences that matter most, in order. Among equals the later ones stay.
pub fn abridge(sentences: &mut Vec<Sentence>, most: usize) {
    let mut ranked: Vec<(usize, Sentence)> = sentences.drain(..).enumerate().collect();
    ranked.sort_by_key(|(index, sentence)| Reverse((sentence.weight, *index)));
    ranked.truncate(most);
    ranked.sort_by_key(|(index, _)| *index);
    sentences.extend(ranked.into_iter().map(|(_, sentence)| sentence));
}

/// Whether a plant that has left the game is a bomb that did not go off in `events`.
pub fn is_wasted_bomb(plant: &Subject, events: &[Event]) -> bool {
    let explodes = |it: &Event| matches!(it, Event::Exploded { who, .. } if who.id == plant.id);
    Role::of(plant.kind) == Role::Plant
        && plant.kind.blast_area(plant.position).is_some()
        && !events.iter().any(explodes)
}

/// Whether an entry is told better by the next event, or is of a prize that is gone again.
fn is_superseded(event: &Event, later: &[Event]) -> bool {
    let Event::Entered { who: new, .. } = event else { return false };
    let leaves = |it: &Event| matches!(it, Event::Left { who, .. } if who.id == new.id);
    matches!(later.first(), Some(Event::Narrated { who, .. }) if who.id == new.id)
        || (Role::of(new.kind) == Role::Prize && later.iter().any(leaves))
}

/// Adds `later` to `first` if they are alike, and says whether they were.
fn absorb(first: &mut Event, later: &Event) -> bool {
    match (first, later) {
        (Event::Hit { who, attack, .. }, Event::Hit { who: again, attack: more, .. })
            if who.id == again.id && attack.manner == more.manner =>
        {
            (*who, attack.damage) = (*again, attack.damage.saturating_add(more.damage));
            true
        }
        (Event::Caught { coins, .. }, Event::Caught { coins: more, .. }) => {
            *coins = coins.saturating_add(*more);
            true
        }
        (Event::Entered { who, .. }, Event::Entered { who: other, .. }) => {
            who.kind == other.kind && Role::of(who.kind) == Role::Prize
        }
        (
            Event::Left { cause: Cause::Expired, who, .. },
            Event::Left { cause: Cause::Expired, who: other, .. },
        ) => who.kind == other.kind,
        (Event::Narrated { text, .. }, Event::Narrated { text: again, .. }) => text == again,
        _ => false,
    }
}

fn tell(event: &Event, times: u32) -> String {
    match event {
        _ if times == 1 => event.to_string(),
        Event::Hit { who, attack, .. } => {
            let hits = count(times, attack.manner.name());
            match attack.damage {
                Attack::LETHAL => format!("The {who} takes {hits}."),
                damage => format!("The {who} takes {damage} from {hits}."),
            }
        }
        Event::Caught { coins, .. } => format!("You catch {coins} suncoins in all."),
        Event::Entered { who, .. } => format!("{} appear.", count(times, who.kind.name())),
        Event::Left { who, .. } => format!("{} fade.", count(times, who.kind.name())),
        _ => event.to_string(),
    }
}

pub(super) fn tone_of(event: &Event) -> Tone {
    weigh(event).map_or(Tone::Plain, |(_, tone)| tone)
}

fn weigh(event: &Event) -> Option<(u8, Tone)> {
    let harm_to =
        |who: &Subject| if Role::of(who.kind) == Role::Threat { Tone::Good } else { Tone::Bad };
    Some(match event {
        Event::Breached { .. } => (9, Tone::Bad),
        Event::Left { who, cause: Cause::Killed(_), .. }
            if matches!(Role::of(who.kind), Role::Player | Role::Bystander) =>
        {
            (9, Tone::Bad)
        }
        Event::Exploded { .. } => (8, Tone::Plain),
        Event::Left { who, .. } if Role::of(who.kind) == Role::Marker => return None,
        Event::Left { who, cause: Cause::Killed(_), .. } if Role::of(who.kind) == Role::Scenery => {
            (6, Tone::Plain)
        }
        Event::Left { who, cause: Cause::Killed(_), .. } => match harm_to(who) {
            Tone::Bad => (8, Tone::Bad),
            tone => (7, tone),
        },
        Event::Entered { who, .. } => match Role::of(who.kind) {
            Role::Threat => (7, Tone::Bad),
            Role::Prize => (1, Tone::Plain),
            Role::Scenery | Role::Marker => return None,
            _ => (2, Tone::Plain),
        },
        Event::Narrated { who, .. } if Role::of(who.kind) == Role::Bystander => (3, Tone::Plain),
        Event::Announced { .. } => (9, Tone::Plain),
        Event::Narrated { .. } => (6, Tone::Plain),
        Event::Hit { who, .. } if Role::of(who.kind) == Role::Player => (7, Tone::Bad),
        Event::Hit { who, .. } if harm_to(who) == Tone::Bad => (5, Tone::Bad),
        Event::Hit { .. } => (4, Tone::Good),
        Event::Caught { .. } => (3, Tone::Good),
        Event::Left { cause: Cause::Expired, .. } => (0, Tone::Plain),
        _ => return None,
    })
}
