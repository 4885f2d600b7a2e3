//! Who shoots, steps, bites and dies in one cycle, in order.

use pvz_core::{Attack, Cause, Event, Position, Subject};

use super::{Role, Sentence, Tone, story::tone_of};

const NOTHING: &str = "Nothing happens.";

/// A sentence for each thing that happens in a cycle. Unlike the [`story`](super::story), it has
/// every step and every blow, in its place.
pub fn blow_by_blow(events: &[Event]) -> Vec<Sentence> {
    let deeds = deeds(events);
    let told = deeds.chunk_by(|one, next| one == next).map(|alike| {
        let text = match (alike[0], alike.len()) {
            (Event::Hit { who, attack, .. }, _) if attack.attacker.id == who.id => {
                format!("The {who} loses {}.", total_damage(alike))
            }
            (Event::Hit { who, attack, .. }, times) => {
                let again = if times > 1 { format!(" {times} times,") } else { String::new() };
                format!("The {} {} the {who}{again}{}.", attack.attacker, attack.verb, harm(alike))
            }
            (Event::Moved { who, from, .. }, _) => {
                format!("The {} at {from} moves to {}.", who.kind, who.position)
            }
            (other, _) => other.to_string(),
        };
        Sentence::new(text, tone_of(alike[0]))
    });
    or_nothing(told.collect())
}

/// The same in a line for each row, with symbols for names: `Z@7` is the Zombie in column 7.
pub fn blow_by_blow_in_brief(events: &[Event]) -> Vec<Sentence> {
    let deeds = deeds(events);
    let in_row = |row: i8| {
        let own = Vec::from_iter(deeds.iter().copied().filter(|it| row_of(it) == Some(row)));
        let clauses = Vec::from_iter(own.chunk_by(|one, next| go_together(one, next)).map(clause));
        let is_costly = own.iter().any(|it| is_loss(it));
        let tone = if is_costly { Tone::Bad } else { Tone::Plain };
        (!own.is_empty())
            .then(|| Sentence::new(format!("Row {row}: {}.", clauses.join("; ")), tone))
    };
    let announced = deeds.iter().filter(|it| row_of(it).is_none());
    let announced = announced.map(|it| Sentence::new(it.to_string(), tone_of(it)));
    or_nothing((0..Position::ROWS).filter_map(in_row).chain(announced).collect())
}

fn or_nothing(sentences: Vec<Sentence>) -> Vec<Sentence> {
    if sentences.is_empty() { vec![Sentence::new(NOTHING, Tone::Plain)] } else { sentences }
}

/// The events of the fight. A bomb that is used up is told of by what it does.
fn deeds(events: &[Event]) -> Vec<&Event> {
    let is_deed = |event: &&Event| match event {
        Event::Entered { who, .. } => !matches!(Role::of(who.kind), Role::Prize | Role::Marker),
        Event::Left { cause, .. } => matches!(cause, Cause::Killed(_)),
        Event::Caught { .. } | Event::NextCycle { .. } => false,
        _ => true,
    };
    events.iter().filter(is_deed).collect()
}

fn row_of(event: &Event) -> Option<i8> {
    match event {
        Event::Entered { who, .. }
        | Event::Moved { who, .. }
        | Event::Hit { who, .. }
        | Event::Exploded { who, .. }
        | Event::Left { who, .. }
        | Event::Breached { who, .. }
        | Event::Narrated { who, .. } => Some(who.position.row),
        _ => None,
    }
}

fn is_loss(event: &Event) -> bool {
    matches!(event, Event::Left { .. } | Event::Breached { .. }) && tone_of(event) == Tone::Bad
}

/// Whether two events are hits of one sort on one target.
fn go_together(one: &Event, next: &Event) -> bool {
    matches!((one, next), (Event::Hit { who, attack, .. }, Event::Hit { who: again, attack: more, .. })
        if who.id == again.id && attack.manner == more.manner)
}

fn clause(alike: &[&Event]) -> String {
    match alike[0] {
        Event::Hit { who, attack, .. } if attack.attacker.id == who.id => {
            format!("{} loses {}", tag(who), total_damage(alike))
        }
        Event::Hit { who, attack, .. } => {
            let mut attackers = Vec::from_iter(attacks(alike).map(|it| it.attacker));
            attackers.dedup();
            let verb = if attackers.len() > 1 { "hit" } else { attack.verb };
            let symbols = Vec::from_iter(attackers.iter().map(|it| it.kind.look().symbol));
            format!("{} {verb} {}{}", symbols.join("+"), tag(who), harm(alike))
        }
        Event::Moved { who, from, .. } if from.row == who.position.row => {
            format!("{}@{} moves to {}", who.kind.look().symbol, from.col, who.position.col)
        }
        Event::Moved { who, from, .. } => format!("{} comes from row {}", tag(who), from.row),
        Event::Entered { who, .. } => format!("{} appears", tag(who)),
        Event::Exploded { who, .. } => format!("{} explodes", tag(who)),
        Event::Left { who, .. } => format!("{} dies", tag(who)),
        Event::Breached { who, .. } => format!("{} reaches your house", tag(who)),
        other => super::as_clause(&other.to_string()),
    }
}

fn tag(who: &Subject) -> String {
    format!("{}@{}", who.kind.look().symbol, who.position.col)
}

fn attacks<'a>(hits: &[&'a Event]) -> impl Iterator<Item = &'a Attack> {
    hits.iter()
        .filter_map(|it| if let Event::Hit { attack, .. } = it { Some(attack) } else { None })
}

fn total_damage(hits: &[&Event]) -> u16 {
    attacks(hits).fold(0, |sum, attack| sum.saturating_add(attack.damage))
}

fn harm(hits: &[&Event]) -> String {
    match total_damage(hits) {
        Attack::LETHAL => String::new(),
        damage => format!(" for {damage}"),
    }
}
