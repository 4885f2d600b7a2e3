//! What a battle pays. It is drawn with the battle, so that the player can choose by it.

use pvz_core::{Digest, Digestible, JavaRandom, Kind};

use crate::{
    perks::{PerkDefinition, Perks},
    runs::{
        draws::{Few, shuffle, some, those},
        pick::OFFERED,
    },
    sites::Brief,
};

#[derive(Clone, Debug, Default)]
pub struct Reward {
    /// A row that has no mower gets one.
    pub mower: bool,
    /// One of these may be picked.
    pub packets: Vec<&'static Kind>,
    /// One of these may be taken.
    pub perks: Vec<&'static PerkDefinition>,
}

impl Reward {
    pub fn with_packets(self, brief: Brief<'_>, random: &mut JavaRandom) -> Self {
        let new = those(&brief.pool.plants, |kind| !brief.hand.contains(&kind));
        Self { packets: offer_packets(&new, random).into_vec(), ..self }
    }

    pub fn with_perks(self, brief: Brief<'_>, held: &Perks, random: &mut JavaRandom) -> Self {
        let new = those(&brief.pool.perks_for(brief.hand), |it| !held.holds(&it.perk));
        Self { perks: offer_perks(&new, held, random).into_vec(), ..self }
    }

    pub fn with_mower(self) -> Self {
        Self { mower: true, ..self }
    }

    /// A sentence for each part.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let packets = either(self.packets.iter().map(|kind| kind.name()).collect());
        let perks = either(self.perks.iter().map(|rule| rule.perk.name()).collect());
        let lines = [
            packets.map(|names| format!("Pays a packet: {names}.")),
            perks.map(|names| format!("Pays a perk: {names}.")),
            self.mower.then(|| "Pays a mower.".to_owned()),
        ];
        lines.into_iter().flatten()
    }
}

/// Draws from those that are `new`.
#[inline]
pub fn offer_packets(new: &[&'static Kind], random: &mut JavaRandom) -> Few<&'static Kind> {
    some(new.iter().copied(), OFFERED, random)
}

/// Draws from those that are `new` and suit the hand. One of them builds on a plant in it, if any does.
#[inline]
pub fn offer_perks(
    new: &[&'static PerkDefinition],
    held: &Perks,
    random: &mut JavaRandom,
) -> Few<&'static PerkDefinition> {
    let mut perks = Few::from_slice(if held.has_room() { new } else { &[] });
    shuffle(&mut perks, random);
    if let Some(index) = perks.iter().position(|it| !it.needs().is_empty()) {
        perks.swap(0, index);
    }
    perks.truncate(OFFERED);
    shuffle(&mut perks, random);
    perks
}

fn either(mut names: Vec<&str>) -> Option<String> {
    let last = names.pop()?;
    Some(if names.is_empty() { last.to_owned() } else { format!("{} or {last}", names.join(", ")) })
}

impl Digestible for Reward {
    fn digest(&self, digest: &mut Digest) {
        (self.mower, &self.packets).digest(digest);
        self.perks.iter().for_each(|rule| rule.perk.word().digest(digest));
    }
}
