//! Which zombies a battle sends, in the order of their coming.

use pvz_core::Kind;
use smallvec::SmallVec;

use super::{Brief, Draft};
use crate::{
    capabilities::{BLASTS, FLYING, FUSED},
    harm::can_harm,
    runs::draws::some,
    turn::TURN_CYCLES,
    zombies::{Recruit, ZOMBIE},
};

/// The most threat that a light kind has.
const LIGHT: u32 = 10;
/// The most that a cheap plant costs.
const CHEAP: u32 = 60;

type Kinds = SmallVec<[Recruit; 6]>;

pub fn is_light(recruit: &Recruit) -> bool {
    recruit.threat <= LIGHT && !recruit.kind.can(&FLYING)
}

fn is_slow(kind: &Kind) -> bool {
    u32::from(kind.pace()) >= TURN_CYCLES
}

/// A bomb rests for so long that it is no answer to a kind that keeps coming.
fn lasting(hand: &[&'static Kind]) -> SmallVec<[&'static Kind; 8]> {
    hand.iter().copied().filter(|it| !it.can(&FUSED)).collect()
}

/// Whether a hand has no bomb, and no cheap plant that kills one common zombie after another.
pub fn is_slow_to_arm(hand: &[&'static Kind]) -> bool {
    let keeps_killing = |it: &&'static Kind| !it.can(&BLASTS) && can_harm(&[it], &ZOMBIE);
    !hand.iter().any(|it| it.can(&FUSED) || it.cost() <= CHEAP && keeps_killing(it))
}

/// As many of each kind as of the next, but fewer of the slow, who would only queue at the gates,
/// and of those whom no lasting plant in hand harms.
pub fn raise(draft: &mut Draft<'_>) -> Vec<Recruit> {
    let (tuning, lasting) = (draft.brief.tuning(), lasting(draft.brief.hand));
    let (kinds, mut left) = (kinds(draft, &lasting), draft.waves.budget);
    let is_paid_for = |recruit: &Recruit| {
        let is_due = 2 * left >= recruit.threat;
        left = left.saturating_sub(recruit.threat);
        is_due
    };
    let common: Kinds = kinds
        .iter()
        .copied()
        .filter(|it| *it.kind == ZOMBIE || !is_slow(it.kind) && can_harm(&lasting, it.kind))
        .collect();
    let repeats = common.iter().cycle().take(common.len() * tuning.repeats);
    let places = tuning.most_zombies - draft.setup.zombies().count();
    let army = kinds.iter().chain(repeats).copied().cycle().take_while(is_paid_for).take(places);
    let place = |it: Recruit| {
        let speed = TURN_CYCLES.saturating_sub(it.kind.pace().into());
        let delay = tuning.holding_back * it.threat + tuning.head_start * speed;
        (draft.random.next_int(100) + delay, it)
    };
    let mut placed: SmallVec<[(u32, Recruit); 32]> = army.map(place).collect();
    placed.sort_by_key(|(place, _)| *place);
    placed.iter().map(|(_, recruit)| *recruit).collect()
}

/// The common zombie, and a few others.
fn kinds(draft: &mut Draft<'_>, lasting: &[&'static Kind]) -> Kinds {
    let (tuning, index) = (draft.brief.tuning(), draft.brief.index());
    let Brief { pool, number, is_harder, .. } = draft.brief;
    // Its row would wait at the gate until the time was up.
    let is_too_slow = |kind: &Kind| draft.setup.hold.is_some() && is_slow(kind);
    let may_come =
        |kind: &'static Kind| (is_harder || can_harm(lasting, kind)) && !is_too_slow(kind);
    let recruits = pool.recruits.iter().copied();
    let mut kinds: Kinds = recruits.clone().filter(|it| *it.kind == ZOMBIE).collect();
    let others =
        recruits.filter(|it| *it.kind != ZOMBIE && it.debut <= number && may_come(it.kind));
    let mut others = some(others, usize::MAX, draft.random);
    for place in 0..tuning.heavy_kinds[index] {
        if let Some(further) = others.iter().skip(place).position(|it| !is_light(it)) {
            others.swap(place, place + further);
        }
    }
    kinds.extend(others.into_iter().take(tuning.kinds[index]));
    kinds
}
