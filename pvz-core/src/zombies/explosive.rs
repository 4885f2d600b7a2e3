use crate::{Cause, ExplosionAction, GameObject, Kind, Manner, Me, Zombie};

/// A zombie that explodes when a pea or an explosion kills it.
pub static EXPLOSIVE: Kind = Kind::new("Explosive Zombie", "Ez", &Zombie(Explosive))
    .typed_as(&["ez", "explosive"])
    .described_as("explodes when a plant kills it, for 3 to any plant or person around it")
    .with_pace(2)
    .with_endurance(5)
    .with_damage(1)
    .with_blast_radius(1)
    .with_picture(
        "..rrr..g
         ..#rr.i.
         ..rrrbbb
         rr###bbb
         ...##bbb
         ..w..w..",
    );

static EXPLOSION: ExplosionAction = ExplosionAction::against_plants(3);

struct Explosive;

impl GameObject for Explosive {
    type State = ();

    fn on_exit(&self, me: &mut Me<'_>, cause: Cause) {
        if matches!(cause, Cause::Killed(Manner::Shot | Manner::Blast)) {
            me.queue(&EXPLOSION);
        }
    }
}
