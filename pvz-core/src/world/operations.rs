use std::fmt;

use super::{Side, World};
use crate::{
    Attack, Capability, Cause, Event, GameAction, GameWorld, Kind, ObjectId, Position, SUN, Status,
    Subject, world::zombies_manager::ZombiesManager,
};

impl GameWorld for World {
    fn random_below(&mut self, bound: u32) -> u32 {
        self.random.next_int(bound)
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.random.next_double() < probability
    }

    #[inline]
    fn random_tile(&mut self) -> Position {
        let col = self.random.next_int(Position::LAWN_COLS as u32);
        let row = self.random.next_int(Position::ROWS as u32);
        Position::new(col as i8, row as i8)
    }

    fn spawn(&mut self, kind: &'static Kind, at: Position) -> Option<ObjectId> {
        // A scenario may call a plant of its own "Sun".
        if std::ptr::eq(kind, &SUN) { self.drop_sun(at) } else { self.add(kind, at) }
    }

    fn spawn_sharing(&mut self, kind: &'static Kind, at: Position) -> Option<ObjectId> {
        let must_share = kind.fills_tile() && self.container.occupant(at).is_some();
        if must_share { self.enter(kind, at, true) } else { self.spawn(kind, at) }
    }

    fn move_to(&mut self, id: ObjectId, to: Position) -> bool {
        self.container.find(id).is_some_and(|index| self.relocate(index, to))
    }

    fn carry(&mut self, carrier: ObjectId, item: ObjectId) -> bool {
        let Some((carrier, item)) = self.container.find(carrier).zip(self.container.find(item))
        else {
            return false;
        };
        let can_carry = carrier != item
            && self.container[carrier].is_on_board()
            && !self.container[item].kind.fills_tile();
        if can_carry {
            self.container.attach(item, carrier);
        }
        can_carry
    }

    fn remove(&mut self, id: ObjectId, cause: Cause) {
        if let Some(index) = self.container.find(id) {
            self.kill(index, cause);
        } else if let Some(sun) = self.suns.take(id) {
            self.emit(|_| Event::Left { who: sun.subject(), cause });
        }
    }

    fn plant_attack(&mut self, at: Position, attack: &Attack) -> Option<ObjectId> {
        self.attack_tile(Side::Plants, at, attack)
    }

    fn zombie_attack(&mut self, at: Position, attack: &Attack) -> Option<ObjectId> {
        self.attack_tile(Side::Zombies, at, attack)
    }

    fn plant_attack_on(&mut self, target: ObjectId, attack: &Attack) -> bool {
        self.attack_object(Side::Plants, target, attack)
    }

    fn zombie_attack_on(&mut self, target: ObjectId, attack: &Attack) -> bool {
        self.attack_object(Side::Zombies, target, attack)
    }

    fn use_capability(
        &mut self,
        user: ObjectId,
        capability: &Capability,
        target: ObjectId,
    ) -> bool {
        let Some(index) = self.container.find(target) else { return false };
        let kind = self.container[index].kind;
        let is_capable = kind.can(capability);
        if is_capable {
            self.react(|world| kind.behaviour.receive_use(world, index, capability, user));
        }
        is_capable
    }

    fn heal(&mut self, id: ObjectId, amount: u16) {
        if let Some(index) = self.container.find(id) {
            let record = &self.container[index];
            let healed = record.endurance.saturating_add(amount).min(record.max_endurance);
            self.container.set_endurance(index, healed, record.max_endurance);
        }
    }

    fn set_endurance(&mut self, id: ObjectId, endurance: u16, max: u16) {
        if let Some(index) = self.container.find(id) {
            self.container.set_endurance(index, endurance, max);
        }
    }

    fn give_status(&mut self, id: ObjectId, status: &'static Status, cycles: Option<u32>) {
        if self.container.find(id).is_some() {
            self.statuses.give(id, status, cycles);
        }
    }

    fn clear_status(&mut self, id: ObjectId, status: &Status) {
        self.statuses.clear(id, status);
    }

    fn restart_stalling(&mut self) {
        self.statuses.first_cycle = self.cycle;
    }

    fn queue_action(&mut self, action: &'static dyn GameAction, source: Subject) {
        self.actions.push((action, source));
    }

    fn add_coins(&mut self, coins: i32) {
        self.coins = self.coins.saturating_add_signed(coins);
    }

    fn add_score(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    fn set_score(&mut self, score: u32) {
        self.score = score;
    }

    fn set_invasion(&mut self, remaining: u32, chance: f64) {
        self.zombies = ZombiesManager { remaining, chance };
    }

    fn sell_plant(&mut self, kind: &'static Kind) {
        // Selling it again would only copy the rules.
        if !self.rules.plants().owns(kind) {
            self.rules = self.rules.clone().with_plant(kind);
        }
    }

    fn lose(&mut self) {
        self.is_lost = true;
    }

    fn collect(&mut self, at: Position, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
        self.emit(|_| Event::Caught { at, coins });
    }

    fn cut_move_short(&mut self) {
        self.cycles_left = 0;
    }

    fn announce(&mut self, code: &'static str, text: fmt::Arguments<'_>) {
        self.emit(|_| Event::Announced { code, text: text.to_string() });
    }

    fn narrate(&mut self, who: Subject, code: &'static str, text: fmt::Arguments<'_>) {
        self.emit(|_| Event::Narrated { who, code, text: text.to_string() });
    }
}
