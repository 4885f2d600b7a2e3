//! One battle: turns, income, packets, arrivals, mowers, perks and a goal. A scenario is one, and
//! a run several.

pub mod goal;
pub mod hand;
pub mod mowers;
pub mod rule;
pub mod schedule;
pub mod setup;
pub mod shovel;

use goal::Goal;
use hand::Hand;
use mowers::Mowers;
use pvz_core::{
    Cause, Digest, Digestible, GameStatus, GameWorld, Move, Obstacle, Outcome, Outlook, Position,
    Reading, Subject, plants::ROOTED,
};
use schedule::Schedule;
use smallvec::SmallVec;

use crate::{
    capabilities::KEEPS_TURNS,
    perks::{Hooks, Perks},
    targets::{has_room, plant_on},
    turn::TURN_CYCLES,
};

pub const STARTING_COINS: u32 = 100;
pub const SKY: u32 = 20;
pub const MOST_TURNS: u32 = 200;

#[derive(Clone, Debug, Default)]
pub struct Battle {
    pub hand: Hand,
    pub schedule: Schedule,
    pub mowers: Mowers,
    pub perks: Perks,
    pub goal: Goal,
    /// The suncoins that each turn's end brings.
    sky: u32,
    cycles: u32,
    /// The tiles whose plant the player has bought, a bit each. Released digests lack it.
    bought: u32,
}

impl Battle {
    pub fn new(hand: Hand, schedule: Schedule, mowers: Mowers, sky: u32) -> Self {
        Self { hand, schedule, mowers, sky, ..Self::default() }
    }

    /// The turn under way, from 1.
    pub fn turn(&self) -> u32 {
        self.cycles / TURN_CYCLES + 1
    }

    /// The turns that have been ended, even if the battle did not last to the end of the last.
    pub fn turns_taken(&self) -> u32 {
        self.cycles.div_ceil(TURN_CYCLES)
    }

    pub fn has_outlasted(&self, turns: u32) -> bool {
        self.turn() > turns
    }

    #[inline(always)]
    pub fn check(&self, game: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        match chosen {
            Move::Plant(kind, _) => self.hand.check(kind),
            Move::AddZombie(kind, at) if !has_room(game, kind, at) => {
                Err(Obstacle::because(kind, "has no room there"))
            }
            _ => shovel::dug(chosen).map_or(Ok(()), |at| self.goal.check_digging(game, at)),
        }
    }

    #[inline(always)]
    pub fn on_move(&mut self, world: &mut dyn GameWorld, chosen: Move) {
        if let Move::Plant(kind, at) = chosen {
            self.hand.spend(kind);
            self.bought |= at.lawn_bit();
            self.perks
                .effects(Hooks::ON_PLANTING)
                .for_each(|effect| effect.on_planting(world, kind, at));
        } else if let Some(at) = shovel::dug(chosen) {
            self.dig(world, at);
        } else {
            self.schedule.prefetch();
        }
    }

    fn dig(&self, world: &mut dyn GameWorld, at: Position) {
        let Some(plant) = plant_on(world, at) else { return };
        let was_bought = self.bought & at.lawn_bit() != 0;
        let refund =
            self.perks.effects(Hooks::REFUND).map(|effect| effect.refund(plant, was_bought)).sum();
        world.remove(plant.id(), Cause::Removed);
        if refund > 0 {
            world.collect(at, refund);
        }
    }

    pub fn on_exit(&mut self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        if who.kind.can(&ROOTED) {
            self.bought &= !who.position.lawn_bit();
        }
        if matches!(cause, Cause::Killed(_)) {
            self.goal.on_death(who.kind);
            self.perks
                .effects(Hooks::ON_DEATH)
                .for_each(|effect| effect.on_death(world, who, cause));
        }
    }

    /// Who has won, given who has by a clear lawn or a breach, in a battle of at most `turns`.
    #[inline]
    pub fn judge(
        &self,
        turns: u32,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome> {
        let outcome = self.goal.judge(self.turn() - 1, world, so_far);
        if outcome.is_none() && self.has_outlasted(turns) {
            world.announce("out_of_turns", format_args!("The turns run out."));
            return Some(Outcome::ZombiesWin);
        }
        outcome
    }

    pub fn before_cycle(&mut self, world: &mut dyn GameWorld) {
        self.schedule.admit(self.turn(), world);
    }

    pub fn after_cycle(&mut self, world: &mut dyn GameWorld) {
        self.cycles += 1;
        if self.cycles.is_multiple_of(TURN_CYCLES) {
            self.hand.end_turn();
            self.perks.effects(Hooks::ON_TURN_END).for_each(|effect| effect.on_turn_end(world));
            world.add_coins(self.sky.cast_signed());
            self.start_turn(world);
        }
    }

    /// Has each boss make the move that it announced, and announce another.
    fn start_turn(&self, world: &mut dyn GameWorld) {
        if self.goal.has_bosses() {
            let mut keepers = SmallVec::<[_; 8]>::new();
            world.objects().filter(|it| it.can(&KEEPS_TURNS)).for_each(|it| keepers.push(it.id()));
            for id in keepers {
                world.use_capability(id, &KEEPS_TURNS, id);
            }
        }
    }

    /// Shows the arrivals of `sight` turns, counting this one.
    pub fn publish(&self, game: &dyn GameStatus, sight: u32, outlook: &mut Outlook) {
        outlook.turn =
            Some(if game.outcome().is_some() { self.turns_taken() } else { self.turn() });
        self.schedule.announce(game, self.turn(), sight, &mut outlook.arrivals);
        outlook.perks.extend(self.perks.shown());
        outlook.handicaps.extend(self.perks.handicaps());
        outlook.guards.extend(self.mowers.guards());
        outlook.terms.push(Reading::new("sky", self.sky));
        self.goal.publish(outlook);
    }
}

impl Digestible for Battle {
    fn digest(&self, digest: &mut Digest) {
        (&self.hand, &self.schedule, self.mowers, (self.sky, self.cycles)).digest(digest);
        (&self.perks, self.goal).digest(digest);
    }
}
