//! A quick hash of all that decides how a game goes on, for searches.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ptr,
};

use fnv::FnvHasher;

use super::digestible::Digest;
use crate::world::World;

pub(crate) fn position_key(world: &World) -> u64 {
    let mut key = DefaultHasher::new();
    let (suns, zombies) = (&world.suns, &world.zombies);
    let counters = [world.cycle, world.coins, world.score, suns.generated, suns.caught];
    (counters, zombies.remaining, zombies.chance.to_bits(), world.random.state()).hash(&mut key);
    (world.has_caught, world.outcome, world.next_id, world.statuses.first_cycle).hash(&mut key);
    for it in world.container.iter() {
        (ptr::from_ref(it.kind), it.id, it.born, it.carrier, it.position).hash(&mut key);
        (it.endurance, it.max_endurance, it.fills_tile, it.memory).hash(&mut key);
        for active in world.statuses.of(it.id) {
            (ptr::from_ref(active.status), active.cycles_left).hash(&mut key);
        }
    }
    suns.iter().for_each(|sun| (sun.id, sun.position, sun.born).hash(&mut key));
    let mut of_rules = Digest(FnvHasher::default());
    world.running_rules().for_each(|rule| rule.digest(&mut of_rules));
    key.write_u64(of_rules.0.finish());
    key.finish()
}
