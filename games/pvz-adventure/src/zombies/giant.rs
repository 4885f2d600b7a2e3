use pvz_core::{Attack, Direction, Kind, Manner, Me, Variation, Varied, Zombie, zombies::Plain};

use crate::{
    capabilities::HUGE,
    plants::{POTATO_MINE, REPEATER, SNOW_PEA, TORCHWOOD},
    targets::plant_on,
};

pub static GIANT: Kind = Kind::new("Giant", "Gz", &Varied(Giant))
    .typed_as(&["gz", "giant"])
    .described_as("steps every 4 cycles, crushing the plant in its way. It is too big to swallow")
    .with_pace(4)
    .with_endurance(25)
    .with_damage(Attack::LETHAL)
    .answered_by(&[&SNOW_PEA, &REPEATER, &POTATO_MINE, &TORCHWOOD])
    .with_capabilities(&[&HUGE])
    .with_picture(
        "ww.rrr..
         ww.#r#r.
         wrrrrrrr
         .rrrrrrr
         ..ccccc.
         ..cc.cc.",
    );

struct Giant;

impl Variation for Giant {
    type State = ();
    type Base = Zombie<Plain>;
    const BASE: Self::Base = Zombie(Plain);

    fn update(&self, me: &mut Me<'_>) {
        let is_stuck = me.view().pace() == 0;
        if is_stuck || !me.is_due(me.kind().pace()) {
            return;
        }
        if let Some(plant) = plant_on(&**me, me.position().step(Direction::Left)).map(|it| it.id())
        {
            let blow = me.attack(Manner::Blow).told_as("crushes");
            me.zombie_attack_on(plant, &blow);
        }
        me.step_left();
    }
}
