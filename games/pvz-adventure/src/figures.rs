//! Describing a kind whose figures a scenario or a perk has changed.

use pvz_core::{Kind, KindDraft};

/// The built-in description, which quotes figures, with any that no longer hold put right.
pub fn about(origin: &Kind, draft: &KindDraft) -> String {
    let damage = (draft.damage != origin.damage() && origin.damage() > 0)
        .then(|| format!("its damage is {}", draft.damage));
    let pace = (draft.pace != origin.pace())
        .then(|| format!("a step takes {}", pvz_commands::count(draft.pace, "cycle")));
    match damage.into_iter().chain(pace).collect::<Vec<_>>().join(" and ") {
        nothing if nothing.is_empty() => origin.about().to_owned(),
        changes => format!("{} (but here {changes})", origin.about()),
    }
}
