use pvz_core::{Cause, Event, Subject};

use super::Role;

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

/// The events that are worth telling, in order. Steps are left out, and so are suns that came and
/// went. Like hits are added up, and so are catches.
pub fn story(events: &[Event]) -> Vec<Sentence> {
    let (mut merged, mut catches, mut caught): (Vec<Event>, u32, u32) = (Vec::new(), 0, 0);
    for event in &events[events.len().saturating_sub(MAX_EVENTS)..] {
        let mut event = event.clone();
        match &event {
            Event::Caught { coins, .. } => {
                (catches, caught) = (catches + 1, caught.saturating_add(*coins));
                merged.retain(|earlier| !matches!(earlier, Event::Caught { .. }));
            }
            Event::Left { who, .. } if Role::of(who.kind) == Role::Prize => {
                merged.retain(
                    |it| !matches!(it, Event::Entered { who: new, .. } if new.id == who.id),
                );
            }
            _ => merged.retain(|earlier| !absorb(&mut event, earlier)),
        }
        merged.push(event);
    }
    let sentence = |(index, event): (usize, &Event)| {
        let (weight, tone) = weigh(event, merged.get(index + 1))?;
        let text = match event {
            Event::Caught { .. } if catches > 1 => format!("You catch {caught} suncoins in all."),
            _ => event.to_string(),
        };
        Some(Sentence { text, tone, weight })
    };
    merged.iter().enumerate().filter_map(sentence).collect()
}

/// Keeps the `most` sentences that matter most, in order. Among equals the later ones stay.
pub fn abridge(sentences: &mut Vec<Sentence>, most: usize) {
    let mut ranked: Vec<(usize, Sentence)> = sentences.drain(..).enumerate().collect();
    ranked.sort_by_key(|(index, sentence)| std::cmp::Reverse((sentence.weight, *index)));
    ranked.truncate(most);
    ranked.sort_by_key(|(index, _)| *index);
    sentences.extend(ranked.into_iter().map(|(_, sentence)| sentence));
}

/// Adds `earlier` to `later` if both are hits on one target by one kind in one way.
fn absorb(later: &mut Event, earlier: &Event) -> bool {
    let (Event::Hit { who, attack, .. }, Event::Hit { who: before, attack: first, .. }) =
        (later, earlier)
    else {
        return false;
    };
    let is_alike = who.id == before.id
        && (attack.attacker.kind, attack.verb) == (first.attacker.kind, first.verb);
    if is_alike {
        attack.damage = attack.damage.saturating_add(first.damage);
    }
    is_alike
}

fn weigh(event: &Event, next: Option<&Event>) -> Option<(u8, Tone)> {
    let harm_to =
        |who: &Subject| if Role::of(who.kind) == Role::Threat { Tone::Good } else { Tone::Bad };
    let is_told_next = |who: &Subject| matches!(next, Some(Event::Narrated { who: told, .. }) if told.id == who.id);
    Some(match event {
        Event::Breached { .. } => (9, Tone::Bad),
        Event::Exploded { .. } => (8, Tone::Plain),
        Event::Left { who, cause: Cause::Killed(_), .. } => (7, harm_to(who)),
        Event::Entered { who, .. } if is_told_next(who) => return None,
        Event::Entered { who, .. } => match Role::of(who.kind) {
            Role::Threat => (7, Tone::Bad),
            Role::Prize => (1, Tone::Plain),
            Role::Scenery => return None,
            _ => (2, Tone::Plain),
        },
        Event::Narrated { who, .. } if Role::of(who.kind) == Role::Bystander => (3, Tone::Plain),
        Event::Narrated { .. } => (6, Tone::Plain),
        Event::Hit { who, .. } if Role::of(who.kind) == Role::Player => (7, Tone::Bad),
        Event::Hit { who, .. } if harm_to(who) == Tone::Bad => (5, Tone::Bad),
        Event::Hit { .. } => (4, Tone::Good),
        Event::Caught { .. } => (3, Tone::Good),
        Event::Left { cause: Cause::Expired, .. } => (0, Tone::Plain),
        _ => return None,
    })
}
