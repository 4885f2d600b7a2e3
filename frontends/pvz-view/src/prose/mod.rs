//! A game in short sentences, with no grid, no symbols and no colour.

pub mod decision;
mod lawn;
pub mod outlook;

pub use lawn::standing;
use pvz_commands::count;
use pvz_core::{Game, GameStatus, Position};

use crate::Scene;

/// How the game stands: its ending, the choice that it waits for, or else what threatens each row.
pub fn position(game: &Game, scene: &Scene) -> Vec<String> {
    let mut lines = Vec::new();
    match (&scene.ending, &scene.decision) {
        (Some(ending), _) => {
            lines.push(format!("Game over. {} {}", ending.outcome, ending.sentences().join(" ")));
        }
        (None, Some(decision)) => {
            let hand = Vec::from_iter(scene.packets.iter().map(|it| it.kind.name())).join(", ");
            lines.extend((!hand.is_empty()).then(|| format!("Hand: {hand}.")));
            lines.extend(scene.guarded_rows());
            lines.extend(outlook::standing(scene).into_iter().chain(decision::in_words(decision)));
        }
        (None, None) => {
            let me = scene.player.iter();
            lines.extend(me.map(|me| format!("You are at {}, with {}.", me.at, me.state())));
            lines.extend(scene.pressing_notes().map(|note| note.text.clone()));
            lines.extend(lawn::lanes(scene).into_iter().chain(lawn::markers(scene)));
            lines.push(format!("{} to come.", count(game.remaining_zombies(), "zombie")));
            lines.extend(outlook::waves(scene).into_iter().chain(scene.guarded_rows()));
            lines.extend(lawn::suns(scene));
            lines.extend(lawn::purse(scene).into_iter().chain(scene.preview.clone()));
        }
    }
    lines
}

/// Joins lines, with each "(3, 1)" put as "column 3, row 1".
pub fn spoken(lines: impl IntoIterator<Item = String>) -> String {
    Position::board().fold(lines.into_iter().map(|line| line + "\n").collect(), |text, at| {
        text.replace(&at.to_string(), &format!("column {}, row {}", at.col, at.row))
    })
}
