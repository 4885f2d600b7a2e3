//! What a battle asks for.

use super::Draft;
use crate::{
    battle::setup::Placement,
    plants::{SNOW_PEA, SUNFLOWER},
    runs::draws::one,
};

/// The budget, as a percentage of the usual one.
const GUARD_SHARE: u32 = 90;

/// Half of all battles, and the first of a run, ask only for a clear lawn.
pub fn set(draft: &mut Draft<'_>) {
    let goals: [fn(&mut Draft<'_>); 4] = [hold, guard, |_| (), |_| ()];
    if draft.brief.number > 1 {
        one(&goals, draft.random)(draft);
    }
}

fn hold(draft: &mut Draft<'_>) {
    let tuning = &draft.brief.tuning().hold;
    draft.setup.hold = Some(draft.waves.last_turn + tuning.turns);
    draft.waves.last_turn += 1;
    draft.waves.scale(tuning.share);
}

fn guard(draft: &mut Draft<'_>) {
    let row = draft.waves.busy_row.unwrap_or_else(|| draft.row());
    // No sunflower grows where the sky gives nothing.
    let kind = if draft.setup.sky == 0 { &SNOW_PEA } else { &SUNFLOWER };
    let Some(at) = draft.tile_for(kind, 2..4, row) else { return };
    draft.setup.lawn.push(Placement::new(kind, at));
    draft.setup.guard = Some(at);
    draft.waves.busy_row = Some(row);
    draft.waves.scale(GUARD_SHARE);
}
