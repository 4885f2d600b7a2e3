//! Which zombies a battle sends, in the order of their coming.

use pvz_core::Kind;
use smallvec::SmallVec;

use super::{Brief, Draft};
use crate::{
    capabilities::{BLASTS, FLYING, FUSED},
    runs::draws::{Few, shuffle, those},
    skills::Skills,
    turn::TURN_CYCLES,
    zombies::{Recruit, ZOMBIE},
};

/// The most threat that a light kind has.
const LIGHT: u32 = 10;
/// The most that a cheap plant costs.
const CHEAP: u32 = 60;

pub type Army = SmallVec<[Recruit; 32]>;
type Kinds = SmallVec<[Recruit; 6]>;

pub fn is_light(recruit: &Recruit) -> bool {
    recruit.threat <= LIGHT && !recruit.kind.can(&FLYING)
}

fn is_slow(kind: &Kind) -> bool {
    u32::from(kind.pace()) >= TURN_CYCLES
}

/// Whether a hand has no bomb, and no cheap plant that kills one common zombie after another.
pub fn is_slow_to_arm(Brief { pool, hand, .. }: Brief<'_>) -> bool {
    !hand.chunks(1).any(|plant| {
        let skills = pool.skills_of(plant);
        skills.has(&FUSED)
            || plant[0].cost() <= CHEAP && !skills.has(&BLASTS) && skills.can_harm(&ZOMBIE)
    })
}

/// As many of each kind as of the next, but fewer of the slow, who would only queue at the gates,
/// and of those whom no lasting plant in hand harms.
pub fn raise(draft: &mut Draft<'_>) -> Army {
    // A bomb rests for so long that it is no answer to a kind that keeps coming.
    let lasting = those(draft.brief.hand, |it| !it.can(&FUSED));
    let (tuning, lasting) = (draft.brief.tuning(), draft.brief.pool.skills_of(&lasting));
    let (kinds, mut left) = (kinds(draft, lasting), draft.waves.budget);
    let is_paid_for = |recruit: &Recruit| {
        let is_due = 2 * left >= recruit.threat;
        left = left.saturating_sub(recruit.threat);
        is_due
    };
    let common: Kinds = kinds
        .iter()
        .copied()
        .filter(|it| *it.kind == ZOMBIE || !is_slow(it.kind) && lasting.can_harm(it.kind))
        .collect();
    let repeats = common.iter().cycle().take(common.len() * tuning.repeats);
    let places = tuning.most_zombies - draft.setup.zombies().count();
    let army = kinds.iter().chain(repeats).copied().cycle().take_while(is_paid_for).take(places);
    let with_place = |it: Recruit| {
        let speed = TURN_CYCLES.saturating_sub(it.kind.pace().into());
        let delay = tuning.holding_back * it.threat + tuning.head_start * speed;
        (draft.random.next_int(100) + delay, it)
    };
    let mut army: SmallVec<[_; 32]> = army.map(with_place).collect();
    army.sort_by_key(|(place, _)| *place);
    army.iter().map(|(_, recruit)| *recruit).collect()
}

/// The common zombie, and a few others.
fn kinds(draft: &mut Draft<'_>, lasting: Skills<'_>) -> Kinds {
    let (tuning, index) = (draft.brief.tuning(), draft.brief.index());
    let Brief { pool, number, is_harder, .. } = draft.brief;
    // Its row would wait at the gate until the time was up.
    let is_too_slow = |kind: &Kind| draft.setup.hold.is_some() && is_slow(kind);
    let may_come =
        |kind: &'static Kind| (is_harder || lasting.can_harm(kind)) && !is_too_slow(kind);
    let mut kinds: Kinds = pool.recruits.iter().copied().filter(|it| *it.kind == ZOMBIE).collect();
    let is_other = |it: Recruit| *it.kind != ZOMBIE && it.debut <= number && may_come(it.kind);
    let mut others: Few<Recruit> = those(&pool.recruits, is_other);
    shuffle(&mut others, draft.random);
    for place in 0..tuning.heavy_kinds[index] {
        if let Some(further) = others.iter().skip(place).position(|it| !is_light(it)) {
            others.swap(place, place + further);
        }
    }
    kinds.extend(others.into_iter().take(tuning.kinds[index]));
    kinds
}
