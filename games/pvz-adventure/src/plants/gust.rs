use pvz_core::{Cause, GameObject, Kind, Manner, Me, ObjectId, Plant, Position};

use crate::{
    capabilities::BLOWS,
    targets::{beyond, has_room, zombies_on},
};

const PUSH: usize = 3;

pub static GUST: Kind = Kind::new("Gust", "GU", &Plant(Gust))
    .typed_as(&["gu", "gust"])
    .described_as("is spent at once, to blow each zombie in its row up to 3 tiles back, for 1")
    .with_cost(20)
    .with_recharge(2)
    .with_endurance(3)
    .with_damage(1)
    .with_capabilities(&[&BLOWS])
    .with_picture(
        ".ll.l.ii
         llllll..
         .l#ll.ii
         llllll..
         ...l..ii
         ..lll...",
    );

struct Gust;

impl GameObject for Gust {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        let (row, wind) = (me.position().row, me.attack(Manner::Blow).told_as("blows at"));
        me.leave(Cause::Removed);
        // The hindmost go first, to make room.
        for at in (0..Position::LAWN_COLS).rev().map(|col| Position::new(col, row)) {
            for zombie in zombies_on(&**me, at) {
                me.plant_attack_on(zombie, &wind);
                push(me, zombie, at);
            }
        }
    }
}

fn push(me: &mut Me<'_>, zombie: ObjectId, from: Position) {
    let Some(kind) = me.object(zombie).map(|it| it.kind()) else { return };
    let clear = beyond(from).take(PUSH).take_while(|at| has_room(&**me, kind, *at));
    if let Some(to) = clear.last() {
        me.move_to(zombie, to);
    }
}
