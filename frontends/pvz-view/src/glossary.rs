//! The words on the screen that a new player will not know.

use pvz_commands::count;
use pvz_core::{Game, GameStatus, Move};

const CYCLE: &str = "The smallest step of time, in which every plant and zombie acts once.";
const STARS: &str =
    "One for a win, two if no mower ran, and three if that took no more turns than par.";
const ASSISTED: &str = "The game used a hint, the bot, or an undo that turned time back. \
    It sets no record, and its stars are marked.";

/// Each term that a game's screen uses, with a sentence or two on it, for a frontend's help.
pub fn glossary(game: &Game) -> Vec<(&'static str, String)> {
    terms_of_play(game).into_iter().chain([("Assisted", ASSISTED.to_owned())]).collect()
}

/// Those that bear on how to play.
pub(crate) fn terms_of_play(game: &Game) -> Vec<(&'static str, String)> {
    let (has_turns, has_stars) = (game.rules().has_turns(), game.outlook().stars.is_some());
    let cycles = count(game.duration(Move::Wait), "cycle");
    let turn = format!("Plant all that you like, and then end it. A turn lasts {cycles}.");
    let terms = [
        (has_turns, "Turn", &*turn),
        (true, "Cycle", CYCLE),
        (has_turns, "Income", "The suncoins that ending this turn brings."),
        (true, "To come", "The zombies that have yet to enter."),
        (has_stars, "Stars", STARS),
        (has_stars, "Par", "The most turns that a win with three stars may take."),
    ];
    let used = terms.into_iter().filter(|(is_used, ..)| *is_used);
    used.map(|(_, term, meaning)| (term, meaning.to_owned())).collect()
}
