//! What another crate adds to Adventure.

use pvz_core::Kind;

use crate::{perks::PerkDefinition, roster::Roster, zombies::Recruit};

/// Plants, zombies and perks to add to Adventure. They make a [campaign](Self::campaign) of your own
/// scenarios, and an [expedition](Self::expedition). Each takes the place of any with its name.
///
/// ```
/// use pvz_adventure::{Mod, capabilities::WALL};
/// use pvz_core::{Kind, plants};
///
/// static HARD_NUT: Kind =
///     Kind::like(&plants::WALL_NUT).with_endurance(30).with_capabilities(&[&WALL]);
///
/// let run = Mod::new().with_plant(&HARD_NUT).expedition("nutty", 1);
/// assert_eq!(run.rules().plants().find("wall-nut").unwrap().endurance(), 30);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Mod {
    pub(crate) plants: Vec<&'static Kind>,
    pub(crate) recruits: Vec<Recruit>,
    perks: Vec<&'static PerkDefinition>,
}

impl Mod {
    /// A mod that adds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a plant. Perks find it by its [`capabilities`](crate::capabilities), and by those an
    /// expedition knows which zombies it can harm.
    pub fn with_plant(mut self, kind: &'static Kind) -> Self {
        self.plants.push(kind);
        self
    }

    /// Adds a zombie: a `&Kind`, or a [`Recruit`] to say how early and how many an expedition sends.
    pub fn with_zombie(mut self, zombie: impl Into<Recruit>) -> Self {
        self.recruits.push(zombie.into());
        self
    }

    /// Adds a perk, in the place of any that is typed as the same word.
    pub fn with_perk(mut self, definition: &'static PerkDefinition) -> Self {
        self.perks.push(definition);
        self
    }

    /// The perks of `roster`, with its own.
    pub(crate) fn perks(&self, roster: Roster) -> Vec<&'static PerkDefinition> {
        let mut all = roster.perks.to_vec();
        for &own in &self.perks {
            match all.iter_mut().find(|known| known.perk.word() == own.perk.word()) {
                Some(known) => *known = own,
                None => all.push(own),
            }
        }
        all
    }
}
