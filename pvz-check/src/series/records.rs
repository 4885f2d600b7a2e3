//! The `record.txt` that a game starts with.

use pvz_core::Level;

use crate::{Case, RecordAccess, dice::Dice, model::Recording};

/// Records that `score` beats, equals or misses, for some of the levels, in any order.
pub(super) fn file(recording: Recording, score: u32, dice: &mut Dice) -> String {
    let mut levels = Level::ALL.to_vec();
    levels.rotate_left(dice.below(3) as usize);
    // Only the later edition says how loosely the file may be written.
    let is_loose = recording == Recording::OnAnyEnding && dice.one_in(8);
    let line = |level: Level| {
        let record = (score + 10 * dice.below(3) as u32).saturating_sub(10);
        let loosely = || format!("{} : {record}\n\n", level.name().to_lowercase());
        (!dice.one_in(3)).then(|| if is_loose { loosely() } else { format!("{level}:{record}\n") })
    };
    levels.into_iter().filter_map(line).collect()
}

/// A case in which no game may start. The faults take turns, and a missing file is the first.
pub(super) fn spoilt(case: Case, turn: u32) -> Case {
    let faults = ["HARD:-5", "TOUGH:5", "HARD:x", "HARD:", "HARD", "HARD:5:5"];
    match (turn as usize % (faults.len() + 1)).checked_sub(1).map(|index| faults[index]) {
        Some(line) => Case { record: Some(format!("EASY:10\n{line}\n").into()), ..case },
        None => Case { record_access: RecordAccess::Missing, ..case },
    }
}
