//! The one place where a [`Battle`] meets the engine's [`Rule`].

use pvz_core::{
    Attack, Cause, Commentary, Digestible, GameStatus, GameWorld, Move, ObjectView, Obstacle,
    Outcome, Outlook, Packet, Rule, Subject,
};

use super::{Battle, shovel};
use crate::{perks::Hooks, turn::TURN_CYCLES};

/// A game that is made of battles: a scenario, the siege or the expedition. Each method is as the
/// one of [`Rule`] with its name, and has only what the game adds to the battle under way.
#[allow(unused_variables)]
pub trait Contest: Send + Sync + 'static {
    type State: HoldsBattle + Clone + Default + Digestible + Send + Sync + 'static;

    /// The turns whose arrivals are shown, counting the one under way.
    const SIGHT: u32 = u32::MAX;

    fn set_up(&self, state: &mut Self::State, world: &mut dyn GameWorld);

    /// Whether the player must answer a decision, before the battle takes any move.
    fn is_deciding(&self, state: &Self::State) -> bool {
        false
    }

    /// Vetoes any move that does not answer that decision.
    fn check_answer(&self, state: &Self::State, chosen: Move) -> Result<(), Obstacle> {
        Ok(())
    }

    fn on_answer(&self, state: &mut Self::State, world: &mut dyn GameWorld, chosen: Move) {}

    /// The score, if it takes the place of what the zombies score as they die.
    fn score(&self, state: &Self::State) -> Option<u32> {
        None
    }

    fn judge(
        &self,
        state: &mut Self::State,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome>;

    fn redraw_secrets(&self, state: &mut Self::State, world: &mut dyn GameWorld) {}

    fn forgives_undo(&self, chosen: Move) -> bool {
        false
    }

    fn publish(&self, state: &Self::State, game: &dyn GameStatus, outlook: &mut Outlook);

    /// Which battle is under way, if what it publishes changes only with the cycle, ground and mowers.
    fn edition(&self, state: &Self::State) -> Option<u32> {
        None
    }

    fn comment(&self, state: &Self::State, game: &dyn GameStatus, commentary: &mut Commentary);
}

/// The state of a [`Contest`].
pub trait HoldsBattle {
    fn battle(&self) -> &Battle;
    fn battle_mut(&mut self) -> &mut Battle;
}

impl HoldsBattle for Battle {
    fn battle(&self) -> &Battle {
        self
    }

    fn battle_mut(&mut self) -> &mut Battle {
        self
    }
}

/// Makes a rule of a contest.
pub struct BattleRule<C>(pub C);

impl<C: Contest> BattleRule<C> {
    fn keep_score(&self, state: &C::State, world: &mut dyn GameWorld) {
        if let Some(score) = self.0.score(state) {
            world.set_score(score);
        }
    }
}

impl<C: Contest> Rule for BattleRule<C> {
    type State = C::State;

    fn set_up(&self, state: &mut C::State, world: &mut dyn GameWorld) {
        self.0.set_up(state, world);
    }

    #[inline(always)]
    fn check(&self, state: &C::State, game: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        if self.0.is_deciding(state) {
            self.0.check_answer(state, chosen)
        } else {
            state.battle().check(game, chosen)
        }
    }

    fn ignores_planting_tile(&self) -> bool {
        true
    }

    fn ignores_order_tile(&self, state: &C::State) -> bool {
        !state.battle().goal.has_guarded_plant()
    }

    /// Only ending the turn takes time.
    fn duration(&self, _: &C::State, _: &dyn GameStatus, chosen: Move, _: u32) -> u32 {
        if matches!(chosen, Move::Wait) { TURN_CYCLES } else { 0 }
    }

    #[inline(always)]
    fn on_move(&self, state: &mut C::State, world: &mut dyn GameWorld, chosen: Move) {
        if self.0.is_deciding(state) {
            self.0.on_answer(state, world, chosen);
        } else {
            state.battle_mut().on_move(world, chosen);
        }
    }

    fn alter_hit(&self, state: &C::State, target: ObjectView<'_>, attack: &mut Attack) {
        state
            .battle()
            .perks
            .effects(Hooks::ALTER_HIT)
            .for_each(|effect| effect.alter_hit(target, attack));
    }

    fn on_hit(
        &self,
        state: &mut C::State,
        world: &mut dyn GameWorld,
        target: Subject,
        attack: &Attack,
    ) {
        state
            .battle()
            .perks
            .effects(Hooks::ON_HIT)
            .for_each(|effect| effect.on_hit(world, target, attack));
    }

    fn on_exit(&self, state: &mut C::State, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        state.battle_mut().on_exit(world, who, cause);
        self.keep_score(state, world);
    }

    fn before_cycle(&self, state: &mut C::State, world: &mut dyn GameWorld) {
        state.battle_mut().before_cycle(world);
    }

    fn after_cycle(&self, state: &mut C::State, world: &mut dyn GameWorld) {
        state.battle_mut().after_cycle(world);
    }

    fn stop_breach(&self, state: &mut C::State, world: &mut dyn GameWorld, who: Subject) -> bool {
        state.battle_mut().mowers.run(who.position.row, world)
    }

    fn judge(
        &self,
        state: &mut C::State,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome> {
        let outcome = self.0.judge(state, world, so_far);
        self.keep_score(state, world);
        outcome
    }

    fn redraw_secrets(&self, state: &mut C::State, world: &mut dyn GameWorld) {
        self.0.redraw_secrets(state, world);
    }

    fn publish(&self, state: &C::State, game: &dyn GameStatus, outlook: &mut Outlook) {
        state.battle().publish(game, C::SIGHT, outlook);
        self.0.publish(state, game, outlook);
    }

    fn publish_packets(&self, state: &C::State, packets: &mut Vec<Packet>) {
        state.battle().hand.publish(packets);
    }

    fn edition(&self, state: &C::State) -> Option<u64> {
        let mowers = u64::from(state.battle().mowers.code());
        Some(u64::from(self.0.edition(state)?) << u32::BITS | mowers)
    }

    fn comment(&self, state: &C::State, game: &dyn GameStatus, commentary: &mut Commentary) {
        state.battle().goal.comment(game, commentary);
        self.0.comment(state, game, commentary);
    }

    /// The moves that are made within a turn are tentative.
    fn forgives_undo(&self, chosen: Move) -> bool {
        matches!(chosen, Move::Plant(..))
            || shovel::dug(chosen).is_some()
            || self.0.forgives_undo(chosen)
    }
}
