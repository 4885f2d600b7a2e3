//! Arms and legs, and how they are lost.

use pvz_core::{Badge, Kind, Me, ObjectId, ObjectView, Position, Status};

use crate::{
    items::{ARM, LEG},
    statuses::{NO_LEFT_ARM, NO_LEFT_LEG, NO_RIGHT_ARM, NO_RIGHT_LEG},
    surroundings::pick_neighbour,
};

const LOSS_CHANCE: f64 = 0.25;
const FUMBLE_CHANCE: f64 = 0.5;

/// A left and a right limb.
pub struct Pair {
    item: &'static Kind,
    sides: [(&'static str, &'static Status); 2],
    /// The symbols for having lost one, and both.
    symbols: [&'static str; 2],
}

pub static ARMS: Pair = Pair {
    item: &ARM,
    sides: [("left", &NO_LEFT_ARM), ("right", &NO_RIGHT_ARM)],
    symbols: ["-a", "-A"],
};
pub static LEGS: Pair = Pair {
    item: &LEG,
    sides: [("left", &NO_LEFT_LEG), ("right", &NO_RIGHT_LEG)],
    symbols: ["-l", "-L"],
};

impl Pair {
    /// How many of the two `body` still has.
    pub fn on(&self, body: ObjectView<'_>) -> u8 {
        self.sides.iter().map(|(_, lost)| u8::from(!body.is(lost))).sum()
    }

    pub fn losses(&self, body: ObjectView<'_>) -> Option<Badge> {
        match (self.on(body), self.item.word()) {
            (0, limb) => Some(Badge::new(self.symbols[1], format!("no {limb}s"))),
            (1, limb) => Some(Badge::new(self.symbols[0], format!("one {limb}"))),
            _ => None,
        }
    }

    fn sever(&self, me: &mut Me<'_>) {
        let Some((side, lost)) = self.sides.into_iter().find(|(_, lost)| !me.view().is(lost))
        else {
            return;
        };
        let (id, kind, at) = (me.id(), me.kind(), landing(me));
        me.give_status(id, lost, None);
        me.tell("limb_lost", format_args!("The {kind}'s {side} {} falls off.", self.item.word()));
        me.spawn(self.item, at);
    }
}

/// Perhaps takes a limb off one who has just survived a hit.
pub fn risk_one(me: &mut Me<'_>) {
    let (arms, legs) = (ARMS.on(me.view()), LEGS.on(me.view()));
    if arms + legs == 0 || !me.chance(LOSS_CHANCE) {
        return;
    }
    if arms == 0 || (legs > 0 && me.chance(0.5)) {
        return LEGS.sever(me);
    }
    ARMS.sever(me);
    let held: Vec<(ObjectId, &Kind)> = me.view().carried().map(|it| (it.id(), it.kind())).collect();
    if !held.is_empty() && (arms == 1 || me.chance(FUMBLE_CHANCE)) {
        for (weapon, name) in held {
            let (kind, at) = (me.kind(), landing(me));
            me.move_to(weapon, at);
            me.tell("weapon_dropped", format_args!("The {kind} drops the {name}."));
        }
    }
}

fn landing(me: &mut Me<'_>) -> Position {
    let at = me.position();
    pick_neighbour(&mut **me, at, |_, _| true).unwrap_or(at)
}
