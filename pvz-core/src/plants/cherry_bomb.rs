use crate::{Cause, ExplosionAction, GameObject, Kind, Look, Me, ObjectView, Plant};

const FUSE: u32 = 2;

/// Explodes at age 2, unless it is eaten first.
pub static CHERRY_BOMB: Kind = Kind::new("Cherry-Bomb", "c", &Plant(CherryBomb))
    .typed_as(&["c", "cherry-bomb"])
    .described_as("explodes after 2 cycles, for 10 to the zombies around it")
    .with_cost(50)
    .with_endurance(2)
    .with_damage(10)
    .with_blast_radius(1)
    .with_picture(
        "...ll...
         ..l..l..
         .bb..bb.
         bibbbibb
         bbbbbbbb
         .bb..bb.",
    );

static LIT: Look = Look::new("Cherry-Bomb about to explode", "C").with_picture(
    "g..gg..g
     .bbggbb.
     biibbiib
     bi#bb#ib
     bbbbbbbb
     .bbbbbb.",
);

struct CherryBomb;

impl GameObject for CherryBomb {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if me.age() >= FUSE {
            me.leave(Cause::Removed);
            me.queue(&ExplosionAction::OF_PLANT);
        }
    }

    fn look(&self, me: ObjectView<'_>, (): ()) -> Option<&'static Look> {
        (me.age() >= FUSE).then_some(&LIT)
    }
}
