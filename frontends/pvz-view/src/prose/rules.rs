//! What holds throughout a game, for a player who has not read the manual.

use pvz_commands::{RuleSet, Spec};
use pvz_core::Game;

use super::spoken;
use crate::glossary::terms_of_play;

/// What any game is told to be, as it opens.
pub const OPENING: [&str; 2] = [
    "Plants versus Zombies. The lawn has columns 0 to 7 and rows 0 to 3.",
    "Zombies enter at column 8. You lose if one gets past column 0.",
];

const OF_EVERY_GAME: [&str; 4] = [
    "You win once every zombie has come and died, unless the game gives you another goal.",
    "A zombie walks left along its row, and bites the plant in front of it in each cycle.",
    "Plants and zombies act oldest first. One dies when its endurance reaches 0.",
    "Suncoins buy plants. A plant needs a free tile.",
];

/// The rules of `game`, the terms that its [description](super::describe) uses, and its moves.
pub fn rules(rule_set: &RuleSet, game: &Game) -> String {
    let mut lines = Vec::from_iter(OPENING.into_iter().chain(OF_EVERY_GAME).map(str::to_owned));
    lines.extend(rule_set.introduction().iter().chain(rule_set.primer()).cloned());
    lines.extend(terms_of_play(game).iter().map(|(term, meaning)| format!("{term}: {meaning}")));
    lines.push("These commands make moves. Put \";\" between them to give several:".to_owned());
    lines.extend(rule_set.moving_commands(game).into_iter().map(usage));
    spoken(lines)
}

fn usage(spec: &Spec) -> String {
    format!("{}: {}.", spec.usage(), spec.brief)
}
