use pvz_core::{Attack, Badge, GameObject, Kind, Look, Manner, Me, ObjectView, Plant, Reading};

use crate::{
    capabilities::{HUGE, SWALLOWS},
    targets::walker_ahead,
};

const CHEWING: u8 = 5;

pub static CHOMPER: Kind = Kind::new("Chomper", "CH", &Plant(Chomper))
    .typed_as(&["ch", "chomper"])
    .described_as("swallows the walker in front of it whole, and then chews for 5 cycles")
    .with_cost(50)
    .with_recharge(1)
    .with_endurance(4)
    .with_damage(Attack::LETHAL)
    .with_capabilities(&[&SWALLOWS])
    .with_picture(
        ".bbbbbb.
         bb#bi.i.
         bbb.....
         bbbbi.i.
         .lbbbbb.
         lll.....",
    );

static CHEWING_LOOK: Look = Look::new("Chewing Chomper", "CH").with_picture(
    "........
         .bbbbbb.
         bb#bbbbb
         bbbibibr
         .lbbbbb.
         lll.....",
);

struct Chomper;

impl GameObject for Chomper {
    /// The cycles that it has still to chew.
    type State = u8;

    fn update(&self, me: &mut Me<'_, u8>) {
        if let Some(chewing) = me.state().checked_sub(1) {
            return me.set_state(chewing);
        }
        if let Some(prey) = walker_ahead(me).filter(|it| !it.can(&HUGE)).map(|it| it.id()) {
            let gulp = me.attack(Manner::Bite).told_as("swallows");
            me.plant_attack_on(prey, &gulp);
            me.set_state(CHEWING);
        }
    }

    fn look(&self, _: ObjectView<'_>, chewing: u8) -> Option<&'static Look> {
        (chewing > 0).then_some(&CHEWING_LOOK)
    }

    fn badges(&self, _: ObjectView<'_>, chewing: u8) -> Vec<Badge> {
        Vec::from_iter((chewing > 0).then(|| Badge::new("~", "chewing")))
    }

    fn readings(&self, _: ObjectView<'_>, chewing: u8) -> Vec<Reading> {
        Vec::from_iter((chewing > 0).then(|| Reading::new("cycles to chew", chewing)))
    }
}
