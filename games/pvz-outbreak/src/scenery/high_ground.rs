use pvz_core::{Attack, Capability, Cause, GameItem, GameObject, Kind, Manner, Me, ObjectId};

use crate::{
    capabilities::HIGH_GROUND,
    items::COIN,
    statuses::{INVINCIBLE, SPRINGY},
};

const FALL_DAMAGE: u16 = 1;

/// High ground that is easy to jump onto.
pub static WALL: Kind = Kind::new("Wall", "#", &HighGround { jump_chance: 0.8 })
    .inert()
    .described_as("is high ground, out of reach of bites; 80% of jumps onto it succeed")
    .with_picture(
        "........
         ........
         mmm#mmm#
         #mmm#mmm
         mmm#mmm#
         #mmm#mmm",
    );

/// High ground that is harder to jump onto.
pub static TREE: Kind = Kind::new("Tree", "T", &HighGround { jump_chance: 0.6 })
    .inert()
    .described_as("is high ground, out of reach of bites; 60% of jumps onto it succeed")
    .with_picture(
        ".llllll.
         llllllll
         llllllll
         .llwwll.
         ...ww...
         ..wwww..",
    );

struct HighGround {
    jump_chance: f64,
}

impl GameObject for HighGround {
    type State = ();
}

impl GameItem for HighGround {
    fn receive_use(&self, me: &mut Me<'_>, _: &Capability, user: ObjectId) {
        let Some(jumper) = me.object(user) else { return };
        let (from, is_invincible, is_springy) =
            (jumper.position(), jumper.is(&INVINCIBLE), jumper.is(&SPRINGY));
        let ground = me.subject();
        if is_invincible {
            me.move_to(user, ground.position);
            me.tell("flattened", format_args!("You flatten the {ground}, and a coin drops."));
            me.leave(Cause::Removed);
            me.spawn(&COIN, ground.position);
        } else if is_springy || me.chance(self.jump_chance) {
            me.move_to(user, ground.position);
            me.tell("jumped", format_args!("You jump onto the {ground}."));
        } else {
            me.tell("fell", format_args!("You jump at the {ground}, and fall."));
            me.zombie_attack(
                from,
                &Attack::new(ground, Manner::Blow, FALL_DAMAGE).told_as("bruises"),
            );
        }
    }

    fn bars_planting(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == HIGH_GROUND
    }
}
