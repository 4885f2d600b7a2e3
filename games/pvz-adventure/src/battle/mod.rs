//! One battle: turns, income, packets, arrivals and mowers. A scenario is one, and a siege six.

pub mod hand;
pub mod mowers;
pub mod schedule;
pub mod shovel;

use hand::Hand;
use mowers::Mowers;
use pvz_core::{Digest, Digestible, GameStatus, GameWorld, Move, Obstacle, Outlook};
use schedule::Schedule;

use crate::targets::has_room;

pub const STARTING_COINS: u32 = 100;
pub const SKY: u32 = 20;
pub const MOST_TURNS: u32 = 200;
const TURN_CYCLES: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Battle {
    pub hand: Hand,
    pub schedule: Schedule,
    pub mowers: Mowers,
    /// The suncoins that each turn's end brings.
    sky: u32,
    cycles: u32,
}

impl Battle {
    pub fn new(hand: Hand, schedule: Schedule, mowers: Mowers, sky: u32) -> Self {
        Self { hand, schedule, mowers, sky, cycles: 0 }
    }

    /// Only ending the turn takes time.
    pub fn duration(chosen: Move) -> u32 {
        if chosen == Move::Wait { TURN_CYCLES } else { 0 }
    }

    /// Whether a move is one of those that are made within a turn.
    pub fn is_tentative(chosen: Move) -> bool {
        matches!(chosen, Move::Plant(..))
            || matches!(chosen, Move::Order(order, _) if *order == shovel::SHOVEL)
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

    pub fn check(&self, game: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        match chosen {
            Move::Plant(kind, _) => self.hand.check(kind),
            Move::AddZombie(kind, at) if !has_room(game, kind, at) => {
                Err(Obstacle::because(kind, "has no room there"))
            }
            _ => Ok(()),
        }
    }

    pub fn on_move(&mut self, chosen: Move) {
        if let Move::Plant(kind, _) = chosen {
            self.hand.spend(kind);
        }
    }

    pub fn before_cycle(&mut self, world: &mut dyn GameWorld) {
        self.schedule.admit(self.turn(), world);
    }

    pub fn after_cycle(&mut self, world: &mut dyn GameWorld) {
        self.cycles += 1;
        if self.cycles.is_multiple_of(TURN_CYCLES) {
            self.hand.end_turn();
            world.add_coins(self.sky.cast_signed());
        }
    }

    /// Shows the arrivals of `sight` turns, counting this one.
    pub fn publish(&self, game: &dyn GameStatus, sight: u32, outlook: &mut Outlook) {
        outlook.turn =
            Some(if game.outcome().is_some() { self.turns_taken() } else { self.turn() });
        outlook.arrivals = self.schedule.announced(self.turn(), sight);
        outlook.guards = self.mowers.guards().collect();
        self.hand.publish(outlook);
    }
}

impl Digestible for Battle {
    fn digest(&self, digest: &mut Digest) {
        (&self.hand, &self.schedule, self.mowers, (self.sky, self.cycles)).digest(digest);
    }
}
