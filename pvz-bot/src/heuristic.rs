//! The rule of thumb, which is quick enough to play thousands of games for one decision.

use pvz_core::{Game, GameStatus, Move, Position};

use crate::{errands, knowledge::Knowledge, planting};

/// Under rules in which moves take no time, a playout stops after this many for each cycle.
const MOVES_PER_CYCLE: u32 = 8;

pub(crate) fn choose(game: &Game, knowledge: &Knowledge) -> Move {
    catch(game, knowledge)
        .or_else(|| planting::choose(game, knowledge))
        .or_else(|| errands::choose(game, knowledge))
        .or_else(|| game.check(Move::Wait).err().and_then(|_| game.legal_moves().first().copied()))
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
    for _ in 0..cycles.saturating_mul(MOVES_PER_CYCLE) {
        if game.outcome().is_some() || game.cycle() >= end {
            return;
        }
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
        let grower = game.occupant(at).and_then(|it| knowledge.profile(it.kind()));
        let refills = grower.is_some_and(|plant| plant.income > 0.0);
        Some((*pile, !refills, prize.id(), at))
    });
    rated.max().map(|(.., at)| Move::Catch(at)).filter(|catch| game.check(*catch).is_ok())
}
