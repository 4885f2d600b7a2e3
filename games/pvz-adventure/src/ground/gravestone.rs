use pvz_core::{Attack, Cause, GameItem, GameObject, Kind, Manner, Me};

use crate::capabilities::GRAVE;

pub static GRAVESTONE: Kind = Kind::new("Gravestone", "++", &Gravestone)
    .typed_as(&["grave", "gravestone"])
    .described_as("stops peas but not lobs or walkers. Zombies may rise from it. A blast breaks it")
    .with_capabilities(&[&GRAVE])
    .inert()
    .with_picture(
        "..mmmm..
         .mmm#mm.
         .mm###m.
         .mmm#mm.
         .mmmmmm.
         wwwwwwww",
    );

struct Gravestone;

impl GameObject for Gravestone {
    type State = ();
}

impl GameItem for Gravestone {
    /// Lobs are aimed at zombies, so only peas and blasts come here.
    fn receive_plant_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        if attack.manner == Manner::Blast {
            me.leave(Cause::Killed(Manner::Blast));
        }
        true
    }

    fn intercepts_shots(&self) -> bool {
        true
    }

    fn bars_planting(&self) -> bool {
        true
    }
}
