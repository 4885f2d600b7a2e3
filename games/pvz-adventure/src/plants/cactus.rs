use pvz_core::{Attack, GameItem, Kind, Manner, Me, Plant, Variation, Varied, zombies::Plain};

use crate::{
    capabilities::FLYING,
    targets::{beyond, loose},
};

pub static CACTUS: Kind = Kind::new("Cactus", "CA", &Varied(Cactus))
    .typed_as(&["ca", "cactus"])
    .described_as("shoots only at fliers, for 1 a cycle, and pricks whoever bites it for 1")
    .with_cost(30)
    .with_recharge(1)
    .with_endurance(4)
    .with_damage(1)
    .with_picture(
        "...bb...
         l.llll.i
         l.l#ll.l
         llllllll
         ..llll..
         .wwwwww.",
    );

struct Cactus;

impl Variation for Cactus {
    type State = ();
    type Base = Plant<Plain>;
    const BASE: Self::Base = Plant(Plain);

    fn update(&self, me: &mut Me<'_>) {
        let mut tiles = [me.position()].into_iter().chain(beyond(me.position()));
        if let Some(flier) = tiles.find_map(|at| loose(&**me, at, &FLYING)).map(|it| it.id()) {
            let spine = me.attack(Manner::Shot);
            me.plant_attack_on(flier, &spine);
        }
    }

    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        let prick = me.attack(Manner::Blow).told_as("pricks");
        Self::BASE.receive_zombie_attack(me, attack);
        if attack.manner == Manner::Bite {
            me.plant_attack_on(attack.attacker.id, &prick);
        }
        true
    }
}
