use pvz_core::{
    Attack, Badge, Cause, GameItem, Kind, Look, Manner, Me, ObjectId, ObjectView, Plant, Variation,
    Varied, zombies::Plain,
};

use crate::{
    capabilities::{BLASTS, MINE},
    targets::walker_ahead,
};

const ARMING: u32 = 4;

pub static POTATO_MINE: Kind = Kind::new("Potato-Mine", "PM", &Varied(PotatoMine))
    .typed_as(&["pm", "potato-mine"])
    .described_as("is armed after a turn, and then dies to deal 12 to a walker in front of it")
    .with_cost(10)
    .with_recharge(1)
    .with_damage(12)
    .with_capabilities(&[&BLASTS, &MINE])
    .with_picture(
        "........
         ........
         ........
         ...m....
         ..wwww..
         .wwwwww.",
    );

static ARMED: Look = Look::new("Armed Potato-Mine", "PM").with_picture(
    "...bb...
         ...m....
         ..ssss..
         .s#ss#s.
         .ssiiss.
         wwwwwwww",
);

struct PotatoMine;

impl Variation for PotatoMine {
    type State = ();
    type Base = Plant<Plain>;
    const BASE: Self::Base = Plant(Plain);

    fn update(&self, me: &mut Me<'_>) {
        if me.age() >= ARMING
            && let Some(walker) = walker_ahead(me).map(|it| it.id())
        {
            go_off(me, walker);
        }
    }

    /// A walker that acts after the mine would otherwise step up and eat it in one cycle.
    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        if me.age() < ARMING || attack.manner == Manner::Blast {
            return Self::BASE.receive_zombie_attack(me, attack);
        }
        go_off(me, attack.attacker.id);
        true
    }

    fn look(&self, me: ObjectView<'_>, (): ()) -> Option<&'static Look> {
        (me.age() >= ARMING).then_some(&ARMED)
    }

    fn badges(&self, me: ObjectView<'_>, (): ()) -> Vec<Badge> {
        Vec::from_iter((me.age() >= ARMING).then(|| Badge::new("!", "armed")))
    }
}

fn go_off(me: &mut Me<'_>, walker: ObjectId) {
    let blast = me.attack(Manner::Blast);
    me.leave(Cause::Removed);
    me.plant_attack_on(walker, &blast);
}
