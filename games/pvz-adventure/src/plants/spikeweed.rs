use pvz_core::{Attack, Capability, GameItem, GameObject, Kind, Manner, Me, plants::ROOTED};

use crate::capabilities::SPIKES;

pub static SPIKEWEED: Kind = Kind::new("Spikeweed", "SW", &Spikeweed)
    .typed_as(&["sw", "spikeweed"])
    .described_as("is walked over, not eaten, and deals 2 a cycle to a walker on it")
    .with_cost(30)
    .with_damage(2)
    .with_capabilities(&[&SPIKES])
    .with_picture(
        "........
         ........
         ........
         .i..i..i
         .m..m..m
         llllllll",
    );

struct Spikeweed;

impl GameObject for Spikeweed {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        let (at, prick) = (me.position(), me.attack(Manner::Blow).told_as("pricks"));
        me.plant_attack(at, &prick);
    }
}

impl GameItem for Spikeweed {
    /// A bite goes to what fills a tile, so only blasts and giants come here.
    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        me.take(attack);
        true
    }

    fn bars_planting(&self) -> bool {
        true
    }

    fn can(&self, capability: &Capability) -> bool {
        *capability == ROOTED
    }
}
