use pvz_core::Me;

use crate::{
    statuses::{DAZED, DORMANT},
    surroundings::cycles_left,
};

pub fn stay_dazed(me: &mut Me<'_>) -> bool {
    me.view().is(&DAZED)
}

/// Sleeps on, or wakes whole. It wakes with a lunge, so that no hail of peas can hold it for ever.
pub fn stay_dormant(me: &mut Me<'_>) -> bool {
    if cycles_left(me.view(), &DORMANT) != Some(1) {
        return me.view().is(&DORMANT);
    }
    let (id, who) = (me.id(), me.subject());
    me.clear_status(id, &DORMANT);
    me.heal(id, u16::MAX);
    me.tell("woke", format_args!("The {who} wakes, whole, and lunges."));
    me.step_left();
    me.bite();
    true
}
