use super::World;
use crate::{Attack, Cause, Event, ObjectId, Position};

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

    pub(crate) fn explode(&mut self, side: Side, attack: &Attack, radius: u8) {
        self.emit(|_| Event::Exploded { who: attack.attacker, radius });
        for index in 0..self.container.len() {
            let record = &self.container[index];
            if record.position.is_within(radius, attack.attacker.position) && record.is_on_board() {
                self.deliver(side, index, attack);
            }
        }
    }

    #[inline]
    pub(crate) fn damage(&mut self, index: usize, attack: &Attack) {
        let record = &self.container[index];
        if !record.is_alive() {
            return;
        }
        let (left, max) = (record.endurance.saturating_sub(attack.damage), record.max_endurance);
        self.emit(|world| Event::Hit { who: world.container[index].subject(), attack: *attack });
        if left == 0 {
            self.kill(index, Cause::Killed(attack.manner));
        } else {
            self.container.set_endurance(index, left, max);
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
