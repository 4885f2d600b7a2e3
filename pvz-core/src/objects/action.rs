use crate::{Attack, GameWorld, Manner, Subject, game::game_status::sealed::Access, world::Side};

/// Something that happens after the object that asked for it has acted, and perhaps died.
///
/// Actions wait on a stack and run last in, first out. Declare one as a `static`, and queue it with
/// [`Me::queue`](crate::Me::queue).
pub trait GameAction: Sync {
    /// Carries the action out. `source` is the object that queued it, as it was then.
    fn execute(&self, world: &mut dyn GameWorld, source: Subject);
}

/// An attack on everything within the [blast area](crate::Kind::blast_area) of its source.
#[derive(Clone, Copy, Debug)]
pub struct ExplosionAction {
    side: Side,
    /// None for the damage of its source's kind.
    damage: Option<u16>,
}

impl ExplosionAction {
    /// A plant's explosion, with the damage of that plant's kind.
    pub const OF_PLANT: Self = Self { side: Side::Plants, damage: None };

    /// An explosion that is received as a plant's attack.
    pub const fn against_zombies(damage: u16) -> Self {
        Self { side: Side::Plants, damage: Some(damage) }
    }

    /// An explosion that is received as a zombie's attack.
    pub const fn against_plants(damage: u16) -> Self {
        Self { side: Side::Zombies, damage: Some(damage) }
    }
}

impl GameAction for ExplosionAction {
    fn execute(&self, world: &mut dyn GameWorld, source: Subject) {
        let attack =
            Attack::new(source, Manner::Blast, self.damage.unwrap_or(source.kind.damage()));
        world.world_mut(Access).explode(self.side, &attack);
    }
}
