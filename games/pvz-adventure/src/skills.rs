//! What some plants can do between them.

use pvz_core::{Capability, Kind};

use crate::capabilities::{
    BLASTS, BLOWS, CHILLS, FLYING, FUSED, HUGE, LIGHTS_PEAS, LOBS, MAKES_SUN, MINE, PEA_PROOF,
    SHOOTS_PEAS, SPIKES, SWALLOWS, WALL,
};

/// What the drawing of a battle asks about, over and over.
static OFTEN_ASKED: [&Capability; 12] = [
    &SHOOTS_PEAS,
    &BLASTS,
    &MAKES_SUN,
    &SPIKES,
    &FUSED,
    &BLOWS,
    &CHILLS,
    &LOBS,
    &WALL,
    &SWALLOWS,
    &LIGHTS_PEAS,
    &MINE,
];

/// A bit for each of those that a plant has.
#[derive(Clone, Copy, Debug)]
pub struct Answers(u16);

impl Answers {
    pub fn of(plant: &Kind) -> Self {
        Self(OFTEN_ASKED.iter().rev().fold(0, |bits, it| bits << 1 | u16::from(plant.can(it))))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Skills<'a> {
    plants: &'a [&'static Kind],
    answers: u16,
}

impl<'a> Skills<'a> {
    /// `answers_of` gives what [`Answers::of`] would.
    #[inline]
    pub fn new(plants: &'a [&'static Kind], answers_of: impl Fn(&Kind) -> Answers) -> Self {
        Self { plants, answers: plants.iter().fold(0, |bits, plant| bits | answers_of(plant).0) }
    }

    #[inline(always)]
    pub fn has(self, capability: &Capability) -> bool {
        match OFTEN_ASKED.iter().position(|it| *it == capability) {
            Some(nth) => self.answers >> nth & 1 == 1,
            None => self.plants.iter().any(|plant| plant.can(capability)),
        }
    }

    /// Whether they have any answer to a zombie.
    pub fn can_harm(self, zombie: &Kind) -> bool {
        if zombie.can(&FLYING) {
            return self.plants.iter().any(|plant| zombie.answers().contains(plant));
        }
        self.has(&LOBS) | self.has(&BLASTS) | self.has(&MINE) | self.has(&SPIKES)
            || self.has(&SHOOTS_PEAS) && (self.has(&LIGHTS_PEAS) || !zombie.can(&PEA_PROOF))
            || self.has(&SWALLOWS) && !zombie.can(&HUGE)
    }
}

#[cfg(test)]
mod tests {
    use pvz_core::plants::ROOTED;

    use super::*;
    use crate::Roster;

    #[test]
    fn plants_have_a_skill_if_any_of_them_has() {
        let plants = Vec::from_iter(Roster::ALL.plants());
        for hand in (0..4).flat_map(|size| (size..=plants.len()).map(move |end| end - size..end)) {
            let (hand, asked) = (&plants[hand], OFTEN_ASKED.into_iter().chain([&ROOTED, &HUGE]));
            for capability in asked {
                let is_had = hand.iter().any(|plant| plant.can(capability));
                assert_eq!(Skills::new(hand, Answers::of).has(capability), is_had, "{hand:?}");
            }
        }
    }
}
