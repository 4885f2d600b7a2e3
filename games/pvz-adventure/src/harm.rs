//! Whether a hand has any answer to a zombie.

use pvz_core::{Capability, Kind};

use crate::capabilities::{
    BLASTS, FLYING, HUGE, LIGHTS_PEAS, LOBS, MINE, PEA_PROOF, SHOOTS_PEAS, SPIKES, SWALLOWS,
};

pub fn can_harm(hand: &[&'static Kind], zombie: &Kind) -> bool {
    if zombie.can(&FLYING) {
        return hand.iter().any(|plant| zombie.answers().contains(plant));
    }
    let has = |capability: &Capability| hand.iter().any(|plant| plant.can(capability));
    has(&SHOOTS_PEAS) && (!zombie.can(&PEA_PROOF) || has(&LIGHTS_PEAS))
        || has(&SWALLOWS) && !zombie.can(&HUGE)
        || [&LOBS, &BLASTS, &MINE, &SPIKES].into_iter().any(has)
}
