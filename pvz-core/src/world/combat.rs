use super::World;
use crate::{Area, Attack, Cause, Event, ObjectId, ObjectView, Position};

/// Whose attack it is, which picks the method that receives it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Side {
    Plants,
    Zombies,
}

impl World {
    #[inline]
    pub(crate) fn attack_tile(
        &mut self,
        side: Side,
        at: Position,
        attack: &Attack,
    ) -> Option<ObjectId> {
        let index = self.container.occupant(at)?;
        self.deliver(side, index, attack).then(|| self.container[index].id)
    }

    pub(crate) fn attack_object(&mut self, side: Side, id: ObjectId, attack: &Attack) -> bool {
        let target = self.container.find(id).filter(|index| self.container[*index].is_on_board());
        target.is_some_and(|index| self.deliver(side, index, attack))
    }

    /// Sends a shot along the lawn, past all that it does not affect.
    #[inline]
    pub(crate) fn shoot(&mut self, from: Position, mut shot: Attack) -> Option<ObjectId> {
        for col in self.container.in_way_of_shot(from) {
            let at = Position::new(col, from.row);
            let stopper = self
                .meet_shot(self.container.occupant(at), &mut shot)
                .or_else(|| self.meet_shot(self.container.interceptor(at), &mut shot));
            if stopper.is_some() {
                return stopper;
            }
        }
        None
    }

    /// Returns the object if it stops the shot.
    #[inline]
    fn meet_shot(&mut self, index: Option<usize>, shot: &mut Attack) -> Option<ObjectId> {
        let index = index?;
        let target = self.container[index].kind.behaviour;
        self.react(|world| target.meet_shot(world, index, shot)).then(|| self.container[index].id)
    }

    pub(crate) fn explode(&mut self, side: Side, attack: &Attack) {
        let who = attack.attacker;
        let area = who.kind.blast_area(who.position).unwrap_or(Area::new(who.position, 0, 0));
        self.emit(|_| Event::Exploded { who, radius: who.kind.blast_radius(), area });
        for index in 0..self.container.len() {
            let record = &self.container[index];
            if area.contains(record.position) && record.is_on_board() {
                self.deliver(side, index, attack);
            }
        }
    }

    #[inline]
    pub(crate) fn damage(&mut self, index: usize, attack: &Attack) {
        if !self.container[index].is_alive() {
            return;
        }
        if self.has_rules() {
            self.damage_under_rules(index, *attack);
        } else {
            self.take_endurance(index, attack);
        }
    }

    #[inline(never)]
    fn damage_under_rules(&mut self, index: usize, mut attack: Attack) {
        let target = ObjectView::new(self, &self.container[index]);
        self.running_rules().for_each(|rule| rule.alter_hit(target, &mut attack));
        let target = target.subject();
        self.take_endurance(index, &attack);
        self.ask_rules(|rule, world| rule.on_hit(world, target, &attack));
    }

    #[inline]
    fn take_endurance(&mut self, index: usize, attack: &Attack) {
        let record = &self.container[index];
        let (left, max) = (record.endurance.saturating_sub(attack.damage), record.max_endurance);
        self.emit(|world| Event::Hit { who: world.container[index].subject(), attack: *attack });
        if left == 0 {
            self.kill(index, Cause::Killed(attack.manner));
        } else {
            self.container.set_endurance(index, left, max);
            if let Some((status, cycles)) = attack.element.and_then(|element| element.inflicts) {
                self.statuses.give(self.container[index].id, status, Some(cycles));
            }
        }
    }

    #[inline]
    fn deliver(&mut self, side: Side, index: usize, attack: &Attack) -> bool {
        let target = self.container[index].kind.behaviour;
        self.react(|world| match side {
            Side::Plants => target.receive_plant_attack(world, index, attack),
            Side::Zombies => target.receive_zombie_attack(world, index, attack),
        })
    }
}
