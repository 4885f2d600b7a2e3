//! The fingerprint of a game. Saves store it, so what goes in, and in what order, never changes.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::digestible::Digest;
use crate::{GameStatus, ObjectView, Outcome, world::World};

pub(crate) fn digest(world: &World) -> u64 {
    let mut digest = Digest(FnvHasher::default());
    digest.0.write(&world.random.state().to_le_bytes());
    digest.numbers(&[
        world.cycle,
        world.coins,
        world.score,
        world.zombies.remaining,
        world.suns.generated,
        world.suns.caught,
        world.has_caught.into(),
        world.outcome.map_or(0, |outcome| if outcome == Outcome::PlayerWins { 1 } else { 2 }),
    ]);
    for object in world.objects() {
        digest.object(object);
        object.carried().for_each(|item| digest.object(item));
    }
    world.running_rules().for_each(|rule| rule.digest(&mut digest));
    digest.0.finish()
}

impl Digest {
    fn numbers(&mut self, numbers: &[u32]) {
        numbers.iter().for_each(|number| self.0.write(&number.to_le_bytes()));
    }

    fn object(&mut self, object: ObjectView<'_>) {
        self.0.write(object.kind().name().as_bytes());
        self.numbers(&[
            object.id().get(),
            object.position().col.cast_unsigned().into(),
            object.position().row.cast_unsigned().into(),
            object.endurance().into(),
            object.max_endurance().into(),
            object.age(),
        ]);
        for active in object.statuses() {
            self.0.write(active.status.name().as_bytes());
            self.numbers(&[active.cycles_left.unwrap_or(0)]);
        }
    }
}
