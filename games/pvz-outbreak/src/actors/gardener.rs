use pvz_core::{
    Attack, Badge, Capability, Cause, GameItem, GameObject, Kind, Manner, Me, ObjectView,
};

use crate::{
    capabilities::PREY,
    statuses::{INVINCIBLE, SPRINGY},
    surroundings::{is_high_ground, weapon_in_hand},
};

/// The player, whose death loses the game.
pub static GARDENER: Kind = Kind::new("Gardener", "@", &Gardener)
    .described_as("is you, and the game is lost if it dies")
    .with_endurance(10)
    .with_damage(1)
    .with_picture(
        "...gg...
         .gggggg.
         ..ss#s..
         .sccccs.
         ..cccc..
         ..w..w..",
    );

struct Gardener;

impl GameObject for Gardener {
    type State = ();

    fn on_exit(&self, me: &mut Me<'_>, _: Cause) {
        me.lose();
    }

    fn badges(&self, me: ObjectView<'_>, (): ()) -> Vec<Badge> {
        weapon_in_hand(me).into_iter().collect()
    }
}

impl GameItem for Gardener {
    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        let (id, foe) = (me.id(), attack.attacker.kind);
        if me.view().is(&INVINCIBLE) {
            me.tell("shrugged_off", format_args!("The {foe} cannot hurt the shining Gardener."));
            return false;
        }
        if attack.manner == Manner::Bite && is_high_ground(&**me, me.position()) {
            me.tell("out_of_reach", format_args!("The {foe}'s bite cannot reach the Gardener."));
            return false;
        }
        me.clear_status(id, &SPRINGY);
        me.take(attack);
        true
    }

    fn fills_tile(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        [Capability::controlled(), &PREY].contains(&capability)
    }
}
