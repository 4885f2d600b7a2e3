//! What a review says.

use pvz_commands::{Session, count};
use pvz_core::{Game, GameStatus, Move, Outcome};

use super::{
    Turn,
    better::{Better, TRIALS},
};

/// `is_last_chance` says whether no later win is proved, unless this was the last turn.
pub(super) fn found(
    session: &Session,
    turn: &Turn,
    better: &Better,
    is_last_chance: Option<bool>,
) -> Vec<String> {
    let clock = match turn.game.outlook().turn {
        Some(number) => format!("turn {number}"),
        None => format!("cycle {}", turn.game.cycle()),
    };
    let result = match (better.trials, better.stars) {
        (Some(wins), _) => format!("the coach wins {wins} of {TRIALS} trial games"),
        (None, Some(stars)) if session.puzzle().is_none() => {
            format!("it could still be won for {}", count(stars, "star"))
        }
        _ => "it could still be won".to_owned(),
    };
    let later = match is_last_chance {
        None => String::new(),
        Some(true) => " After that it could not.".to_owned(),
        Some(false) => format!(" After that, no {} was found.", aim(session)),
    };
    let (own, other) =
        (told(session, &turn.game, &turn.played), told(session, &turn.game, &better.moves));
    let advice =
        if own == other { "the same, so the draws went against you".to_owned() } else { other };
    vec![
        format!("From {clock} {result}.{later}"),
        format!("You played: {own}."),
        format!("The coach: {advice}."),
    ]
}

pub(super) fn nothing_found(session: &Session, is_proved: bool) -> String {
    match is_proved {
        true => "This battle could not be won. Every line from its start loses.".to_owned(),
        false => format!("No {} was found from any turn of this battle.", aim(session)),
    }
}

fn aim(session: &Session) -> &'static str {
    if session.game().outcome() == Some(Outcome::PlayerWins) { "better win" } else { "win" }
}

/// The moves up to the first that takes time.
fn told(session: &Session, game: &Game, moves: &[Move]) -> String {
    let turn = moves.split_inclusive(|chosen| game.duration(*chosen) > 0).next().unwrap_or(&[]);
    let deeds: Vec<String> =
        turn.iter().filter(|it| **it != Move::Wait).map(|it| session.name_move(*it)).collect();
    if deeds.is_empty() { "nothing".to_owned() } else { deeds.join(", ") }
}
