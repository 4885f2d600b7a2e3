use pvz_core::{Attack, Direction, GameObject, Kind, Manner, Me, Plant};

use crate::{
    capabilities::{LOB, LOBS},
    targets::{zombie_beyond, zombies_on},
};

const PERIOD: u16 = 2;
const SPLASH: u16 = 1;

pub static MELON_PULT: Kind = Kind::new("Melon-Pult", "MP", &Plant(MelonPult))
    .typed_as(&["mp", "melon-pult"])
    .described_as("lobs 3 at any zombie every 2 cycles, with 1 behind, above and below it")
    .with_cost(130)
    .with_recharge(1)
    .with_endurance(3)
    .with_damage(3)
    .with_capabilities(&[&LOBS])
    .with_picture(
        "lbl.....
         lll.....
         .w......
         ..wllll.
         .ll#ll#l
         ..lllll.",
    );

struct MelonPult;

impl GameObject for MelonPult {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if !me.is_due(PERIOD) {
            return;
        }
        let Some((at, target)) = zombie_beyond(&**me, me.position()) else { return };
        let melon = me.attack(Manner::Shot).made_of(&LOB).told_as("lobs a melon at");
        me.plant_attack_on(target, &melon);
        let splash =
            Attack::new(me.subject(), Manner::Shot, SPLASH).made_of(&LOB).told_as("splashes");
        for side in [Direction::Right, Direction::Up, Direction::Down] {
            for neighbour in zombies_on(&**me, at.step(side)) {
                me.plant_attack_on(neighbour, &splash);
            }
        }
    }
}
