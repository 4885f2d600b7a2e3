use pvz_core::{Cause, ExplosionAction, GameObject, Kind, Me, Plant, Position};

use crate::capabilities::{BLASTS, FUSED};

const FUSE: u32 = 1;

pub static JALAPENO: Kind = Kind::new("Jalapeno", "J", &Plant(Jalapeno))
    .typed_as(&["j", "jalapeno"])
    .described_as("burns after 1 cycle, for 10 to every zombie in its row")
    .with_cost(90)
    .with_recharge(3)
    .with_endurance(2)
    .with_damage(10)
    .with_blast_reach(Position::LAWN_COLS as u8, 0)
    .with_capabilities(&[&BLASTS, &FUSED])
    .with_picture(
        "....ll..
         ...bbb..
         ..b#b#..
         ..bbbb..
         ..bbb...
         bbbb....",
    );

struct Jalapeno;

impl GameObject for Jalapeno {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if me.age() >= FUSE {
            me.leave(Cause::Removed);
            me.queue(&ExplosionAction::OF_PLANT);
        }
    }
}
