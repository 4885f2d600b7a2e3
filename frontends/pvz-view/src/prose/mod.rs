//! A game in short sentences, with no grid, no symbols and no colour.

pub mod decision;
mod lawn;
pub mod outlook;
pub mod rank;
mod rules;

pub use lawn::standing;
use pvz_commands::{count, explain};
use pvz_core::{Game, GameStatus, Position};
pub use rules::{OPENING, rules};

use crate::Scene;

/// How much of a position is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Detail {
    /// What is pressing, for a listener who can ask for the rest.
    Brief,
    Full,
}

/// All that the player can know of a position, with what each kind and perk in it does.
pub fn describe(game: &Game) -> String {
    let scene = Scene::of_game(game);
    // The scene's own title has the seed, which would give the draws away.
    let title = game.rules().scenario().map_or(game.level().to_string(), |it| it.title.clone());
    let mut lines = vec![format!("{title}.")];
    lines.extend(scene.about.clone());
    lines.push(format!("{}. {}.", scene.clock, scene.figures.join(". ")));
    if !scene.has_panel() {
        lines.extend(lawn::ground(&scene));
        lines.extend(outlook::held(&scene));
    }
    lines.extend(told(game, &scene, Detail::Full));
    if scene.ending.is_none() {
        lines.push("What each thing does:".to_owned());
        lines.extend(explain::all_in_view(game));
    }
    spoken(lines)
}

/// How the game stands: its ending, the choice that it waits for, or else what threatens each row.
pub fn position(game: &Game, scene: &Scene) -> Vec<String> {
    told(game, scene, Detail::Brief)
}

fn told(game: &Game, scene: &Scene, detail: Detail) -> Vec<String> {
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
            lines.extend(rank::in_words(scene));
        }
        (None, None) => {
            let me = scene.player.iter();
            lines.extend(me.map(|me| format!("You are at {}, with {}.", me.at, me.state())));
            lines.extend(scene.pressing_notes().map(|note| note.text.clone()));
            lines.extend(lawn::rows(game, scene, detail).into_iter().chain(lawn::markers(scene)));
            lines.push(format!("{} to come.", count(game.remaining_zombies(), "zombie")));
            lines.extend(match detail {
                Detail::Brief => outlook::waves(scene),
                Detail::Full => scene.waves.iter().map(outlook::wave).collect(),
            });
            lines.extend(scene.guarded_rows());
            lines.extend(outlook::hand(scene).filter(|_| detail == Detail::Full));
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
