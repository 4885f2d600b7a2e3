//! The standard zombies, as these editions move them.

use pvz_core::{
    Attack, Cause, ExplosionAction, GameItem, GameObject, Kind, Manner, Me, Variation, Varied,
    Zombie,
    zombies::{self, Plain},
};

pub static ZOMBIE: Kind = Kind::like(&zombies::ZOMBIE).with_behaviour(&PLAIN);
pub static BUCKETHEAD: Kind = Kind::like(&zombies::BUCKETHEAD).with_behaviour(&PLAIN);
pub static SPORTY: Kind = Kind::like(&zombies::SPORTY).with_behaviour(&PLAIN);
pub static EXPLOSIVE: Kind = Kind::like(&zombies::EXPLOSIVE)
    .with_behaviour(&Varied(Walker { explosion: Some(&ExplosionAction::against_plants(3)) }));

static PLAIN: Varied<Walker> = Varied(Walker { explosion: None });

/// A zombie that keeps a blocked step for the first cycle in which the way is free.
struct Walker {
    explosion: Option<&'static ExplosionAction>,
}

impl Variation for Walker {
    type State = ();
    type Base = Zombie<Plain>;
    const BASE: Self::Base = Zombie(Plain);

    fn update(&self, me: &mut Me<'_>) {
        let (is_due, from) = (me.is_due(me.view().pace()), me.position());
        Self::BASE.update(me);
        if is_due && me.position() == from {
            me.stall();
        }
    }

    fn on_exit(&self, me: &mut Me<'_>, cause: Cause) {
        Self::BASE.on_exit(me, cause);
        if let Some(explosion) = self.explosion {
            me.queue(explosion);
        }
    }

    /// A blast spares the tile that it comes from.
    fn receive_plant_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        let is_spared = attack.manner == Manner::Blast && attack.attacker.position == me.position();
        !is_spared && Self::BASE.receive_plant_attack(me, attack)
    }
}
