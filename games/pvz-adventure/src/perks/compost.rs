use pvz_core::{Cause, GameWorld, Manner, Perk, Subject, plants::ROOTED};

use super::{Effect, Hooks, PerkDefinition};
use crate::{plants::SPIKEWEED, targets::plant_on};

const PERK: Perk = Perk::new("Compost", "compost", "A plant that is eaten leaves a spikeweed.");

pub static COMPOST: PerkDefinition = PerkDefinition::new(PERK, &Compost).only(Hooks::ON_DEATH);

struct Compost;

impl Effect for Compost {
    fn on_death(&self, world: &mut dyn GameWorld, who: Subject, cause: Cause) {
        let is_eaten = who.kind.can(&ROOTED) && cause == Cause::Killed(Manner::Bite);
        if is_eaten && plant_on(world, who.position).is_none() {
            let spikeweed = world.rules().plants().find(SPIKEWEED.word()).unwrap_or(&SPIKEWEED);
            world.spawn(spikeweed, who.position);
        }
    }
}
