//! The choice of a rank, in sentences. There are none unless one can be chosen.

use pvz_commands::{command_line, explain};

use crate::Scene;

/// What to type for another rank.
pub fn how_to_choose(scene: &Scene) -> Option<String> {
    let ranks = scene.ranks.as_ref()?;
    let (purpose, lowest) =
        if scene.rank() == 0 { ("a harder run", 1) } else { ("another rank", 0) };
    let [lowest, highest] = [lowest, ranks.highest()].map(|it| command_line(ranks.choosing(it)));
    Some(format!("For {purpose}, first type \"{lowest}\" to \"{highest}\"."))
}

/// A line on each handicap of the chosen rank, and what to type for another.
pub fn in_words(scene: &Scene) -> Vec<String> {
    let lines = |how: String| [explain::handicaps(&scene.handicaps), vec![how]].concat();
    how_to_choose(scene).map_or(Vec::new(), lines)
}

/// What the chosen rank does, in one paragraph. Rank 0 has none.
pub fn paragraph(scene: &Scene) -> Option<String> {
    let sentences = Vec::from_iter(scene.handicaps.iter().map(|it| it.about())).join(" ");
    let is_told = scene.ranks.is_some() && scene.rank() > 0;
    is_told.then(|| format!("Rank {}: {sentences}", scene.rank()))
}
