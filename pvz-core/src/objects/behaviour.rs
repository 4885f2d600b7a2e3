use crate::{
    Attack, Badge, Capability, Cause, GameItem, GameObject, Look, Me, ObjectId, ObjectView,
    Reading,
    objects::{
        state::{Memory, decode},
        traits::Traits,
    },
    world::World,
};

/// [`GameItem`] with its state type erased, so that one container holds every kind.
pub(crate) trait Behaviour: Sync {
    fn on_enter(&self, world: &mut World, index: usize);
    fn update(&self, world: &mut World, index: usize);
    fn on_exit(&self, world: &mut World, index: usize, cause: Cause);
    fn on_victory(&self, world: &mut World, index: usize);
    fn redraw_secrets(&self, world: &mut World, index: usize);
    fn look(&self, me: ObjectView<'_>, memory: &Memory) -> Option<&'static Look>;
    fn badges(&self, me: ObjectView<'_>, memory: &Memory) -> Vec<Badge>;
    fn readings(&self, me: ObjectView<'_>, memory: &Memory) -> Vec<Reading>;
    fn receive_plant_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool;
    fn receive_zombie_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool;
    fn meet_shot(&self, world: &mut World, index: usize, shot: &mut Attack) -> bool;
    fn receive_planting(&self, world: &mut World, index: usize);
    fn receive_use(&self, world: &mut World, index: usize, used: &Capability, user: ObjectId);
    fn catch(&self) -> Option<u32>;
    fn traits(&self) -> Traits;
    fn fills_tile(&self) -> bool;
    fn bars_planting(&self) -> bool;
    fn prevents_victory(&self) -> bool;
    fn can(&self, capability: &Capability) -> bool;
}

impl<T: GameItem> Behaviour for T {
    fn on_enter(&self, world: &mut World, index: usize) {
        let mut me = Me::new(world, index);
        me.set_state(T::State::default());
        GameObject::on_enter(self, &mut me);
    }

    fn update(&self, world: &mut World, index: usize) {
        GameObject::update(self, &mut Me::new(world, index));
    }

    fn on_exit(&self, world: &mut World, index: usize, cause: Cause) {
        GameObject::on_exit(self, &mut Me::new(world, index), cause);
    }

    fn on_victory(&self, world: &mut World, index: usize) {
        GameObject::on_victory(self, &mut Me::new(world, index));
    }

    fn redraw_secrets(&self, world: &mut World, index: usize) {
        GameObject::redraw_secrets(self, &mut Me::new(world, index));
    }

    fn look(&self, me: ObjectView<'_>, memory: &Memory) -> Option<&'static Look> {
        GameObject::look(self, me, decode(memory))
    }

    fn badges(&self, me: ObjectView<'_>, memory: &Memory) -> Vec<Badge> {
        GameObject::badges(self, me, decode(memory))
    }

    fn readings(&self, me: ObjectView<'_>, memory: &Memory) -> Vec<Reading> {
        GameObject::readings(self, me, decode(memory))
    }

    fn receive_plant_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool {
        GameItem::receive_plant_attack(self, &mut Me::new(world, index), attack)
    }

    fn receive_zombie_attack(&self, world: &mut World, index: usize, attack: &Attack) -> bool {
        GameItem::receive_zombie_attack(self, &mut Me::new(world, index), attack)
    }

    fn meet_shot(&self, world: &mut World, index: usize, shot: &mut Attack) -> bool {
        let mut me = Me::new(world, index);
        let is_stopped = GameItem::receive_plant_attack(self, &mut me, shot);
        if !is_stopped {
            self.alter_shot(&mut me, shot);
        }
        is_stopped
    }

    fn receive_planting(&self, world: &mut World, index: usize) {
        GameItem::receive_planting(self, &mut Me::new(world, index));
    }

    fn receive_use(&self, world: &mut World, index: usize, used: &Capability, user: ObjectId) {
        GameItem::receive_use(self, &mut Me::new(world, index), used, user);
    }

    fn catch(&self) -> Option<u32> {
        GameItem::catch(self)
    }

    fn traits(&self) -> Traits {
        Traits::of_behaviour(self)
    }

    fn fills_tile(&self) -> bool {
        GameItem::fills_tile(self)
    }

    fn bars_planting(&self) -> bool {
        GameItem::bars_planting(self)
    }

    fn prevents_victory(&self) -> bool {
        GameItem::prevents_victory(self)
    }

    fn can(&self, capability: &Capability) -> bool {
        GameItem::can(self, capability)
    }
}
