//! The battles that a run offers.

use pvz_core::{Digest, Digestible, JavaRandom};

use super::{BATTLES, BATTLES_A_BOSS, reward::Reward};
use crate::{
    bosses::Leader,
    perks::Perks,
    runs::draws::{one, some},
    sites::{self, Brief, OPENINGS, Site},
};

/// Up to this battle every site pays a packet, so that a hand soon has choices.
const OPENING: u32 = 2;
const POINTS: u32 = 100;
const POINTS_A_TURN_SAVED: u32 = 15;
/// The turns after a battle's last arrival from which no more points are to be saved.
const GRACE_TURNS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Easier,
    Harder,
    Boss,
}

/// A battle of a run, and what it pays.
#[derive(Clone, Debug)]
pub struct Stop {
    pub site: Site,
    pub tier: Tier,
    pub reward: Reward,
}

impl Stop {
    /// What a win scores, however slow.
    pub fn least_points(&self) -> u32 {
        match self.tier {
            Tier::Easier => POINTS,
            Tier::Harder => 2 * POINTS,
            Tier::Boss => 3 * POINTS,
        }
    }

    pub fn points(&self, turns: u32) -> u32 {
        self.least_points() + POINTS_A_TURN_SAVED * self.turns_saved(turns)
    }

    pub fn turns_saved(&self, taken: u32) -> u32 {
        (self.site.setup.schedule.last_turn() + GRACE_TURNS).saturating_sub(taken)
    }

    pub fn title(&self) -> String {
        let mark = if self.tier == Tier::Harder { " (harder)" } else { "" };
        format!("{}{mark}", self.site.title)
    }
}

impl Digestible for Stop {
    fn digest(&self, digest: &mut Digest) {
        (self.site.title.as_str(), self.tier as u32, &self.reward).digest(digest);
    }
}

/// Two sites with different openings, the easier first.
pub fn fork(
    brief: Brief<'_>,
    perks: &Perks,
    lacks_mower: bool,
    random: &mut JavaRandom,
) -> [Stop; 2] {
    let openings = some(&OPENINGS, 2, random);
    let easier = sites::draw(brief, openings[0], random);
    let harder = sites::draw(Brief { is_harder: true, ..brief }, openings[1], random);

    let none = Reward::default;
    // A choice always comes before a boss, so that its battle does not start unannounced.
    let is_before_boss = (brief.number + 1).is_multiple_of(BATTLES_A_BOSS);
    let small = match one(&[0, 1, 2], random) {
        _ if brief.number <= OPENING => none().with_packets(brief, random),
        0 if lacks_mower && !is_before_boss => none().with_mower(),
        _ if !perks.has_room() => none().with_packets(brief, random),
        _ if brief.hand.len() >= brief.terms.hand_size => none().with_perks(brief, perks, random),
        1 => none().with_perks(brief, perks, random),
        _ => none().with_packets(brief, random),
    };
    let large = match one(&[0, 1, 2], random) {
        0 if lacks_mower && brief.number > OPENING => none().with_mower(),
        _ => none().with_packets(brief, random),
    };
    [
        Stop { site: easier, tier: Tier::Easier, reward: small },
        Stop { site: harder, tier: Tier::Harder, reward: large.with_perks(brief, perks, random) },
    ]
}

pub fn boss(
    leader: &'static Leader,
    brief: Brief<'_>,
    perks: &Perks,
    random: &mut JavaRandom,
) -> Stop {
    let site = sites::against(leader, brief, random);
    let mut reward = Reward::default();
    if brief.number < BATTLES {
        reward =
            Reward { mower: brief.terms.pays_mowers, ..reward }.with_perks(brief, perks, random);
    }
    Stop { site, tier: Tier::Boss, reward }
}
