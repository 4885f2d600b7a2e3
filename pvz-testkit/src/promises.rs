//! What the engine and the view promise of any game. Each check says which promise is broken.

use std::collections::HashSet;

use pvz_commands::{
    command_line,
    explain::{self, Role},
};
use pvz_core::{Cause, Choice, Event, Game, GameStatus, Move, ObjectView, Outlook, Position};
use pvz_view::{Fate, Scene, Step};

use crate::picture;

pub(crate) fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

pub(crate) fn of_position(game: &Game) -> Result<(), String> {
    let (rules, legal) = (game.rules(), HashSet::<Move>::from_iter(game.legal_moves()));
    let plantings =
        rules.plants().kinds().iter().flat_map(|kind| {
            on_each_tile(game.planting_tiles(kind), move |at| Move::Plant(kind, at))
        });
    let orders = rules.orders().iter().flat_map(|order| {
        on_each_tile(game.order_tiles(order), move |at| Move::Order(order, Choice::Tile(at)))
    });
    let catches = on_each_tile(game.catching_tiles(), Move::Catch);
    for (chosen, is_in_mask) in plantings.chain(orders).chain(catches) {
        let answers = [game.check(chosen).is_ok(), legal.contains(&chosen), is_in_mask];
        require(answers == [is_in_mask; 3], || {
            format!("the check, the list and the mask say {answers:?} of {}", command_line(chosen))
        })?;
    }
    require(legal.is_empty() == game.outcome().is_some(), || "no move is legal".to_owned())?;

    let (outlook, imagined) = (game.outlook(), game.imagine(game.cycle().into()));
    require(outlook.turn.is_some() == rules.has_turns(), || {
        "rules that publish a turn must declare Rules::in_turns, and no others".to_owned()
    })?;
    let is_told_alike = imagined.outlook() == outlook && imagined.commentary() == game.commentary();
    require(is_told_alike && picture(&imagined) == picture(game), || {
        "an imagined copy looks different, so a secret shows or something in view is redrawn".into()
    })
}

fn on_each_tile(mask: u32, make: impl Fn(Position) -> Move) -> impl Iterator<Item = (Move, bool)> {
    Position::lawn().enumerate().map(move |(nth, at)| (make(at), mask >> nth & 1 == 1))
}

/// Returns the game after a legal move.
pub(crate) fn of_move(before: &Game, chosen: Move) -> Result<Game, String> {
    let (mut after, mut unheard, mut events) = (before.clone(), before.clone(), Vec::new());
    let line = || command_line(chosen);
    after.play(chosen, &mut events).map_err(|why| format!("{} is listed, but {why}", line()))?;
    _ = unheard.play(chosen, &mut ());
    require(unheard.digest() == after.digest(), || {
        format!("two clones differ after {}, so some state is kept outside the game", line())
    })?;
    let (mut edition, mut outlook) = (None, Outlook::default());
    before.write_news(&mut edition, &mut outlook);
    after.write_news(&mut edition, &mut outlook);
    require(outlook == after.outlook(), || {
        format!("{} changes what a rule publishes, and not its edition", line())
    })?;
    if chosen == Move::Wait && before.rules().has_turns() {
        of_preview(&Scene::of_game(before), &after, &events)?;
        of_steps(before, &after)?;
    }
    Ok(after)
}

fn of_steps(before: &Game, after: &Game) -> Result<(), String> {
    let steps = Step::of_coming_turn(before, None);
    let cycles = before.cycles_of(Move::Wait).unwrap_or_default();
    let ends_alike = cycles.last().is_some_and(|last| last.after.digest() == after.digest());
    require(ends_alike && steps.len() == cycles.len(), || {
        "stepping through the turn does not end as the turn does".to_owned()
    })?;
    for (step, cycle) in steps.iter().zip(&cycles) {
        let story = explain::blow_by_blow(&cycle.events);
        require(step.story == story, || format!("it tells {:?}, but {story:?}", step.story))
            .and_then(|()| of_preview(&step.scene, &cycle.after, &cycle.events))
            .map_err(|fault| format!("{} does not come true: {fault}", step.title))?;
    }
    Ok(())
}

fn of_preview(scene: &Scene, after: &Game, events: &[Event]) -> Result<(), String> {
    for piece in scene.pieces().filter(|piece| piece.role != Role::Prize) {
        let left = after.object(piece.id).map(|object| object.endurance());
        let is_killed = events.iter().any(|event| {
            matches!(event, Event::Left { who, cause: Cause::Killed(_), .. } if who.id == piece.id)
        });
        let is_hurt = left.zip(piece.health).is_some_and(|(left, (had, _))| left < had);
        let comes_true = match piece.fate {
            None => !is_killed && !is_hurt,
            Some(Fate::Hurt(promised)) => left == Some(promised),
            Some(_) => left.is_none(),
        };
        require(comes_true, || {
            let (kind, at, fate) = (piece.kind, piece.at, piece.fate);
            format!("the preview of the {kind} at {at} is {fate:?}, but its endurance is {left:?}")
        })?;
    }
    for tile in scene.tiles() {
        let is_new = |it: &ObjectView<'_>| {
            Role::of(it.kind()) == Role::Threat && tile.pieces().all(|was| was.id != it.id())
        };
        let come: HashSet<_> =
            after.objects_at(tile.at).filter(is_new).map(|it| it.kind()).collect();
        require(come == tile.expected.iter().copied().collect(), || {
            format!("the preview expects {:?} at {}, but {come:?} came", tile.expected, tile.at)
        })?;
    }
    Ok(())
}
