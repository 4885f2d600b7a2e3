//! What a battle pays. It is drawn with the battle, so that the player can choose by it.

use pvz_core::{Digest, Digestible, JavaRandom, Kind};

use crate::{
    perks::{PerkDefinition, Perks},
    runs::{
        draws::{shuffle, some},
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
        let new = brief.pool.plants.iter().copied().filter(|kind| !brief.hand.contains(kind));
        Self { packets: some(new, OFFERED, random), ..self }
    }

    /// One of them builds on a plant in hand, if any does.
    pub fn with_perks(self, brief: Brief<'_>, held: &Perks, random: &mut JavaRandom) -> Self {
        let all = brief.pool.perks.iter().copied().filter(|_| held.has_room());
        let new = all.filter(|it| it.suits(brief.hand) && !held.holds(&it.perk));
        let mut perks = some(new, usize::MAX, random);
        if let Some(index) = perks.iter().position(|it| !it.suits(&[])) {
            perks.swap(0, index);
        }
        perks.truncate(OFFERED);
        shuffle(&mut perks, random);
        Self { perks, ..self }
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
