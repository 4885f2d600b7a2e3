use pvz_core::{
    Attack, Badge, Cause, GameObject, Kind, Me, ObjectView, Variation, Varied, Zombie,
    zombies::Plain,
};

use crate::{
    behaviours::{Behaviour, act, ghoulish, sleeping},
    limbs::{self, ARMS, LEGS},
    statuses::RISEN,
    surroundings::weapon_in_hand,
};

const BEHAVIOURS: &[Behaviour] = &[
    sleeping::stay_dazed,
    ghoulish::groan,
    ghoulish::pick_up_weapon,
    ghoulish::attack_prey,
    ghoulish::attack_plant,
    ghoulish::walk,
    ghoulish::rot,
];

/// Punches, bites, groans, wields weapons and sheds limbs.
pub static GHOUL: Kind = Kind::new("Ghoul", "G", &Varied(Ghoul))
    .typed_as(&["g", "ghoul"])
    .described_as("attacks people on any side, picks up weapons and sheds limbs")
    .with_pace(2)
    .with_endurance(8)
    .with_damage(1)
    .with_picture(
        "r.rrrr.r
         r.brbr.r
         .rriirr.
         ..####..
         ..r##r..
         .rr..rr.",
    );

struct Ghoul;

impl Variation for Ghoul {
    type State = ();
    type Base = Zombie<Plain>;
    const BASE: Self::Base = Zombie(Plain);

    fn update(&self, me: &mut Me<'_>) {
        act(me, BEHAVIOURS);
    }

    fn on_exit(&self, me: &mut Me<'_>, cause: Cause) {
        if !me.view().is(&RISEN) {
            Self::BASE.on_exit(me, cause);
        }
    }

    fn badges(&self, me: ObjectView<'_>, (): ()) -> Vec<Badge> {
        [weapon_in_hand(me), ARMS.losses(me), LEGS.losses(me)].into_iter().flatten().collect()
    }

    fn receive_plant_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        me.take(attack);
        if me.view().endurance() > 0 {
            limbs::risk_one(me);
        }
        true
    }
}
