use crate::{Attack, GameWorld, Manner, Subject, game::game_status::sealed::Access, world::Side};

/// Something that happens after the object that asked for it has acted, and perhaps died.
///
/// Actions wait on a stack and run last in, first out. Declare one as a `static`, and queue it with
/// [`Me::queue`](crate::Me::queue).
pub trait GameAction: Sync {
    /// Carries the action out. `source` is the object that queued it, as it was then.
    fn execute(&self, world: &mut dyn GameWorld, source: Subject);
}

/// An attack on everything within the [blast radius](crate::Kind::blast_radius) of its source.
#[derive(Clone, Copy, Debug)]
pub struct ExplosionAction {
    side: Side,
    damage: u16,
}

impl ExplosionAction {
    /// An explosion that is received as a plant's attack.
    pub const fn against_zombies(damage: u16) -> Self {
        Self { side: Side::Plants, damage }
    }

    /// An explosion that is received as a zombie's attack.
    pub const fn against_plants(damage: u16) -> Self {
        Self { side: Side::Zombies, damage }
    }
}

impl GameAction for ExplosionAction {
    fn execute(&self, world: &mut dyn GameWorld, source: Subject) {
        let attack = Attack::new(source, Manner::Blast, self.damage);
        world.world_mut(Access).explode(self.side, &attack, source.kind.blast_radius());
    }
}
