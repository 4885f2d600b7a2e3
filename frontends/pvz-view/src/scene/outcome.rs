//! What ending the turn would bring, in words, with what matters most first.

use pvz_commands::{
    count,
    explain::{self, Role, Tone},
};
use pvz_core::{Cause, Commentary, Event, Game, GameStatus, Manner, ObjectView, Outcome, Subject};

/// A clause such as "the mower in row 2 runs; 3 zombies die", which is bad if it has anything that
/// the player should not let happen.
pub(super) fn of(before: &Game, events: &[Event], after: &Game) -> (String, Tone) {
    let Commentary { guarded, bosses, .. } = before.commentary();
    let killed = events.iter().filter_map(|event| match event {
        Event::Left { who, cause: Cause::Killed(manner), .. } => Some((*who, *manner)),
        _ => None,
    });
    let (bombs, others): (Vec<_>, Vec<_>) =
        killed.partition(|(who, _)| explain::is_wasted_bomb(who, events));
    let present = |ids: Vec<_>| ids.into_iter().filter_map(|id| before.object(id));
    let mut alarms = Vec::from_iter(present(guarded).filter_map(|it| harm_to_guarded(it, after)));
    alarms.extend(bombs.into_iter().map(wasted_bomb));
    let guards = after.outlook().guards;
    let is_bad = after.outcome() == Some(Outcome::ZombiesWin)
        || before.outlook().guards.iter().any(|guard| !guards.contains(guard))
        || !alarms.is_empty();

    let mut clauses = Vec::from_iter(after.outcome().map(|outcome| ending(outcome, events)));
    clauses.extend(events.iter().filter_map(announcement).chain(alarms));
    clauses.extend(present(bosses).filter_map(|boss| counter(boss, events, after)));
    // Once the rules have said how the game is won, who dies on the way is of no account.
    if after.outcome() != Some(Outcome::PlayerWins)
        || !events.iter().any(|it| announcement(it).is_some())
    {
        clauses.extend(deaths(&Vec::from_iter(others.into_iter().map(|(who, _)| who))));
    }
    let clause = if clauses.is_empty() { "nobody dies".to_owned() } else { clauses.join("; ") };
    (clause, if is_bad { Tone::Bad } else { Tone::Plain })
}

fn ending(outcome: Outcome, events: &[Event]) -> String {
    let breach = events.iter().find_map(|event| match event {
        Event::Breached { who, .. } => Some(who.position.row),
        _ => None,
    });
    match (outcome, breach) {
        (Outcome::PlayerWins, _) => "you win".to_owned(),
        (Outcome::ZombiesWin, Some(row)) => format!("the zombies win in row {row}"),
        (Outcome::ZombiesWin, None) => "the zombies win".to_owned(),
    }
}

fn announcement(event: &Event) -> Option<String> {
    matches!(event, Event::Announced { .. }).then(|| explain::as_clause(&event.to_string()))
}

/// Its death ends the game, which is told already.
fn harm_to_guarded(plant: ObjectView<'_>, after: &Game) -> Option<String> {
    let left = after.object(plant.id())?.endurance();
    (left < plant.endurance()).then(|| format!("the guarded {} is left with {left}", plant.kind()))
}

fn wasted_bomb((bomb, manner): (Subject, Manner)) -> String {
    let end = if manner == Manner::Bite { "eaten" } else { "destroyed" };
    format!("the {bomb} is {end} before it goes off")
}

/// There is nothing to say if the boss dies, or the fight is over before it can move.
fn counter(boss: ObjectView<'_>, events: &[Event], after: &Game) -> Option<String> {
    after.object(boss.id())?;
    let is_counter = |event: &Event| matches!(event, Event::Narrated { who, code: Commentary::COUNTERED, .. } if who.id == boss.id());
    if events.iter().any(is_counter) {
        return Some(format!("you counter the {}", boss.kind()));
    }
    after.outcome().is_none().then(|| format!("the {} is not countered", boss.kind()))
}

fn deaths(killed: &[Subject]) -> Vec<String> {
    let (mut scenery, fighters): (Vec<Subject>, Vec<Subject>) =
        killed.iter().partition(|who| Role::of(who.kind) == Role::Scenery);
    let (enemies, friends): (Vec<Subject>, Vec<Subject>) =
        fighters.iter().partition(|who| Role::of(who.kind) == Role::Threat);
    let losses = match &friends[..] {
        [] => None,
        [only] => Some(format!("you lose the {only}")),
        many => Some(format!("you lose {} plants", many.len())),
    };
    let kills = match &enemies[..] {
        [] => None,
        [only] => Some(format!("the {} in row {} dies", only.kind, only.position.row)),
        many => Some(format!("{} zombies die", many.len())),
    };
    scenery.sort_by_key(|who| who.kind.name());
    let ruins = scenery.chunk_by(|one, next| one.kind == next.kind).map(|alike| match alike {
        [only] => format!("the {only} is destroyed"),
        many => format!("{} are destroyed", count(many.len(), many[0].kind.name())),
    });
    losses.into_iter().chain(kills).chain(ruins).collect()
}
