use pvz_core::{Game, GameStatus, Move, Position};

use crate::{Bot, errands, knowledge::Knowledge, planting};

/// Plays by rule of thumb: catch, grow while it is safe, and shore up the lane that falls soonest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot for Greedy {
    fn choose(&self, game: &Game) -> Move {
        choose(game, &Knowledge::of(game.rules()))
    }
}

pub(crate) fn choose(game: &Game, knowledge: &Knowledge) -> Move {
    catch(game, knowledge)
        .or_else(|| planting::choose(game, knowledge))
        .or_else(|| errands::choose(game, knowledge))
        .unwrap_or(Move::Wait)
}

/// Plays on by rule of thumb for at most `cycles`, showing each move to `watch`.
pub(crate) fn play_on(
    game: &mut Game,
    knowledge: &Knowledge,
    cycles: u32,
    mut watch: impl FnMut(Move),
) {
    let end = game.cycle().saturating_add(cycles);
    while game.outcome().is_none() && game.cycle() < end {
        let chosen = choose(game, knowledge);
        if game.play(chosen, &mut ()).is_err() {
            return;
        }
        watch(chosen);
    }
}

/// The richest tile. Among equals, the one that is last to get another sun: there is only one
/// catch a cycle, so it pays to let the others pile up.
pub(crate) fn catch(game: &Game, knowledge: &Knowledge) -> Option<Move> {
    if game.has_caught() || game.outcome().is_some() {
        return None;
    }
    let mut worth = [[0_u32; Position::LAWN_COLS as usize]; Position::ROWS as usize];
    let rated = game.objects().filter_map(|prize| {
        let (at, value) = (prize.position(), prize.kind().catch_value()?);
        let pile = worth.get_mut(at.row as usize)?.get_mut(at.col as usize)?;
        *pile = pile.saturating_add(value);
        let refills = game.occupant(at).is_some_and(|it| Some(it.kind()) == knowledge.producer);
        Some((*pile, !refills, prize.id(), at))
    });
    rated.max().map(|(.., at)| Move::Catch(at))
}
