//! Where a siege stands, from one battle to the next.

use pvz_core::{Cause, Digest, Digestible, GameStatus, GameWorld, JavaRandom, Kind, Outcome};

use super::{offer, waves};
use crate::{
    battle::{Battle, SKY, STARTING_COINS, hand::Hand, rule::HoldsBattle},
    runs::clear_lawn,
};

const BATTLE_POINTS: u32 = 100;
const POINTS_A_TURN_SAVED: u32 = 10;
/// The turns after a battle's last arrival from which no more points are to be saved.
const GRACE_TURNS: u32 = 4;
const MOWER_POINTS: u32 = 50;

#[derive(Clone, Debug, Default)]
pub struct Run {
    /// All that has not been shown yet follows from this.
    pub secret: u64,
    /// The battle under way, from 1.
    pub number: u32,
    pub battle: Battle,
    /// The kinds that it sends.
    pub enemies: Vec<&'static Kind>,
    /// The packets on offer, until one is picked.
    pub offer: Vec<&'static Kind>,
    pub score: u32,
}

impl Run {
    /// Clears the lawn for the next battle. The hand and the mowers stay.
    pub fn begin_battle(&mut self, world: &mut dyn GameWorld) {
        self.number += 1;
        let mut random = self.generator();
        let recruits = waves::enemies(world.rules(), self.number, &mut random);
        let schedule = waves::schedule(world.level(), self.number, &recruits, &mut random);
        self.battle =
            Battle::new(Hand::of(self.battle.hand.kinds()), schedule, self.battle.mowers, SKY);
        self.enemies = recruits.iter().map(|recruit| recruit.kind).collect();
        self.offer = offer::draw(world.rules(), &self.battle.hand, &self.enemies, &mut random);

        clear_lawn(world, Cause::Removed);
        world.add_coins(i32::MIN);
        world.add_coins(STARTING_COINS.cast_signed());
        self.battle.schedule.report(world);
    }

    pub fn battles_won(&self, game: &dyn GameStatus) -> u32 {
        self.number - u32::from(game.outcome() != Some(Outcome::PlayerWins))
    }

    /// The generator of this battle's draws.
    pub fn generator(&self) -> JavaRandom {
        JavaRandom::new(JavaRandom::scattered_seed(
            self.secret.wrapping_mul(8).wrapping_add(self.number.into()),
        ))
    }

    /// Scores the battle that has just been won, and returns its points.
    pub fn score_battle(&mut self) -> u32 {
        let saved = (self.battle.schedule.last_turn() + GRACE_TURNS)
            .saturating_sub(self.battle.turns_taken());
        let points = BATTLE_POINTS + POINTS_A_TURN_SAVED * saved;
        self.score += points;
        points
    }

    pub fn score_mowers(&mut self) {
        self.score += MOWER_POINTS * self.battle.mowers.guards().count() as u32;
    }
}

impl HoldsBattle for Run {
    fn battle(&self) -> &Battle {
        &self.battle
    }

    fn battle_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }
}

impl Digestible for Run {
    fn digest(&self, digest: &mut Digest) {
        ((self.secret, self.number, self.score), &self.battle, &self.enemies, &self.offer)
            .digest(digest);
    }
}
