use pvz_core::{Game, GameStatus};

use super::v1::{BOSSES, HOLD};

/// The grade of a puzzle, or else the goal of the battle that `opening` starts.
pub fn battle_kind(opening: &Game, grade: Option<u8>) -> String {
    if let Some(grade) = grade {
        return format!("grade {grade}");
    }
    let goals = [
        ("boss", opening.rules().zombies().kinds().iter().any(|it| BOSSES.contains(&it.word()))),
        ("guard", !opening.commentary().guarded.is_empty()),
        ("hold", opening.outlook().terms.iter().any(|term| term.name == HOLD)),
    ];
    goals.into_iter().find(|(_, is_set)| *is_set).map_or("clear", |(goal, _)| goal).to_owned()
}
