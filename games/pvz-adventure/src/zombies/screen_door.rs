use pvz_core::{Attack, GameItem, GameObject, Kind, Manner, Me, Variation, Varied, Zombie};

use crate::{
    capabilities::{ICE, PEA_PROOF},
    plants::{CHOMPER, MELON_PULT, POTATO_MINE, SPIKEWEED, TORCHWOOD},
};

pub static SCREEN_DOOR: Kind = Kind::new("Screen-Door Zombie", "Dz", &Varied(ScreenDoor))
    .typed_as(&["dz", "screen-door"])
    .described_as("stops plain and chilled peas, unhurt")
    .with_pace(2)
    .with_endurance(6)
    .with_damage(1)
    .answered_by(&[&TORCHWOOD, &SPIKEWEED, &CHOMPER, &POTATO_MINE, &MELON_PULT])
    .with_capabilities(&[&PEA_PROOF])
    .with_picture(
        "mmm.rrr.
         m.m.#rr.
         mmm.rrr.
         m.mrccc.
         mmm..cc.
         m.m.w..w",
    );

/// Remembers whether the player has been told that its door stops peas.
struct Carrier;

impl GameObject for Carrier {
    type State = bool;
}

struct ScreenDoor;

impl Variation for ScreenDoor {
    type State = bool;
    type Base = Zombie<Carrier>;
    const BASE: Self::Base = Zombie(Carrier);

    fn receive_plant_attack(&self, me: &mut Me<'_, bool>, attack: &Attack) -> bool {
        let is_stopped =
            attack.manner == Manner::Shot && attack.element.is_none_or(|element| *element == ICE);
        if is_stopped && !me.state() {
            me.set_state(true);
            me.tell(
                "shielded",
                format_args!("A screen door stops the peas in row {}.", me.position().row),
            );
        }
        is_stopped || Self::BASE.receive_plant_attack(me, attack)
    }
}
